import { RotateCcw } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { rowsWhere } from '../../../engine/protocol/query';
import { counted } from '../../../engine/protocol/text';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { Button } from '../../kit/Button';
import { Notice } from '../../kit/Notice';
import { Link } from '../../route/Link';
import { navigate, useRoute } from '../../route/navigation';
import { withFilter } from '../../route/route';
import { resetWhatIf, toRows } from '../parts/desk';
import { countMoved } from './Moves';
import styles from './WhatIfPanel.module.css';

const MOVED = rowsWhere({ whatif: ['moved'] });

export function WhatIfNotice({ view: { whatIf, card } }: { view: AlertsView }): ReactNode {
  const moved = countMoved(whatIf?.moves ?? []);
  const { query } = useRoute();
  const stranded = whatIf === null && query.filters.whatif !== undefined;
  useEffect(() => {
    // With the what-if gone, its filter would leave the list empty.
    if (stranded) navigate({ query: withFilter(query, 'whatif', []) }, 'replace');
  }, [stranded, query]);
  return (
    // It stays in the page while empty, so that the first result is read out too.
    <div className={styles.whatIfResult} role="status" aria-label="What-if result">
      {whatIf && (
        <Notice
          tone="accent"
          title="A what-if is showing."
          actions={
            <Button icon={RotateCcw} onClick={() => resetWhatIf(card.id)}>
              Back to the baseline
            </Button>
          }
        >
          {moved === 0 ? (
            'No verdict moved'
          ) : (
            <Link to={toRows(MOVED)}>{counted(moved, 'verdict')} moved</Link>
          )}{' '}
          after {counted(whatIf.edits.length, 'edit')}.
        </Notice>
      )}
    </div>
  );
}
