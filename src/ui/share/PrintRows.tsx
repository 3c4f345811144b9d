import { useEffect, useState, type ReactNode } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { DECISION_LABELS } from '../../engine/protocol/decisions';
import { counted, formatCount } from '../../engine/protocol/text';
import type { BindingRow, FindingRow, Row } from '../../engine/protocol/views/rows';
import { useEngineQuery } from '../client/queries';
import { BucketBadge, SeverityBadge } from '../kit/Badge';
import { Table, type Column } from '../kit/Table';
import { Text } from '../kit/Text';
import { formatPoints, sentenceCase } from '../kit/words';
import { useRoute } from '../route/navigation';
import styles from './PrintRows.module.css';

const ROWS_PRINTED = 300;

const DECISION: Column<Row> = {
  header: 'Decision',
  cell: ({ decision }) =>
    decision && (decision.reopened === null ? DECISION_LABELS[decision.status] : 'Reopened'),
};

const FINDING_COLUMNS: readonly Column<FindingRow>[] = [
  { header: 'Severity', cell: ({ severity }) => <SeverityBadge severity={severity} /> },
  { header: 'Finding', cell: ({ title }) => title },
  { header: 'Where', cell: ({ place }) => place },
  { header: 'Points', numeric: true, cell: ({ points }) => formatPoints(points) },
];

const VERDICT_COLUMNS: readonly Column<BindingRow>[] = [
  { header: 'Verdict', cell: ({ bucket }) => <BucketBadge bucket={bucket} /> },
  {
    header: 'Alert',
    cell: ({ vulnId, packageName }) => (
      <>
        <Text className={styles.printId}>{vulnId}</Text>
        <Text className="muted">{packageName}</Text>
      </>
    ),
  },
  {
    header: 'Context',
    cell: ({ context }) => <Text className={styles.printContext}>{context}</Text>,
  },
  {
    header: 'Why',
    cell: ({ rationale, whatIf }) => (
      <Text>{whatIf ? `${rationale} What-if; was ${sentenceCase(whatIf.from)}.` : rationale}</Text>
    ),
  },
];

function useIsPrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // The browser lays the pages out as soon as this event returns.
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), { signal });
    addEventListener('afterprint', () => setPrinting(false), { signal });
    return () => listening.abort();
  }, []);
  return isPrinting;
}

/** The list on screen holds only the rows in sight, so paper gets a table of its own. */
export default function PrintRows(): ReactNode {
  const { subject, query } = useRoute();
  // Asked for in advance, because printing does not wait for the worker.
  const page = useEngineQuery(
    ['print', subject, query],
    (engine) => engine.rows(subject ?? '', query, 0, ROWS_PRINTED),
    subject !== null,
  );
  const isPrinting = useIsPrinting();
  if (!isPrinting || subject === null || !page?.rows.length) return null;

  const { rows, total } = page;
  const findings = rows.filter((row) => row.kind === 'finding');
  const verdicts = rows.filter((row) => row.kind === 'binding');
  const decision = rows.some((row) => row.decision !== null) && DECISION;
  const isFiltered = query.search !== '' || Object.keys(query.filters).length > 0;
  const count = counted(total, findings.length > 0 ? 'finding' : 'verdict');
  const shown = total > rows.length ? `The first ${formatCount(rows.length)} of ${count}` : count;
  const title = isFiltered ? `${shown}, filtered` : shown;
  const common = { label: title, step: ROWS_PRINTED };
  return createPortal(
    <section className={styles.printRows}>
      <h2>{title}</h2>
      {findings.length > 0 ? (
        <Table<FindingRow> {...common} rows={findings} columns={[...FINDING_COLUMNS, decision]} />
      ) : (
        <Table<BindingRow> {...common} rows={verdicts} columns={[...VERDICT_COLUMNS, decision]} />
      )}
    </section>,
    document.body,
  );
}
