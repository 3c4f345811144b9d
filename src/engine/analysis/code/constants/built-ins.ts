import { HOLE } from '../world/value';
import type { Resolver } from './resolver';
import {
  type Foreign,
  NO_ARGUMENTS,
  type Shape,
  type Term,
  UNTOLD,
  asText,
  entry,
  joinTexts,
  plainText,
} from './shapes';

type BuiltIn = (call: Foreign, subject: Shape, resolver: Resolver) => Shape | undefined;

const first = ({ args }: Foreign): Shape => args[0]?.() ?? UNTOLD;
const list = (items: readonly Term[], open = false): Shape => ({ kind: 'list', items, open });
const reworded =
  (change: (text: string) => string): BuiltIn =>
  (_, subject) =>
    subject.kind === 'text' ? { ...subject, text: change(subject.text) } : undefined;

function flattened(items: readonly Term[], resolver: Resolver): Shape {
  const parts = items.map((item) => {
    const shape = item();
    return shape.kind === 'list' || shape.kind === 'unknown'
      ? resolver.itemsOf(shape)
      : { items: [item], open: false };
  });
  return list(
    parts.flatMap((part) => part.items),
    parts.some(({ open }) => open),
  );
}

const mapped: BuiltIn = (call, subject, resolver) => {
  if (subject.kind !== 'list') return undefined;
  const callback = first(call);
  const items = subject.items.map(
    (item) => () => resolver.apply(callback, { ...NO_ARGUMENTS, args: [item] }),
  );
  return call.name === 'map' ? list(items, subject.open) : flattened(items, resolver);
};

const filled: BuiltIn = (call, subject) => {
  if (subject.kind !== 'text') return undefined;
  const values = call.args.slice(call.name === 'Sprintf' ? 1 : 0);
  const pieces = subject.text.split(call.name === 'Sprintf' ? /%([svdq])/ : /\{(\w{0,40})\}/);
  return joinTexts(
    pieces.map((text, index) =>
      index % 2 === 0
        ? { ...subject, text }
        : ((call.named.get(text) ?? values[index >> 1])?.() ?? UNTOLD),
    ),
  );
};

/** The subject is the receiver of a method, or else the first argument. */
const BUILT_INS: readonly (readonly [names: string, run: BuiltIn])[] = [
  [
    'filter sort toSorted slice copy bind freeze from list tuple sorted set Set partial staticmethod resolve str string String __importDefault __importStar __toESM',
    (_, subject) => (subject.kind === 'foreign' ? undefined : subject),
  ],
  ['cast', ({ args }) => args[1]?.()],
  ['map flatMap', mapped],
  [
    'flat',
    (_, subject, resolver) =>
      subject.kind === 'list' ? flattened(subject.items, resolver) : undefined,
  ],
  [
    'concat',
    ({ args }, subject, resolver) =>
      subject.kind === 'list' ? flattened([() => subject, ...args], resolver) : undefined,
  ],
  [
    'values keys entries items',
    ({ name }, subject, resolver) => {
      const entries = resolver.entriesOf(subject);
      if (!entries) return subject.kind === 'list' ? subject : undefined;
      return list(
        entries.map(({ key, value }) =>
          name === 'values' ? value : name === 'keys' ? key : () => list([key, value]),
        ),
      );
    },
  ],
  [
    'Map dict assign',
    ({ args, named }, _, resolver) => ({
      kind: 'record',
      entries: [
        ...args.flatMap((arg) => resolver.entriesOf(arg()) ?? []),
        ...[...named].map(([name, value]) => entry(name, value)),
      ],
    }),
  ],
  [
    'get pop getattr',
    ({ name, args }, subject, resolver) => {
      const [key, fallback] = args.slice(name === 'getattr' ? 1 : 0);
      if (subject.kind === 'foreign' || subject.kind === 'text') return undefined;
      const found = resolver.member(subject, asText(key?.() ?? UNTOLD)?.text ?? HOLE);
      return found.kind === 'unknown' ? (fallback?.() ?? found) : found;
    },
  ],
  [
    'join Join',
    (call, subject) => {
      const other = call.args.at(-1)?.() ?? plainText(',');
      const [items, separator] = subject.kind === 'list' ? [subject, other] : [other, subject];
      return items.kind === 'list'
        ? joinTexts(
            items.items.map((item) => item()),
            asText(separator)?.text,
          )
        : undefined;
    },
  ],
  ['format Sprintf', filled],
  ['lower toLowerCase ToLower', reworded((text) => text.toLowerCase())],
  ['strip trim TrimSpace', reworded((text) => text.trim())],
  [
    'replace replaceAll',
    (call, subject, resolver) => {
      const [from, to] = call.args.map((arg) => asText(arg())?.text);
      if (from === undefined || to === undefined || to.length > 200) return undefined;
      return reworded((text) =>
        text
          .split(from.replace(/^\/(.+)\/g?$/, '$1'))
          .join(to)
          .slice(0, text.length + 2000),
      )(call, subject, resolver);
    },
  ],
  ['getdoc', (_, subject, resolver) => resolver.member(subject, '__doc__')],
];

const BY_NAME = new Map(
  BUILT_INS.flatMap(([names, run]) => names.split(' ').map((name) => [name, run] as const)),
);

/** What the languages' own functions make of constants. Any other call stands for itself. */
export function callBuiltIn(call: Foreign, resolver: Resolver): Shape {
  const run = BY_NAME.get(call.name);
  if (!run) return call;
  const { receiver } = call;
  const isMethod = receiver !== undefined && (receiver.kind !== 'foreign' || receiver.called);
  return run(call, isMethod ? receiver : first(call), resolver) ?? call;
}
