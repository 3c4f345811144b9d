import * as z from 'zod';
import { at, groupBy } from '../../../base/collections';
import { canonicalJson } from '../../../base/equal';
import { remember } from '../../../base/remember';
import { decisionLedger } from '../../kind/decision-ledger';
import type { Ledger, Topics } from '../../kind/ledger';
import { stampField } from '../../kind/stamp';
import { findBinding, joinBindingId } from '../bindings/row';
import { bindingsState } from '../bindings/state';
import {
  type AlertsSubject,
  type AlertsWorld,
  pastVerdictDecisionSchema,
  type VerdictDecision,
} from '../bindings/subject';
import { findAlerts } from '../import/keys';
import { type Edit, reachRecordId } from '../model/edits';
import { reachabilitySchema } from '../model/facts';
import { describeReach } from '../table/describe';
import { alertAt } from '../table/table';

interface OnBinding {
  readonly keys: readonly string[];
  readonly context: string;
}

/** Two people's scanners may know one flaw by different ids, so this subject's own key names it. */
function bindingTopics(world: AlertsWorld, subject: AlertsSubject): Topics<OnBinding> {
  const { layout } = bindingsState(world, subject).baseline;
  return {
    of({ keys, context }) {
      const [found] = findAlerts(layout.alerts, layout.threat.aliases, keys);
      return joinBindingId(
        found === undefined ? (keys[0] ?? '') : at(layout.alerts, found).key,
        context,
      );
    },
    titleOf(topic) {
      const row = findBinding(layout, topic);
      if (row === undefined) return null;
      const { vulnId, details, key } = alertAt(layout, row);
      const context = at(layout.contexts, row);
      const flaw = details?.packageName ? `${vulnId} in ${details.packageName}` : key;
      return context === '' ? flaw : `${flaw} (${context})`;
    },
  };
}

/** One binding's share of an adopted edit. */
const reachRecordSchema = z.object({
  keys: z.array(z.string()),
  context: z.string(),
  reachable: reachabilitySchema,
  yields: z.boolean().optional(),
  ...stampField,
});
type ReachRecord = z.infer<typeof reachRecordSchema>;

export function isReachRecord({ patch, targets }: Edit): boolean {
  return !!patch.reachable && !patch.asset && targets.every(({ keys }) => keys !== null);
}

const reachRecords = remember((adopted: readonly Edit[]): ReachRecord[] =>
  adopted
    .filter(isReachRecord)
    .flatMap(({ targets, patch: { reachable }, yields, stamp }) =>
      targets.flatMap(({ context, keys }) =>
        (keys ?? []).flatMap((key) =>
          reachable ? { keys: [key], context, reachable, yields, stamp } : [],
        ),
      ),
    ),
);

function asEdits(records: readonly ReachRecord[]): Edit[] {
  const alike = groupBy(records, ({ keys, context, ...rest }) => canonicalJson(rest));
  return Array.from(alike.values(), (members) => {
    const { reachable, yields, stamp } = at(members, 0);
    const targets = Array.from(
      groupBy(members, ({ context }) => context),
      ([context, same]) => ({ context, keys: same.flatMap(({ keys }) => keys) }),
    );
    return { targets, patch: { reachable }, ...(yields && { yields }), stamp };
  });
}

const reachLedger: Ledger<AlertsSubject, AlertsWorld, ReachRecord> = {
  name: 'reachability',
  schema: reachRecordSchema,
  read: ({ adopted }) => reachRecords(adopted),
  // Edits apply in order, so those that stand go last.
  write: (subject, standing, past) => ({
    ...subject,
    adopted: subject.adopted
      .filter((edit) => !isReachRecord(edit))
      .concat(asEdits(past), asEdits(standing)),
  }),
  topics: bindingTopics,
  idOf: (record) => reachRecordId(record, record.reachable),
  says: ({ reachable }) =>
    reachable.withdraws ? 'Undid the record' : `Recorded as ${describeReach(reachable.value)}`,
  reasonOf: ({ reachable }) => reachable.note ?? '',
  caution: ({ reachable: { value } }) => (value === null ? 1 : value ? 2 : 0),
};

export const ALERTS_LEDGERS: readonly Ledger<AlertsSubject, AlertsWorld>[] = [
  reachLedger,
  decisionLedger<VerdictDecision, AlertsSubject, AlertsWorld>({
    schema: pastVerdictDecisionSchema,
    topics: bindingTopics,
  }),
];
