import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { CATEGORIES } from '../../engine/protocol/categories';
import { counted } from '../../engine/protocol/text';
import type { Excerpt, FindingRow } from '../../engine/protocol/views/rows';
import { SeverityBadge, Tag } from '../kit/Badge';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { Section } from '../kit/Section';
import { Text } from '../kit/Text';
import { SEVERITY_TONES, type Tone } from '../kit/tones';
import { formatPoints } from '../kit/words';
import { rowTarget } from '../list/ticks';
import { DecideButton, DecisionNote } from '../subject/DecisionNote';
import { RowTags } from '../subject/RowTags';
import { Code } from './Code';
import { tickFixed } from './FindingList';
import { PlaceLink } from './PlaceLink';
import type { DescribeScore, FindingsView } from './view';
import detailPanelStyles from '../subject/DetailPanel.module.css';
import styles from './Code.module.css';

function ExcerptBox(props: { view: FindingsView; excerpt: Excerpt; tone: Tone }): ReactNode {
  const { view, excerpt, tone } = props;
  const { line, endLine, firstLine, lines } = excerpt;
  return (
    <div className={styles.codeBox}>
      <p className={styles.codeCaption}>
        <PlaceLink view={view} place={excerpt} />
      </p>
      {lines.length > 0 && (
        <Code
          path={excerpt.file}
          lines={lines}
          firstLine={line === null ? null : firstLine}
          markOf={(number) =>
            line !== null && number >= line && number <= (endLine ?? line) ? tone : undefined
          }
        />
      )}
    </div>
  );
}

interface FindingDetailProps {
  readonly view: FindingsView;
  readonly detail: { readonly row: FindingRow; readonly excerpts: readonly Excerpt[] };
  readonly describe: DescribeScore;
  readonly reason: string | null;
  readonly remedy: string | null;
  /** The evidence that only this kind of subject has. */
  readonly children: ReactNode;
}

export function FindingDetail(props: FindingDetailProps): ReactNode {
  const { view, detail, describe, reason, remedy, children } = props;
  const { row, excerpts } = detail;
  const subjectId = view.card.id;
  const unshown = row.locations - excerpts.length;
  return (
    <>
      <div className="stack">
        <div className="cluster">
          <SeverityBadge severity={row.severity} />
          {row.category && <Tag>{CATEGORIES[row.category].label}</Tag>}
          <RowTags row={row} />
          <span className="muted small">
            {row.points > 0 ? `Adds ${formatPoints(row.points)} to the risk` : 'Adds no points'}
          </span>
        </div>
        <h2 className={detailPanelStyles.detailTitle}>
          <Text>{row.title}</Text>
        </h2>
        {reason && reason !== row.title && <Text className="prose">{reason}</Text>}
        <div className="cluster">
          <DecideButton subjectId={subjectId} row={row} />
          <Button
            icon={Wrench}
            aria-pressed={row.fixed}
            onClick={() => tickFixed(rowTarget(subjectId, row.id), !row.fixed)}
          >
            Tick as fixed
          </Button>
        </div>
        {row.fixed && view.whatIf && (
          <Notice tone="accent">
            With {counted(view.whatIf.fixed, 'finding')} fixed, the score would be{' '}
            <strong>{describe(view.whatIf)}</strong>.
          </Notice>
        )}
        <DecisionNote decision={row.decision} />
      </div>
      {remedy && (
        <Section title="Remedy">
          <Text className="prose">{remedy}</Text>
        </Section>
      )}
      {excerpts.length > 0 && (
        <Section title="Where" hint={row.locations > 1 && counted(row.locations, 'place')}>
          <div className="stack">
            {excerpts.map((excerpt, index) => (
              <ExcerptBox
                key={index}
                view={view}
                excerpt={excerpt}
                tone={SEVERITY_TONES[row.severity]}
              />
            ))}
            {unshown > 0 && <p className="muted">And {counted(unshown, 'more place')}.</p>}
          </div>
        </Section>
      )}
      {children}
    </>
  );
}
