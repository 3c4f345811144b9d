import type { Span } from '../../text/span';
import { hasNoWayOut } from '../syntax/loops';

/** PowerShell's, on one line or up to a brace in the first column. */
const WHILE_TRUE =
  /^(?:while ?\((?:\$true|1)\)|for ?\(; ?; ?\))\s*\{(?:[^\n{}]{1,500}\}|.{1,500}\}$|[^]{1,2000}?^\})/gim;
const NO_STEP = /^for \/l %%\w in \(\d+, ?0, ?\d+\) do .+/gim;
const GOTO_BACK = /^:(\w+)\s[^]{1,2000}?^goto :?\1\b/gim;
const BATCH_LEAVES_OR_WAITS = /\b(?:if|timeout|pause|ping|choice|call)\b|set \/p|goto [^]*goto /i;

/** The loops with no way out, in the languages that are read line by line. */
export function endlessLoopsIn(text: string): Span[] {
  const jumps = [...text.matchAll(GOTO_BACK)].filter(([loop]) => !BATCH_LEAVES_OR_WAITS.test(loop));
  return [...text.matchAll(WHILE_TRUE), ...text.matchAll(NO_STEP), ...jumps]
    .filter(([loop]) => hasNoWayOut(loop.toLowerCase()))
    .map(({ 0: loop, index }) => ({ start: index, end: index + loop.length }));
}
