import { argumentIn, stripsAllButPlain } from '../world/checks';
import { UNTRUSTED } from '../world/taint';
import { elementOf } from '../world/members';
import { fill, operate, reversed } from '../world/operations';
import {
  EMPTY,
  HOLE,
  UNKNOWN,
  Value,
  cleansed,
  isKnown,
  join,
  list,
  literal,
  mix,
  numeric,
  taintOf,
  tainted,
  taintsOf,
} from '../world/value';
import {
  ANY,
  BUILT_IN,
  type Call,
  apply,
  METHOD,
  type Model,
  argument,
  given,
  handle,
  model,
} from './model';
import {
  HUGE,
  RANGE,
  accumulate,
  amountFrom,
  isChosenAmount,
  repeated,
  sized,
  turnsOver,
} from '../world/sizes';

const LONGEST_LIST = 20_000;
const NAMES_LETTER = /^(?:c|ch|char\w*|symbol|fill\w*|sep\w*)$/;
const TAKES_BYTES = /^(?:alloc|allocUnsafe|ArrayBuffer)$/;
/** A repeated group that is itself one repeated thing, which a near miss takes ages to try. */
const NESTED_REPEAT = /\((?:\?:)?(?:\\?[^\\()[\]]|\[[^\]]{1,40}\])[+*](?:\\?.[?*])?\)[+*]/;

const same = ({ receiver }: Call): Value => receiver;
const first = (call: Call): Value => argument(call, 0);

function joined(items: Value, separator: Value): Value {
  return items.items
    ? tainted(join(items.items, separator.text), items.taints)
    : mix([items, separator]);
}

function mapped(call: Call, callback: Value, collection: Value): Value {
  const { items } = collection;
  if (!items || items.length === 0 || items.length > LONGEST_LIST) {
    return mix([apply(call, callback, [elementOf(collection), elementOf(collection)])]);
  }
  const results = items.map((item) => apply(call, callback, [item]));
  // The callback is read only so many times, so what the later items carry is kept as well.
  return results.every(isKnown) ? list(results) : tainted(list(results), collection.taints);
}

/** Text for a value that may be a structure, so that written settings can be judged. */
function serialised(value: Value, depth = 0): string {
  if (depth > 5) return HOLE;
  const entries = value.namespace ? undefined : (value.fields?.entries() ?? value.items?.entries());
  if (!entries) return value.text.slice(0, 500);
  let text = '';
  for (const [key, item] of entries) {
    if (text.length > 1000) break;
    text += `${value.fields ? `"${key}": ` : ''}"${serialised(item, depth + 1)}", `;
  }
  return `{${text}${HOLE}}`;
}

export function serialise(value: Value): Value {
  return new Value(serialised(value), value.taints);
}

function isSizedFromOutside(call: Call, name: string): boolean {
  const size = first(call);
  // These take nothing but a number.
  if (TAKES_BYTES.test(name)) return amountFrom(size) !== UNKNOWN;
  if (name === 'bytearray') return isChosenAmount(size);
  if (name === 'Array' && isChosenAmount(size)) return true;
  // Tensors and arrays are sized by their callers as a matter of course.
  if (name !== 'repeat') return taintOf(size, 'amount') !== undefined;
  const isText = call.receiver.taints.some(({ argument = '' }) => !NAMES_LETTER.test(argument));
  return call.language !== 'python' && isText && isChosenAmount(size);
}

export const TEXT_MODELS: readonly Model[] = [
  model(METHOD, 'join', (call) => {
    const { receiver, language } = call;
    if (receiver.ref === 'shlex')
      return cleansed(joined(first(call), literal(' ')), ['input', 'parameter']);
    return language === 'python'
      ? joined(first(call), receiver)
      : joined(receiver, call.args[0] ?? literal(','));
  }),
  model(METHOD, 'split', (call) => {
    const lexed = call.receiver.ref === 'shlex';
    const whole = lexed ? first(call) : call.receiver;
    const separator = lexed ? undefined : call.args[0]?.text;
    // Splitting a line of a .env file at its sign is how one setting is picked from it.
    if (separator === '=') return cleansed(mix([whole]), ['dotenv']);
    if (whole.text === HOLE || whole.text.length > LONGEST_LIST) return undefined;
    const parts = whole.text.split(separator ?? /\s+/);
    return tainted(
      list(parts.map((part) => literal(part, part.includes(HOLE) ? whole.taints : undefined))),
      whole.taints,
    );
  }),
  model(METHOD, 'partition', ({ receiver }) => cleansed(mix([receiver]), ['dotenv'])),
  model(METHOD, 'format', (call) =>
    call.receiver.text.includes('{') ? fill(call.receiver, /\{\w{0,40}\}/, given(call)) : undefined,
  ),
  model(METHOD, 'replace replaceAll', ({ receiver, args: [from, to] }) => {
    if (!from || !to) return undefined;
    const quotesForShell = /^(?:\/'\/g|')$/.test(from.text) && /^'(?:\\'|"'")'$/.test(to.text);
    if (quotesForShell || (from.text.startsWith('/') && stripsAllButPlain(from)))
      return cleansed(mix([receiver]), UNTRUSTED);
    // What is searched for does not end up in the result: redacting a secret does not leak it.
    if (!isKnown(from) || from.text === '' || receiver.text === HOLE) return mix([receiver, to]);
    const pattern = /^\/(?:\^|\\)?(.+)\/g?$/.exec(from.text.slice(0, 100))?.[1] ?? from.text;
    const pieces = receiver.text.split(pattern).map((text) => new Value(text, receiver.taints));
    return tainted(join(pieces, to.text), to.taints);
  }),
  model(
    /^re$/,
    'sub',
    ({ args: [pattern, , text] }) =>
      pattern &&
      text &&
      (stripsAllButPlain(pattern) ? cleansed(mix([text]), UNTRUSTED) : undefined),
  ),
  model(/^re$/, 'compile match search fullmatch', ({ args: [pattern = EMPTY], world }) => {
    if (NESTED_REPEAT.test(pattern.text)) world.act('runaway_pattern');
    return undefined;
  }),
  model(/^re$/, 'compile', ({ args: [pattern] }) => pattern && new Value(pattern.text)),
  // A schema hands back the arguments that it is given, each in its own field.
  model(METHOD, 'parse', ({ args: [given] }) =>
    given?.fields && argumentIn(given) ? given : undefined,
  ),
  model(METHOD, 'concat', ({ receiver, args, world }) =>
    receiver.ref === 'Buffer' ? mix(args) : operate('+', [receiver, ...args], world),
  ),
  model(METHOD, 'reverse', ({ receiver, world }) => reversed(receiver, world)),
  model(BUILT_IN, 'reversed', (call) => {
    const value = reversed(first(call), call.world);
    return value.items ? value : list([value]);
  }),
  model(
    METHOD,
    'strip rstrip lstrip trim trimEnd toString decode encode as_posix absolute resolve expanduser read text copy catch finally',
    (call) =>
      call.receiver.ref !== undefined && !call.receiver.subject && call.receiver.text === HOLE
        ? undefined
        : same(call),
  ),
  model(METHOD, 'lower toLowerCase', ({ receiver }) =>
    literal(receiver.text.toLowerCase(), receiver.taints),
  ),
  model(BUILT_IN, 'str String list tuple sorted set dict', (call, name) => {
    if (name === 'list' && taintOf(first(call), 'size')) repeated(first(call), 1, call.world);
    if (name === 'list' && turnsOver(first(call)) === Infinity) call.world.act('chosen_allocation');
    if (name === 'dict' && call.args.length === 0 && call.named.size > 0)
      return new Value(HOLE, taintsOf(call.named.values()), { fields: new Map(call.named) });
    return call.args.length === 1 && call.named.size === 0 ? first(call) : undefined;
  }),
  model(ANY, 'dedent promisify', first),
  model(/^(?:json|JSON|yaml|toml)$/, 'dumps stringify safe_dump', (call) => serialise(first(call))),
  model(BUILT_IN, 'ord', (call) =>
    isKnown(first(call)) ? numeric(first(call).text.charCodeAt(0)) : undefined,
  ),

  // The count says nothing of what is counted.
  model(BUILT_IN, 'enumerate', (call) => list([list([UNKNOWN, mix([first(call)])])])),
  model(BUILT_IN, 'map', (call) => mapped(call, first(call), argument(call, 1))),
  model(METHOD, 'map forEach', (call) => mapped(call, first(call), call.receiver)),
  model(METHOD, 'filter', (call) => {
    const { receiver } = call;
    const kept = apply(call, first(call), [
      receiver.items?.length === 1 ? (receiver.items[0] ?? UNKNOWN) : elementOf(receiver),
    ]);
    if (taintOf(kept, 'selection')) return cleansed(mix([receiver]), ['environment', 'names']);
    return receiver.items ? receiver : elementOf(receiver);
  }),
  model(METHOD, 'values items', ({ receiver: { fields, namespace, taints } }, name) =>
    fields && !namespace && fields.size > 0 && fields.size < 100
      ? tainted(
          list(
            [...fields].map(([key, value]) =>
              name === 'items' ? list([literal(key), value]) : value,
            ),
          ),
          taints,
        )
      : undefined,
  ),
  model(METHOD, 'append push extend', ({ receiver, args, world }, name) => {
    if (receiver.ref !== undefined && taintOf(receiver, 'client')) return undefined;
    if (world.endless) world.act('growth');
    accumulate(mix(args), world);
    const added = name === 'extend' ? (args[0]?.items ?? args) : args;
    if (receiver.items && receiver.items.length + added.length < 200) receiver.items.push(...added);
    return EMPTY;
  }),
  model(
    ANY,
    'bytearray bytes urandom alloc allocUnsafe randomBytes Array ArrayBuffer Uint8Array repeat zeros ones',
    (call, name) => {
      const size = first(call);
      if (isSizedFromOutside(call, name)) call.world.act('chosen_allocation');
      const sides = /^(?:zeros|ones)$/.test(name) ? (size.items ?? [size]) : [size];
      const number = sides.reduce((product, side) => product * (side.number ?? 0), 1);
      return number < 1000 ? undefined : repeated(call.receiver, number, call.world);
    },
  ),
  model(/^Array$/, 'from', (call) => {
    const length = first(call).fields?.get('length');
    if (length && isChosenAmount(length)) call.world.act('chosen_allocation');
    return undefined;
  }),
  model(BUILT_IN, 'range', ({ args }) => {
    const end = args[args.length > 1 ? 1 : 0];
    if (!end || args.length > 2) return UNKNOWN;
    return (end.number ?? 0) >= HUGE ? sized(end.number ?? 0) : handle(RANGE, end);
  }),
  model(/^itertools$/, 'permutations', ({ args, world }) => {
    if (args.length === 1 && taintOf(mix(args), 'input', 'request', 'parameter'))
      world.act('chosen_allocation');
    return undefined;
  }),
  model(/^itertools$/, 'count cycle', (call) => mix([sized(Infinity), ...call.args])),
  model(BUILT_IN, '<resolve>', ({ callee, args }) => {
    callee.items?.push(mix(args));
    return UNKNOWN;
  }),
  model(
    METHOD,
    'startswith endswith startsWith endsWith includes test',
    ({ receiver, args, world }, name) => {
      if (name === 'test' && NESTED_REPEAT.test(receiver.text)) world.act('runaway_pattern');
      const testsFolder = /^starts/.test(name) && !/^(?:-|#|http)/.test(args[0]?.text ?? '');
      if (testsFolder && taintOf(receiver, 'request', 'input')) world.act('containment_check');
      return operate('compare', [receiver, ...args], world);
    },
  ),
  model(
    /^(?:|console|sys\.stdout|process\.stdout|pprint)$/,
    'print pprint log write',
    (call, name) => {
      if (name === 'log' && call.receiver.ref !== 'console') return undefined;
      const [only] = call.args.length === 1 ? call.args : [];
      if (only?.text.includes(' ') || taintsOf(call.args).length > 0) {
        call.world.record('print', { data: only ?? mix(call.args) });
      }
      return UNKNOWN;
    },
  ),
];
