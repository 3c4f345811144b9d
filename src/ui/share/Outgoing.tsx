import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import type { SharePreview } from '../../engine/output/sharing/preview';
import { counted, formatCount, makeVisible } from '../../engine/protocol/text';
import { CheckField } from '../kit/Fields';
import { Facts } from '../kit/Figures';
import { Failure, Notice } from '../kit/Notice';
import { Disclosure, Section } from '../kit/Section';
import { Text } from '../kit/Text';
import type { PreviewState } from './usePreview';
import styles from './ShareDialog.module.css';

interface OutgoingProps {
  readonly state: PreviewState;
  readonly withoutCode: boolean;
  readonly onWithoutCode: (withoutCode: boolean) => void;
}

/** What a share would carry, for the sender to read before it leaves. */
export function Outgoing({ state, withoutCode, onWithoutCode }: OutgoingProps): ReactNode {
  const { preview, isCurrent, isEmpty, failure } = state;
  let content = <p className="muted">{isEmpty ? 'Choose at least one subject.' : 'Working…'}</p>;
  if (failure !== undefined) content = <Failure message={failure} />;
  else if (preview) content = <Contents preview={preview} withoutCode={withoutCode} />;
  return (
    <Section title="What goes out">
      <div className={clsx(styles.shareOutgoing, 'stack')} aria-busy={!isCurrent}>
        <CheckField
          label="Share no lines of code"
          hint="Recommended for a public site. For the link, file and site, not the exports."
          checked={withoutCode}
          onChange={onWithoutCode}
        />
        {content}
      </div>
    </Section>
  );
}

function listed(counts: readonly (readonly [number, string])[], otherwise: string): string {
  const present = counts.filter(([count]) => count > 0);
  return present.map(([count, noun]) => counted(count, noun)).join(', ') || otherwise;
}

function Contents(props: { preview: SharePreview; withoutCode: boolean }): ReactNode {
  const { preview, withoutCode } = props;
  const { changedScores, evidence, masked } = preview;
  const facts = {
    Included: listed(
      [
        [preview.findings, 'finding'],
        [preview.alerts, 'alert'],
        [preview.decisions, 'decision'],
        [preview.whatIfs, 'what-if'],
      ],
      'No findings or alerts',
    ),
    Names: preview.authors.join(', '),
    Evidence: evidence
      .map(({ feed, date, entries }) => {
        const dated = date === null ? '' : ` of ${formatDay(date)}`;
        return `${feed}${dated}: ${counted(entries, 'entry', 'entries')}`;
      })
      .join('\n'),
    Policy: preview.policy.join(' ').replaceAll(' --', '\n--') || 'No gates',
    'Left out': [
      listed([[preview.sourceFilesLeftOut, 'source file']], ''),
      withoutCode ? 'Every quoted line' : '',
    ]
      .filter(Boolean)
      .join('\n'),
    Masked: listed(
      [
        [preview.secretsMasked, 'secret'],
        [preview.pathsShortened, 'local path'],
      ],
      'No secret or local path was found',
    ),
    Scores: changedScores.length === 0 ? 'The same after masking' : '',
  };
  const size = `${formatCount(Math.ceil(preview.bytes / 1000))} kB`;
  return (
    <>
      <Facts items={Object.entries(facts)} />
      {changedScores.length > 0 && (
        <Notice tone="caution" title="The recipient would see other results">
          for <Text>{changedScores.join(', ')}</Text>, because a glob, a baseline rule or a gate
          names something that was masked.
        </Notice>
      )}
      <div className="stack tight">
        {masked.length > 0 && (
          <Disclosure summary="Where secrets were masked">
            <Verbatim label="Masked text">{masked.join('\n')}</Verbatim>
          </Disclosure>
        )}
        <Disclosure summary={`The data itself (${size})`}>
          <Verbatim label="Shared data">{preview.data}</Verbatim>
          {!preview.dataIsWhole && <p className="muted small">Only its start is shown.</p>}
        </Disclosure>
      </div>
      <p className="muted small">
        Masking goes by pattern, so read the data if the source held unusual secrets.
      </p>
    </>
  );
}

function Verbatim({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <pre className={styles.shareVerbatim} role="group" aria-label={label} tabIndex={0}>
      {makeVisible(children)}
    </pre>
  );
}
