// What was adopted or recorded, and is not part of a declared context.
import { rowsWhere } from '../../../protocol/query';
import type { Facet } from '../../lists/facet';
import type { Edit } from '../model/edits';
import { rowsOfEdit } from '../table/apply-edits';
import { describePatch, describeTargets } from '../table/describe';
import type { BindingsState } from './state';
import type { AlertsSubject } from './subject';
import type { Override } from './views';

const FACET = 'override';

export function overridesOf({ subject, baseline }: BindingsState): Override[] {
  const declared = new Set(subject.riskContext?.contexts.map(({ id }) => id));
  return subject.adopted.flatMap((edit, index) => {
    const { targets, patch } = edit;
    const isOfContexts = targets.every(
      ({ context, keys }) => keys === null && declared.has(context),
    );
    if (isOfContexts && !patch.reachable) return [];
    return {
      index,
      change: patch.reachable?.withdraws ? 'An agent’s record undone' : describePatch(patch),
      note: patch.reachable?.note ?? null,
      scope: describeTargets(targets),
      verdicts: rowsOfEdit(edit, baseline.layout).length,
      query: rowsWhere({ [FACET]: [String(index + 1)] }),
    };
  });
}

/** Set only by links. Its values count the adopted edits from 1. */
export function overrideFacet({ subject, baseline }: BindingsState): Facet {
  return {
    key: FACET,
    view: () => ({ key: FACET, label: 'Override', options: [] }),
    filter(mask, values) {
      const edits = values.flatMap((value) => subject.adopted[Number(value) - 1] ?? []);
      const rows = new Set(edits.flatMap((edit) => rowsOfEdit(edit, baseline.layout)));
      for (let row = 0; row < mask.length; row++) if (!rows.has(row)) mask[row] = 0;
    },
  };
}

/**
 * Adds an edit of assets, one context at a time. What it sets for a whole context leaves the earlier
 * edits there, or they would come back when that context is stated again.
 */
export function withAssetEdit(
  adopted: AlertsSubject['adopted'],
  targets: Edit['targets'],
  asset: NonNullable<Edit['patch']['asset']>,
): Edit[] {
  const whole = new Set(targets.filter(({ keys }) => keys === null).map(({ context }) => context));
  const earlier = adopted.flatMap((edit): Edit[] => {
    const within = edit.targets.filter(({ context }) => whole.has(context));
    if (within.length === 0 || !edit.patch.asset || edit.patch.reachable) return [edit];
    const left = Object.entries(edit.patch.asset).filter(([field]) => !(field in asset));
    return [
      { ...edit, targets: edit.targets.filter(({ context }) => !whole.has(context)) },
      { targets: left.length > 0 ? within : [], patch: { asset: Object.fromEntries(left) } },
    ].filter((part) => part.targets.length > 0);
  });
  return [...earlier, ...targets.map((target) => ({ targets: [target], patch: { asset } }))];
}
