import type { ReactNode } from 'react';
import { DECISION_LABELS } from '../../engine/protocol/decisions';
import type { Row } from '../../engine/protocol/views/rows';
import { Tag } from '../kit/Badge';
import { sentenceCase } from '../kit/words';

/** A row's decision, and how it has changed since the scan before. */
export function RowTags({ row: { decision, change } }: { row: Row }): ReactNode {
  return (
    <>
      {change && <Tag>{change.kind === 'new' ? 'New' : `Was ${sentenceCase(change.was)}`}</Tag>}
      {decision &&
        (decision.reopened === null ? (
          <Tag>{DECISION_LABELS[decision.status]}</Tag>
        ) : (
          <Tag tone="danger">Reopened</Tag>
        ))}
    </>
  );
}
