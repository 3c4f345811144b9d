import { contains } from '../../../analysis/code/source/unit';
import { type Use, inputIn, isChecked } from '../../../analysis/code/world/checks';
import type { PackageFacts } from '../../../analysis/facts';
import type { Occasion } from '../../../analysis/code/world/effects';
import type { Taint } from '../../../analysis/code/world/taint';
import { type Value, taintOf } from '../../../analysis/code/world/value';
import { type Verdict, isShown } from './evidence';

const STRICT_TEST = /(?:=~|-c?(?:not)?match) ['"]?\^(?:\[[\w.-]+\]|\\[dw])(?:[+*]|\{[\d,]+\})\$/;

/** A shell script holds some argument to a strict pattern. Which one is not followed. */
function isScreened({ site: { unit } }: Occasion, { kind }: Taint): boolean {
  return kind === 'input' && unit.language.endsWith('shell') && contains(unit, STRICT_TEST);
}

/** A page may only be illustrating, and a function may only ever get the package's own values. */
export function weigh(
  effect: Occasion,
  taint: Taint,
  { manifest }: PackageFacts,
): Omit<Verdict, 'message'> {
  const { supposed } = effect;
  if (isShown(effect)) return { severity: taint.kind === 'parameter' ? 'LOW' : 'MEDIUM' };
  if (!supposed) return { severity: isScreened(effect, taint) ? 'MEDIUM' : 'HIGH' };
  const isOffered = supposed.role !== 'helper' || manifest.page?.text.includes(`${supposed.name}(`);
  return { severity: isOffered ? 'HIGH' : 'LOW', confidence: 'low' };
}

export function reaches(
  effect: Occasion,
  taint: Taint | undefined,
  sink: string,
  facts: PackageFacts,
): Verdict | undefined {
  if (!taint) return undefined;
  const label = taint.kind === 'download' ? 'a server’s reply' : taint.label;
  return { message: `Puts ${label} into ${sink}`, taint, ...weigh(effect, taint, facts) };
}

/** Outside input in a value. An argument counts only while nothing has checked it. */
export function outside(value: Value, { checked }: Occasion, use: Use = 'text'): Taint | undefined {
  return (
    taintOf(value, 'request') ??
    inputIn(value, use, checked) ??
    value.taints.find((taint) => taint.kind === 'parameter' && !isChecked(taint, use, checked))
  );
}
