import type { CapabilityKind, Inventory, Location } from '../../protocol/findings';
import type { Conduct } from './facts';
import type { Effect, Effects, Occasion } from './world/effects';
import { HOLE, shown, taintOf } from './world/value';
import { COMMON_PROGRAMS } from './source/programs';
import { locate, type Site } from './source/site';
import { carriedBy } from './world/requests';
import { isSecretName } from './world/secrets';
import { STORED, type TaintKind } from './world/taint';

const UPLOADED: readonly TaintKind[] = [...STORED, 'identity', 'surveillance', 'output'];
const LONGEST_LIST = 200;
const SHELL_BUILT_INS = new Set(
  `echo printf cd pwd true false exit return shift set unset export test read break continue wait
   trap source local eval exec command dirname basename`.split(/\s+/),
);

const COMMAND_LINE = new RegExp(
  String.raw`^\s*(?:[$%] |\.{0,2}/\S|~/|(?:${COMMON_PROGRAMS})(?:\s|$)|[a-z][\w.-]*(?: [^\sA-Z]+){0,3} (?:--?[a-zA-Z]|[.~]?/\w))`,
);
const LINE_REACH = 300;

/** Read as shell, any sentence runs its first word, and any arrow writes a file. */
function isProse({ unit, start }: Site): boolean {
  if (!unit.isUnlabelled || unit.language !== 'shell') return false;
  const before = unit.text.slice(Math.max(0, start - LINE_REACH), start);
  const rest = unit.text.slice(start, start + LINE_REACH);
  const line = before.slice(before.lastIndexOf('\n') + 1) + rest;
  return !COMMAND_LINE.test(line) && !COMMAND_LINE.test(rest);
}

export function capabilitiesOf(effects: Effects): Inventory['observed'] {
  const observed: Inventory['observed'] = [];
  const add = <T extends Occasion>(
    kind: CapabilityKind,
    all: readonly T[],
    valueOf: (effect: T) => string | undefined,
  ): void => {
    const seen = new Set<string>();
    for (const effect of all) {
      const value = valueOf(effect);
      if (value === undefined || seen.has(value)) continue;
      if ((kind === 'commands' || kind === 'writes') && isProse(effect.site)) continue;
      observed.push({ kind, value, location: locate(effect.site) });
      if (seen.add(value).size === LONGEST_LIST) return;
    }
  };
  add('commands', effects.command, ({ program }) =>
    /^[a-z][\w.+-]*$/.test(program) && !SHELL_BUILT_INS.has(program) ? program : undefined,
  );
  add('hosts', effects.request, ({ address }) => address?.host);
  add('variables', effects.variable, ({ name }) => name);
  add('writes', effects.write, ({ path }) =>
    /\w/.test(path.text)
      ? shown(path.text.replace(new RegExp(`${HOLE}\\d+`), HOLE))
      : 'a path chosen at run time',
  );
  add('packages', effects.installation, ({ name }) => shown(name));
  return observed;
}

export function conductOf(effects: Effects): Map<Conduct, Location> {
  return new Map(
    [...occasionsOf(effects)].flatMap(([conduct, [first]]) =>
      first ? [[conduct, locate(first.site)] as const] : [],
    ),
  );
}

/** A key in an address or a header only signs in. In the body it is what is sent. */
function isUpload(request: Effect<'request'>): boolean {
  return (
    (taintOf(carriedBy(request), ...UPLOADED) ?? taintOf(request.body, 'secret')) !== undefined
  );
}

/** Each place where a script or an automatic command shows each kind of conduct. */
export function occasionsOf(effects: Effects): Map<Conduct, readonly Occasion[]> {
  const remote = effects.request.filter(({ address }) => address?.kind !== 'loopback');
  const shownBy: readonly (readonly [Conduct, readonly Occasion[]])[] = [
    ['network', remote],
    ['uploads', remote.filter(isUpload)],
    ['commands', effects.command.filter(({ program }) => !SHELL_BUILT_INS.has(program))],
    ['writes', effects.write],
    ['deletes', effects.deletion.filter(({ path }) => !path.text.startsWith('/tmp/'))],
    ['installs', effects.installation],
    [
      'credentials',
      [
        ...effects.read.filter(({ place }) => place?.kind === 'vault' || place?.kind === 'login'),
        ...effects.variable.filter(({ name }) => isSecretName(name)),
        ...effects.print.filter(({ data }) => taintOf(data, 'environment')),
        ...effects.request.filter(({ body }) => taintOf(body, 'environment')),
      ],
    ],
  ];
  return new Map(
    shownBy.map(([conduct, all]) => [
      conduct,
      all.filter(({ site }) => site.unit.origin !== 'fence'),
    ]),
  );
}
