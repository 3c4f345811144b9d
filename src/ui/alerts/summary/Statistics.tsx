import type { ReactNode } from 'react';
import { formatCount } from '../../../engine/protocol/text';
import type { BatchStats } from '../../../engine/subjects/alerts/model/contract';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { Section } from '../../kit/Section';
import { Table } from '../../kit/Table';
import { Text } from '../../kit/Text';
import styles from './Statistics.module.css';

interface Statistic {
  readonly field: keyof BatchStats;
  readonly meaning: string;
  readonly lines: readonly string[];
}

function tally(counts: Readonly<Partial<Record<string, number>>>): string[] {
  return Object.entries(counts).map(([name, count = 0]) => `${name}: ${formatCount(count)}`);
}

function statisticsOf({ stats, unbound }: AlertsView): Statistic[] {
  const keys = stats.findings_without_context_binding;
  const unlisted = unbound > keys.length ? [`and ${formatCount(unbound - keys.length)} more`] : [];
  const rows: [keyof BatchStats, string, string | readonly string[]][] = [
    ['alerts_total', 'Alerts', formatCount(stats.alerts_total)],
    ['findings_total', 'Verdicts, one per alert and context', formatCount(stats.findings_total)],
    ['bindings_per_alert', 'Contexts per alert', String(stats.bindings_per_alert)],
    ['buckets', 'Verdicts per bucket', tally(stats.buckets)],
    ['reachability_basis_counts', 'Verdicts per basis', tally(stats.reachability_basis_counts)],
    [
      'undetermined_fraction',
      'Share with undetermined reachability; lower is better',
      String(stats.undetermined_fraction),
    ],
    [
      'default_context_fraction',
      'Share that assume the default context; lower is better',
      String(stats.default_context_fraction),
    ],
    ['quality_flags', 'Quality flags', stats.quality_flags],
    [
      'distinct_basis_tokens',
      'Passes through a reachability procedure',
      formatCount(stats.distinct_basis_tokens),
    ],
    [
      'alias_resolved_count',
      'Alerts whose threat was read under another id',
      formatCount(stats.alias_resolved_count),
    ],
    ['risk_context_version', 'Version of the context file', stats.risk_context_version ?? []],
    [
      'risk_context_version_omitted',
      'Scored without a versioned context file',
      String(stats.risk_context_version_omitted),
    ],
    ['findings_without_context_binding', 'Alerts with no named context', [...keys, ...unlisted]],
  ];
  return rows.map(([field, meaning, value]) => ({ field, meaning, lines: [value].flat() }));
}

export function Statistics({ view }: { view: AlertsView }): ReactNode {
  return (
    <Section
      level={2}
      className={styles.statistics}
      title="Batch statistics"
      hint={`batch_stats, under rubric ${view.rubricVersion}`}
    >
      <Table
        label="Batch statistics"
        rows={statisticsOf(view)}
        columns={[
          {
            header: 'Statistic',
            cell: ({ field, meaning }) => (
              <>
                {meaning} <code className="muted">{field}</code>
              </>
            ),
          },
          {
            header: 'Value',
            cell: ({ lines }) =>
              lines.length === 0 ? (
                <span className="muted">None</span>
              ) : (
                <Text className="mono verbatim">{lines.join('\n')}</Text>
              ),
          },
        ]}
      />
    </Section>
  );
}
