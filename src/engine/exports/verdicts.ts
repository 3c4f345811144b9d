import type { Verdict } from '../alerts/contract';
import type { Masker } from '../sharing/masker';
import type { AlertsResult, BindingResult } from '../workspace/results';
import { streamedLines } from './json-text';

/** The three members of a `score_risk` response. `decisions` adds each verdict's own. */
export function responseMembers(
  subject: AlertsResult,
  mask: Masker,
  options: { decisions: boolean },
): Record<string, unknown> {
  // Written as text: in an object, `__proto__` would vanish and numeric keys would move.
  function* entries(): Generator<string> {
    for (const { alert, bindings } of subject.alerts('input')) {
      const verdicts = bindings.map((binding) => verdictJson(binding, mask, options.decisions));
      yield `${JSON.stringify(mask.id(alert.key))}: [${verdicts.join(',')}]`;
    }
  }
  return {
    rubric_version: mask.id(subject.view.rubricVersion),
    batch_stats: mask.data(subject.stats),
    verdicts: streamedLines('{}', entries()),
  };
}

function verdictJson(binding: BindingResult, mask: Masker, decisions: boolean): string {
  const { row, verdict, stated } = binding;
  const decided = decisions && row.decision && { decision: row.decision, dismissed: row.dismissed };
  const hasProse = stated !== null || decided || holdsInputText(verdict, mask);
  return JSON.stringify(hasProse ? mask.data({ ...(stated ?? verdict), ...decided }) : verdict);
}

/** Without these, a verdict is the rubric's own words and has nothing to mask. */
function holdsInputText(
  { execution_context_id: context = '', evidence }: Verdict,
  mask: Masker,
): boolean {
  return (
    evidence.reachable.note !== undefined ||
    (evidence.asset_context.regulatory_scope ?? []).some((scope) => mask.text(scope) !== scope) ||
    mask.id(context) !== context
  );
}
