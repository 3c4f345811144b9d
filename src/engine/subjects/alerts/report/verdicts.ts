import type { Verdict } from '../model/contract';
import { getOrCreate } from '../../../base/collections';
import type { Masker } from '../../masking/masker';
import { compactJson, streamedLines } from '../../../base/json-text';
import type { AlertsResult, BindingResult } from './result';

/** The three members of a `score_risk` response. `decisions` adds each verdict's own. */
export function responseMembers(
  subject: AlertsResult,
  mask: Masker,
  options: { decisions: boolean },
): Record<string, unknown> {
  const isPlainContext = new Map<string, boolean>();

  /** Without a note, a stated verdict or a decision, it is the rubric's own words. */
  function needsMasking({ execution_context_id: context = '', evidence }: Verdict): boolean {
    return (
      evidence.reachable.note !== undefined ||
      evidence.asset_context.regulatory_scope?.some((scope) => mask.text(scope) !== scope) ===
        true ||
      !getOrCreate(isPlainContext, context, () => mask.id(context) === context)
    );
  }

  function verdictJson(binding: BindingResult): string {
    const { verdict, stated } = binding;
    const row = options.decisions && binding.decided ? binding.row : null;
    if (!stated && !row && !needsMasking(verdict)) return compactJson(verdict);
    const decision = row && { decision: row.decision, dismissed: row.dismissed };
    return compactJson(mask.data({ ...(stated ?? verdict), ...decision }));
  }

  // Written as text: in an object, `__proto__` would vanish and numeric keys would move.
  function* entries(): Generator<string> {
    for (const { alert, bindings } of subject.alerts('input')) {
      let list = '';
      for (const binding of bindings) list += (list && ',') + verdictJson(binding);
      yield `${compactJson(mask.id(alert.key))}: [${list}]`;
    }
  }
  return {
    rubric_version: mask.id(subject.view.rubricVersion),
    batch_stats: mask.data(subject.stats),
    verdicts: streamedLines('{}', entries()),
  };
}
