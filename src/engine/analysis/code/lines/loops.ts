import { regex } from '../../../base/regex';
import type { Span } from '../../text/span';
import { hasNoWayOut, waitsBusily, waitsWithoutLimit } from '../syntax/loops';

/** A loop on one line, or up to the brace or `end` that is indented as its head is. */
const LOOP = regex('gim')`
  ^([\t ]*)(?:while\b|until\b|for ?\(;|for \{|do ?\{|loop\b)
  (?:.{1,500}\}(?: ?(?:while|until).*)?\r?$|[^]{1,2000}?^\1(?:\}|end\b).*)`;
const ALWAYS =
  /^(?:while ?\(? ?(?:\$?true|1)\b|for ?\(; ?; ?\)|for \{|loop\b)|\} ?while ?\(\$true\)\s*$/;
/** How Ruby, Perl, Go and PowerShell leave a loop or block in it, beyond the usual words. */
const LEAVES_OR_BLOCKS = /\b(?:last|die|abort|gets|fgets|select|panic|fatal\w*|goto)\b|<-|<stdin>/;
/** A loop over pages or rows tests the value that it has just taken. */
const WORKS_THROUGH = /while ?\(? ?(?:my )?\$?(?!true|1)\w+ ?(?:\)|=[^=])/;
/** All that a PowerShell loop may hold and still do nothing but sums. */
const COMPUTES = /\$\w+|\[math\]::\w+|get-(?:random|date)|\b(?:while|for|do)\b/g;
const GATHERS = /\$(\w+)(?: ?\+= ?(?:get-|@[({]|[,"'[])|\.add\()/;
const RESCUES = /^[\t ]*begin\b[^]{1,1000}?^[\t ]*retry[\t ]*\r?$/gm;
const NO_STEP = /^for \/l %%\w in \(\d+, ?0, ?\d+\) do .+/gim;
const GOTO_BACK = /^:(\w+)\s[^]{0,2000}?^goto :?\1\b/gim;
const GOTO_BACK_IF = /^:(\w+)\s[^]{0,2000}?(?:^if .{1,200}|\|\| ?)goto :?\1\b/gim;
const BATCH_COUNTS_OR_LEAVES = /set \/[ap]|\b(?:shift|choice|exit)\b|goto [^]*goto /;
const BATCH_LEAVES_OR_WAITS = /\b(?:if|timeout|pause|ping|choice|call)\b|set \/p|goto [^]*goto /i;

/** A message, a jump, or a test for a file that leads only to a jump. None takes any time. */
const BATCH_LOOKS =
  /^@?(?:echo |rem |(?:if (?:not )?exist (?:"[^"]*"|\S+) )?(?:goto|exit)\b)[^&]*$/;

/** An `endless` loop has no way out and a `waiting` one no limit. The rest are acts. */
export interface UnboundedLoop extends Span {
  readonly kind: 'endless' | 'waiting' | 'busy_wait' | 'busy_loop' | 'growth';
}

/** The loop is never left, and adds to a list which it never renews or shortens. */
function gathersForEver(loop: string): boolean {
  const list = GATHERS.exec(loop)?.[1];
  if (list === undefined || /\b(?:break|return|exit|throw|read)/.test(loop)) return false;
  return !new RegExp(`\\$${list}(?: ?=|\\.(?:clear|remove))`).test(loop);
}

function ifBusy(loop: string): 'busy_wait' | undefined {
  const lines = loop.split(/\s*\n\s*/).slice(1);
  const onlyLooks = lines.every((line) => BATCH_LOOKS.test(line));
  return onlyLooks && loop.includes(' exist ') ? 'busy_wait' : undefined;
}

function kindOf(loop: string): UnboundedLoop['kind'] | undefined {
  if (LEAVES_OR_BLOCKS.test(loop)) return undefined;
  if (waitsBusily(loop)) return 'busy_wait';
  if (ALWAYS.test(loop)) {
    if (gathersForEver(loop)) return 'growth';
    if (!/[a-z&]/.test(loop.replace(COMPUTES, ''))) return 'busy_loop';
    if (hasNoWayOut(loop)) return 'endless';
  }
  if (WORKS_THROUGH.test(loop)) return undefined;
  return waitsWithoutLimit(loop.replace(/^(?:loop|for \{)/, 'while true')) ? 'waiting' : undefined;
}

/** The loops with no bound, in the languages that are read line by line. */
export function unboundedLoopsIn(text: string, isBatch: boolean): UnboundedLoop[] {
  const find = (form: RegExp, judge: typeof kindOf): UnboundedLoop[] =>
    [...text.matchAll(form)].flatMap(({ 0: loop, index }) => {
      const kind = judge(loop.trimStart().toLowerCase());
      return kind ? { kind, start: index, end: index + loop.length } : [];
    });
  const ifEndless: typeof kindOf = (loop) => (hasNoWayOut(loop) ? 'endless' : undefined);
  if (isBatch)
    return [
      ...find(NO_STEP, ifEndless),
      ...find(GOTO_BACK, (loop) =>
        BATCH_LEAVES_OR_WAITS.test(loop) ? ifBusy(loop) : ifEndless(loop),
      ),
      ...find(GOTO_BACK_IF, (loop) =>
        BATCH_COUNTS_OR_LEAVES.test(loop) ? undefined : (ifBusy(loop) ?? 'waiting'),
      ),
    ];
  return [
    ...find(LOOP, kindOf),
    ...find(RESCUES, (loop) => (/\b(?:if|unless|raise)\b/.test(loop) ? undefined : 'waiting')),
  ];
}
