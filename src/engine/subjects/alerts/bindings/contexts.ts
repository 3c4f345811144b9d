import { rowsByContext } from '../table/apply-edits';
import { cohortAt } from '../table/cohorts';
import { effectiveAsset, patchAsset } from '../model/asset';
import type { ExecutionContext, RiskContext } from '../contexts/model';
import type { AssetContext } from '../model/facts';
import { at, groupBy } from '../../../base/collections';
import { isSameJson } from '../../../base/equal';
import type { BindingsState } from './state';
import type { AlertsSubject } from './subject';
import { counted } from '../../../protocol/text';

/** The subject's risk context with the edits that were adopted for whole contexts. */
export function adoptedRiskContext({ riskContext, adopted }: AlertsSubject): RiskContext | null {
  if (!riskContext) return null;
  const assets = new Map(riskContext.contexts.map(({ id, asset }) => [id, asset]));
  for (const { targets, patch } of adopted) {
    for (const { context, keys } of targets) {
      const asset = assets.get(context);
      if (keys === null && asset && patch.asset)
        assets.set(context, patchAsset(asset, patch.asset));
    }
  }
  const contexts = riskContext.contexts.map((context) => ({
    ...context,
    asset: assets.get(context.id) ?? context.asset,
  }));
  return { ...riskContext, contexts };
}

/** The baseline as a risk context, and how many bindings differ from what it can say of them. */
export function baselineRiskContext({ subject, baseline }: BindingsState): {
  riskContext: RiskContext;
  exceptions: number;
} {
  const declared = adoptedRiskContext(subject);
  const contexts: ExecutionContext[] = [...(declared?.contexts ?? [])];
  let exceptions = 0;
  for (const [id, rows] of rowsByContext(baseline.layout)) {
    const uses = [
      ...groupBy(rows, (row) =>
        JSON.stringify(effectiveAsset(cohortAt(baseline, row).asset)),
      ).values(),
    ];
    const assetOf = (members: readonly number[]): AssetContext =>
      effectiveAsset(cohortAt(baseline, at(members, 0)).asset);
    let context = contexts.find((candidate) => candidate.id === id);
    if (!context) {
      const commonest = uses.reduce((most, members) =>
        members.length > most.length ? members : most,
      );
      context = {
        id: id || 'default',
        isDefault: id === '',
        include: [],
        exclude: [],
        asset: assetOf(commonest),
      };
      contexts.push(context);
    }
    const stated = effectiveAsset(context.asset);
    for (const members of uses)
      if (!isSameJson(assetOf(members), stated)) exceptions += members.length;
  }
  return {
    riskContext: { version: declared?.version ?? subject.facts.riskContextVersion, contexts },
    exceptions,
  };
}

/** Newly stated contexts replace what was adopted for those contexts as a whole. */
export function withContexts(
  subject: AlertsSubject,
  riskContext: AlertsSubject['riskContext'],
): AlertsSubject {
  const stated = new Set(riskContext?.contexts.map(({ id }) => id));
  // A default context takes every row of the unnamed one.
  if (riskContext?.contexts.some(({ isDefault }) => isDefault)) stated.add('');
  const adopted = subject.adopted.flatMap((edit) => {
    const targets = edit.targets.filter(
      ({ context, keys }) => keys !== null || !stated.has(context),
    );
    if (targets.length === edit.targets.length) return edit;
    const { reachable } = edit.patch;
    if (reachable) return { ...edit, patch: { reachable } };
    return targets.length > 0 ? { ...edit, targets } : [];
  });
  return { ...subject, riskContext, adopted };
}

/** A sentence on the edits that overrule the stated contexts; null when none does. */
export function describeOverruling({ name, riskContext, adopted }: AlertsSubject): string | null {
  const stated = new Set(riskContext?.contexts.map(({ id }) => id));
  const { length } = adopted.filter(
    ({ targets, patch }) =>
      patch.asset && targets.some(({ context, keys }) => keys !== null && stated.has(context)),
  );
  return length === 0
    ? null
    : `On some bindings of ${name}, ${counted(length, 'override still overrules', 'overrides still overrule')} these contexts. See its Contexts tab.`;
}
