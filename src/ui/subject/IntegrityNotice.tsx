import type { ReactNode } from 'react';
import type { Integrity } from '../../engine/protocol/integrity';
import { counted } from '../../engine/protocol/text';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import { Notice } from '../kit/Notice';
import { Disclosure } from '../kit/Section';
import { Table } from '../kit/Table';
import { Text } from '../kit/Text';

interface IntegrityNoticeProps {
  readonly card: SubjectCard;
  readonly standing: { readonly integrity: Integrity; readonly inconclusive: string | null };
}

/** Whatever stands against taking the score at its word; nothing when all is well. */
export function IntegrityNotice({ card, standing }: IntegrityNoticeProps): ReactNode {
  const { integrity, inconclusive } = standing;
  const { status, explanation, differences } = integrity;
  const [first] = differences;
  const mismatch = status === 'mismatch';
  return (
    <>
      {(mismatch || status === 'unverifiable') && (
        <Notice
          tone={mismatch ? 'danger' : 'unknown'}
          title={mismatch ? 'The report does not add up.' : 'The stated score cannot be checked.'}
        >
          <Text>{explanation}</Text>
          {first && (
            <Disclosure
              summary={
                <span>
                  <Text className="mono">{first.field}</Text>: stated <Text>{first.stated}</Text>,
                  recomputed <Text>{first.recomputed}</Text>
                  {differences.length > 1 &&
                    `, and ${counted(differences.length - 1, 'more difference')}`}
                </span>
              }
            >
              <Table
                label="Differences"
                rows={differences}
                columns={[
                  { header: 'Field', cell: ({ field }) => field, className: 'mono' },
                  { header: 'Stated', cell: ({ stated }) => stated },
                  { header: 'Recomputed', cell: ({ recomputed }) => recomputed },
                ]}
              />
            </Disclosure>
          )}
        </Notice>
      )}
      {inconclusive !== null && inconclusive !== card.reason && (
        <Notice tone="unknown" title="Inconclusive.">
          {inconclusive}
        </Notice>
      )}
    </>
  );
}
