import { DECISION_LABELS } from '../../protocol/decisions';
import { type Decided, decisionId, isStanding, type Past } from './decisions';
import type { Ledger } from './ledger';
import type { Ruling } from './subject';

type Own = 'schema' | 'topics' | 'carry';

export function decisionLedger<Decision extends Ruling, Subject extends Decided<Decision>, Around>(
  own: Pick<Ledger<Subject, Around, Past<Decision>>, Own>,
): Ledger<Subject, Around, Past<Decision>> {
  return {
    ...own,
    name: 'decisions',
    read: ({ history = [], decisions }) => [...history, ...decisions],
    write: (subject, standing, past) => ({
      ...subject,
      decisions: standing.filter(isStanding),
      history: past.concat(standing.filter((entry) => !isStanding(entry))),
    }),
    idOf: decisionId,
    says: ({ status, expires }) =>
      status === null ? 'Cleared' : DECISION_LABELS[status] + (expires ? ` until ${expires}` : ''),
    reasonOf: ({ reason }) => reason,
    dayOf: ({ date }) => date,
    caution: ({ status, expires }) =>
      status === 'fix' ? 3 : status === null ? 2 : Number(expires !== null),
  };
}
