import { without } from '../world/taint';
import {
  EMPTY,
  HOLE,
  type Scope,
  Value,
  cleansed,
  mix,
  opaque,
  taintOf,
  taintsOf,
} from '../world/value';
import type { World } from '../world/world';
import { noteAssignment } from '../world/attributes';
import { languageOfProgram } from '../../files/language';
import { baseName } from '../../files/paths';
import { FILE_PROGRAMS } from './files';
import { INSTALLERS } from './installers';
import { interpret } from './interpreters';
import { NETWORK_PROGRAMS } from './network';
import { SYSTEM_PROGRAMS } from './system';

const PROGRAMS = new Map(
  [FILE_PROGRAMS, NETWORK_PROGRAMS, SYSTEM_PROGRAMS, INSTALLERS]
    .flat()
    .flatMap(({ names, run }) => names.map((name) => [name, run] as const)),
);

/** Programs that start another, with their options that take a value. */
const WRAPPERS = new Map([
  ['sudo', /^-[ugpC]$/],
  ['doas', /^-u$/],
  ['env', /^-[uC]$/],
  ['timeout', /^-[sk]$/],
  ['nice', /^-n$/],
  ['xargs', /^-[InPLd]$/],
  ...['nohup', 'setsid', 'exec', 'time', 'command', 'builtin', 'stdbuf', 'busybox', 'torsocks'].map(
    (name) => [name, /^$/] as const,
  ),
]);
const LONGEST_LINE = 4000;

function nameOf(word: Value | undefined): string {
  if (word && /^[a-z\d-]{1,40}$/.test(word.text)) return word.text;
  return baseName(word?.text.slice(-200).replaceAll('\\', '/') ?? '')
    .toLowerCase()
    .replace(/\.exe$/, '');
}

/** Records a command and what it does, and returns what it prints. */
export function runCommand(
  words: readonly Value[],
  given: Value,
  world: World,
  scope?: Scope,
): Value {
  const wrappers: string[] = [];
  let start = 0;
  for (let valued; (valued = WRAPPERS.get(nameOf(words[start])));) {
    let next = start + 1;
    for (let word; (word = words[next]) && /^(?:-|\w+=|\d+[smh]?$)/.test(word.text); next++) {
      const [name = '', value = ''] = word.text.split('=', 2);
      noteAssignment(name, new Value(value), world);
      if (word.text === '-S') wrappers.push('sudo -S');
      if (valued.test(word.text)) next++;
    }
    if (next >= words.length || /^-[vV]$/.test(words[start + 1]?.text ?? '')) break;
    wrappers.push(nameOf(words[start]));
    start = next;
  }
  const first = words[start];
  if (!first || first.text === '') return EMPTY;
  const program = nameOf(first);
  const fed = wrappers.includes('xargs');
  const own = words.slice(start + 1);
  const args = fed ? [...own.filter(({ text }) => text !== '{}'), given] : own;
  const input = fed ? EMPTY : given;
  const line = [program, ...args.map(({ text }) => text.slice(0, LONGEST_LINE))]
    .join(' ')
    .slice(0, LONGEST_LINE);
  world.record('command', { program, args, line, input, wrappers });

  const command = { program, args, input, world, scope };
  const language = program === 'uv' ? undefined : languageOfProgram(program);
  const known = language ? interpret(command, language) : PROGRAMS.get(program)?.(command);
  if (known) return known;
  // The words themselves came from somewhere, as in `$(curl …)` on a line of its own.
  if (
    taintOf(first, 'decoded') ??
    (first.text === HOLE && taintOf(first, 'download', 'connection', 'model', 'request'))
  ) {
    world.record('execution', { code: first, how: 'shell' });
  }
  const output =
    first.text.includes('/') || first.text === HOLE || program.includes('.')
      ? world.executeFile(first, args)
      : undefined;
  // A program is handed secrets in order to use them, and seldom prints them.
  const passed = without(taintsOf(args), ['secret', 'place', 'address', 'input', 'parameter']);
  return (
    output ??
    mix([
      cleansed(input, ['stream']),
      opaque(passed),
      world.source('output', `the output of ${program}`),
    ])
  );
}
