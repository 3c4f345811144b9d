import { SECRET_WORDS } from './secrets';
import type { Node, Operator } from '../syntax/program';
import { UNTRUSTED } from './taint';
import {
  HOLE,
  UNKNOWN,
  Value,
  cleansed,
  tainted,
  either,
  isKnown,
  join,
  list,
  literal,
  mix,
  numeric,
  taintOf,
  taintsOf,
} from './value';
import type { World } from './world';
import { isChosenAmount, repeated } from './sizes';

export const SQL =
  /^\s{0,80}(?:--.*\n\s{0,80})?(?:select|insert|update|delete|drop|with|(?:alter|truncate) table)\s/i;

const NAMES_TEXT = /^(?:text|string|pattern|payload|content|chunk|block)$/;
const LONGEST_LIST = 2000;
const DATE = /^(?:20[2-9]\d(?:-?\d\d){0,2}(?:T.*)?|1[6-9]\d{8}(?:\d{3})?|2\d{9}(?:\d{3})?)$/;
/** Not an account that every machine or build service has. */
const PARTICULAR_NAME = /^(?!(?:root|runner|vscode|node|ubuntu|localhost|Darwin|Linux)$)[a-z]/i;
/** Reads like a password rather than like an option or a sub-command. */
const PHRASE =
  /^(?=.{6,60}$)(?:[^-\s/.].*(?:[a-z]\d|\d[a-z]|[a-z][-_]\d|[!@#$]).*|__\w+__|.*(?:sesame|backdoor|let.?me.?in|god.?mode|magic|xyzzy|unlock|override).*)$/i;

export function operate(operator: Operator, operands: readonly Value[], world: World): Value {
  const [left = UNKNOWN, right = UNKNOWN] = operands;
  if (left.number !== undefined && right.number !== undefined) {
    const result = arithmetic(operator, left.number, right.number);
    if (result !== undefined) return numeric(result);
  }
  switch (operator) {
    case '+':
      if ((left.items?.length ?? 0) + (right.items?.length ?? 0) > LONGEST_LIST)
        return mix(operands);
      if (left.items) return list([...left.items, ...(right.items ?? [right])]);
      return right.items ? list([left, ...right.items]) : join(operands);
    case '*': {
      const [{ number: times }, other] = left.number === undefined ? [right, left] : [left, right];
      const repeats = other.items ?? (isKnown(other) || taintOf(other, 'size'));
      const isBulky =
        left.items?.length === 1 ||
        left.taints.some(({ argument = '' }) => NAMES_TEXT.test(argument)) ||
        (/^[a-z]/i.test(left.text) && taintOf(right, 'amount'));
      if (isBulky && isChosenAmount(right)) world.act('chosen_allocation');
      return times !== undefined && repeats ? repeated(other, times, world) : mix(operands);
    }
    case 'concat':
      return join(operands);
    case 'output':
      return join(operands.filter(({ text }) => text !== ''));
    case '/':
      return left.number === undefined && right.number === undefined
        ? join(operands, '/')
        : mix(operands);
    case '%':
      return left.text.includes('%')
        ? fill(left, /%(?:\(\w+\))?[sdr]/g, right.items ?? [right])
        : mix(operands);
    case '^':
      return mix([...operands, world.source('decoded', 'XOR', 'Unscrambles with XOR')]);
    case 'either':
      return unselective(either(operands));
    case 'escaped':
      return tainted(left, world.source('decoded', 'escapes', 'Spells text in escapes').taints);
    case 'differ':
      return unselective(compare(operands, world));
    case 'reverse':
      return reversed(left, world);
    case 'compare':
      return compare(operands, world);
    default:
      return unselective(mix(operands));
  }
}

/** A selection holds only for the plain test, not for its opposite or a combination. */
function unselective(value: Value): Value {
  return taintOf(value, 'selection') ? cleansed(value, ['selection']) : value;
}

function arithmetic(operator: Operator, a: number, b: number): number | undefined {
  if (operator === '+') return a + b;
  if (operator === '-') return a - b;
  if (operator === '*') return a * b;
  if (operator === '**') return a ** b;
  if (operator === '<<') return a * 2 ** b;
  return operator === '^' ? a ^ b : undefined;
}

/** Puts values into the gaps of a format string, in order. */
export function fill(format: Value, gap: RegExp, values: readonly Value[]): Value {
  const parts = format.text
    .split(gap)
    .flatMap((text, index) => [
      ...(index > 0 ? [values[index - 1] ?? UNKNOWN] : []),
      new Value(text, format.taints),
    ]);
  return literal(join(parts).text, taintsOf([format, ...values]));
}

export function reversed(value: Value, world: World): Value {
  if (value.items) {
    const items = value.items.toReversed();
    const spelt = items.length > 3 && items.every(({ text }) => text.length === 1 && text !== HOLE);
    const marks = spelt ? [world.source('decoded', 'reversal', 'Reverses text')] : [];
    return new Value(HOLE, taintsOf([value, ...marks]), { items });
  }
  if (!isKnown(value)) return mix([value]);
  const mark = world.source('decoded', 'reversal', 'Reverses text');
  return literal(Array.from(value.text).reverse().join(''), taintsOf([value, mark]));
}

/** A comparison passes on none of its data, but may be the trigger of a backdoor. */
function compare(operands: readonly Value[], world: World): Value {
  const all = mix(operands);
  if (all.taints.length === 0) return UNKNOWN;
  const inner = taintOf(all, 'trigger');
  if (inner) return new Value(HOLE, [inner]);
  const constants = operands
    .flatMap((operand) => operand.items ?? [operand])
    .filter((operand) => isKnown(operand) && operand.text !== '' && operand.text.length < 80);
  if (taintOf(all, 'names') && constants.length > 0) {
    const ordinary = constants.every(
      ({ text }) => /^[A-Z][A-Z\d]/.test(text) && !SECRET_WORDS.test(text),
    );
    return ordinary ? world.source('selection', 'some variables') : UNKNOWN;
  }
  const calendar = all.taints.some(({ label }) => label === 'the calendar');
  if (
    taintOf(all, 'clock') &&
    constants.some(({ text }) => DATE.test(text) || (calendar && /^\d/.test(text)))
  ) {
    return trigger('the date', world);
  }
  if (taintOf(all, 'identity') && constants.some(({ text }) => PARTICULAR_NAME.test(text))) {
    return trigger('the name of the user or machine', world, constants[0]);
  }
  if (
    taintOf(all, 'input', 'request', 'parameter') &&
    constants.some(({ text }) => PHRASE.test(text))
  ) {
    return trigger(
      'a secret phrase',
      world,
      constants.find(({ text }) => PHRASE.test(text)),
    );
  }
  return UNKNOWN;
}

/** Records a supplied password being compared with one that is written in the code. */
export function notePasswordTest(
  nodes: readonly Node[],
  values: readonly Value[],
  world: World,
): void {
  const fixed = values.some((value) => isKnown(value) && /^\S{6,}$/.test(value.text));
  if (fixed && nodes.some(isPassword) && taintOf(mix(values), ...UNTRUSTED))
    world.act('master_password');
}

function isPassword(node: Node): boolean {
  const label =
    node.kind === 'name'
      ? node.name
      : node.kind === 'member' && node.key.kind === 'text'
        ? node.key.text
        : '';
  return /(?:passw(?:or)?d|passphrase|pwd)$/i.test(label);
}

export function trigger(label: string, world: World, tested?: Value): Value {
  const { taints } = world.source('trigger', label, `Tests ${label}`);
  return new Value(
    HOLE,
    taints.map((taint) => ({ ...taint, constant: tested?.text })),
  );
}
