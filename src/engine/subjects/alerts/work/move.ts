// Work names a binding by its key and its context, so it must follow when either changes.
import { at, groupBy, unique } from '../../../base/collections';
import { canonicalJson } from '../../../base/equal';
import type { AlertsSubject } from '../bindings/subject';
import type { ExecutionContext, RiskContext } from '../contexts/model';
import type { Edit } from '../model/edits';

interface Place {
  /** Null for the whole context. */
  readonly keys: string[] | null;
  readonly context: string;
}

/** `move` gives the places that a decision, or one binding of an edit, now belongs to. */
export function withWorkMoved(
  subject: AlertsSubject,
  move: (place: Place) => Place[],
): AlertsSubject {
  const decisions = <Decision extends { keys: string[]; context: string }>(
    list: readonly Decision[],
  ): Decision[] =>
    list.flatMap((decision) =>
      move(decision).map(({ keys, context }) => ({
        ...decision,
        keys: keys ?? decision.keys,
        context,
      })),
    );
  const edits = (list: readonly Edit[]): Edit[] =>
    list.map((edit) => {
      const places = edit.targets.flatMap(({ context, keys }) =>
        keys ? keys.flatMap((key) => move({ keys: [key], context })) : move({ keys, context }),
      );
      const targets = Array.from(
        groupBy(places, ({ context }) => context),
        ([context, same]) => ({
          context,
          keys: same.some(({ keys }) => !keys)
            ? null
            : unique(same.map(({ keys }) => at(keys ?? [], 0))),
        }),
      );
      return { ...edit, targets };
    });
  return {
    ...subject,
    decisions: decisions(subject.decisions),
    history: subject.history && decisions(subject.history),
    adopted: edits(subject.adopted),
    draft: edits(subject.draft),
    scenarios: subject.scenarios.map((scenario) => ({ ...scenario, edits: edits(scenario.edits) })),
  };
}

/**
 * A context that goes while one that takes the same manifests comes has been renamed. So has the
 * one that `isEdit` shows to be under the user's hands, whatever else changed in it.
 */
export function withRenamedContexts(
  subject: AlertsSubject,
  riskContext: RiskContext | null,
  isEdit = false,
): AlertsSubject {
  const [before, after] = [subject.riskContext?.contexts ?? [], riskContext?.contexts ?? []];
  const without = (some: ExecutionContext[], others: ExecutionContext[]): ExecutionContext[] => {
    const ids = new Set(others.map(({ id }) => id));
    return some.filter(({ id }) => !ids.has(id));
  };
  const [gone, come] = [without(before, after), without(after, before)];
  // Without globs, only the asset can show that two contexts are one.
  const reach = ({ id, asset, ...rest }: ExecutionContext): string =>
    canonicalJson(rest.include.length > 0 ? rest : { ...rest, asset });
  const [goneByReach, comeByReach] = [groupBy(gone, reach), groupBy(come, reach)];
  const names = new Map<string, string>();
  for (const [key, [was, ...alike]] of goneByReach) {
    const [is, ...rivals] = comeByReach.get(key) ?? [];
    if (was && is && alike.length + rivals.length === 0) names.set(was.id, is.id);
  }
  if (isEdit && gone.length === 1 && come.length === 1) names.set(at(gone, 0).id, at(come, 0).id);
  if (names.size === 0) return subject;
  const renamed = (id: string): string => names.get(id) ?? id;
  return {
    ...withWorkMoved(subject, ({ keys, context }) => [{ keys, context: renamed(context) }]),
    riskContext: { contexts: before.map((context) => ({ ...context, id: renamed(context.id) })) },
  };
}
