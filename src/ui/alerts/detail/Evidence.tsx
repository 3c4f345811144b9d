import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatDay } from '../../../engine/protocol/days';
import { BASIS_LABELS } from '../../../engine/protocol/alerts';
import type { Evidence as Given } from '../../../engine/subjects/alerts/model/contract';
import type { BindingDetail } from '../../../engine/subjects/alerts/bindings/views';
import { Facts } from '../../kit/Figures';
import { Disclosure, Section } from '../../kit/Section';
import { Text } from '../../kit/Text';
import { reachLabel } from '../parts/words';
import styles from './detail.module.css';
import { projectFacts } from './projectFacts';

function Sourced({ children, source }: { children: string; source: string | null }): ReactNode {
  return (
    <>
      <p>
        <Text>{children}</Text>
      </p>
      {source && <Text className="muted small">{source}</Text>}
    </>
  );
}

function describeSource(source: Given['kev']['source'], date: string | null): string | null {
  if (source === null) return null;
  const origin = source === 'feed' ? 'From the feed' : 'From the scanner’s report';
  return date ? `${origin}, dated ${formatDay(date)}` : origin;
}

function describeKev({ listed, date_added: added, known_ransomware_use }: Given['kev']): string {
  if (listed === null) return 'Not known: no catalogue could say';
  if (!listed) return 'Not listed';
  const since = added ? ` on ${formatDay(added)}` : '';
  return `Listed${since}${known_ransomware_use ? ', used by ransomware' : ''}`;
}

function describeEpss(epss: Given['epss']): string {
  if (epss === null) return 'No reading';
  const { percentile, probability } = epss;
  return `Percentile ${percentile}${probability === null ? '' : `, probability ${probability}`}`;
}

function Json({ value }: { value: unknown }): ReactNode {
  return (
    <Text className={clsx(styles.stated, 'mono verbatim anywhere')}>
      {JSON.stringify(value, null, 2)}
    </Text>
  );
}

export function Evidence({ detail: { verdict, stated } }: { detail: BindingDetail }): ReactNode {
  if (stated !== null) {
    return (
      <Section title="Evidence" hint="As k9 gave it">
        {stated.evidence === undefined ? (
          <p className="muted">The response gives none.</p>
        ) : (
          <Json value={stated.evidence} />
        )}
        <Disclosure summary="The whole verdict">
          <Json value={stated} />
        </Disclosure>
      </Section>
    );
  }
  const { kev, epss, reachable } = verdict.evidence;
  const {
    value,
    basis,
    note,
    project,
    recorded_by_agent: agent,
    basis_procedure_token: token,
  } = reachable;
  const reach =
    reachLabel(value) + (value === null ? '' : `: ${BASIS_LABELS[basis].toLowerCase()}`);
  return (
    <Section title="Evidence" className={styles.bindingFacts}>
      <Facts
        items={[
          ['Read under', verdict.threat_vuln_id],
          [
            'KEV',
            <Sourced source={describeSource(kev.source, kev.catalogue_date)}>
              {describeKev(kev)}
            </Sourced>,
          ],
          [
            'EPSS',
            <Sourced source={epss && describeSource(epss.source, epss.date)}>
              {describeEpss(epss)}
            </Sourced>,
          ],
          ['Reachability', <Sourced source={project ? null : (note ?? null)}>{reach}</Sourced>],
          ['Recorded by', agent && `${agent}, an agent`],
          ...(project ? projectFacts(project) : []),
          ['Token', token && <Text className="mono anywhere">{token}</Text>],
        ]}
      />
    </Section>
  );
}
