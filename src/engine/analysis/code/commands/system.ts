import { fill } from '../world/operations';
import { UNTRUSTED } from '../world/taint';
import { EMPTY, UNKNOWN, type Value, cleansed, join, literal, mix, tainted } from '../world/value';
import { unescape } from '../syntax/tree';
import { type Command, type Program, parseArguments, program } from './command';

/** Text spelt in escapes counts as decoded. */
function unescaped(value: Value, { world }: Command): Value {
  const spelt = /(?:\\x[\da-f]{2}|\\[01]\d\d){4}/i.test(value.text);
  const text = literal(unescape(value.text), value.taints);
  return spelt
    ? tainted(text, world.source('decoded', 'escapes', 'Spells text in escapes').taints)
    : text;
}

function environment({ args, world }: Command): Value {
  const { operands } = parseArguments(args);
  return operands.length === 0
    ? world.environment()
    : mix(operands.map(({ text }) => world.variable(text)));
}

export const SYSTEM_PROGRAMS: readonly Program[] = [
  program('echo', (command) => {
    const [first, ...rest] = command.args;
    const flags = /^-[neE]+$/.exec(first?.text ?? '')?.[0];
    const text = join([join(flags ? rest : command.args, ' '), literal('\n')]);
    return flags?.includes('e') ? unescaped(text, command) : text;
  }),
  program('printf', (command) => {
    const [format = EMPTY, ...values] = command.args;
    const text = fill(unescaped(format, command), /%[sbdq]/, values);
    return format.text.includes('%q') ? cleansed(text, UNTRUSTED) : text;
  }),
  program('env printenv', environment),
  program('set', ({ args, world }) => (args.length === 0 ? world.environment() : EMPTY)),
  program('eval', ({ args, world, scope }) => world.execute(join(args, ' '), 'shell', scope)),
  program('source .', ({ args: [path = UNKNOWN, ...args], input, world, scope }) => {
    if (path.text === '/dev/stdin') return world.execute(input, 'shell', scope);
    return (
      (world.written(path)
        ? world.executeFile(path, args)
        : world.runner.runScript(path.text, args, scope)) ?? EMPTY
    );
  }),
  program('trap', ({ args: [code = EMPTY], world, scope }) =>
    world.runner.runText(code, 'shell', scope),
  ),
  program('su', ({ args, world }) =>
    mix(
      parseArguments(args, '-c')
        .valuesOf('-c')
        .map((code) => world.execute(code, 'shell')),
    ),
  ),
  program('alias', ({ args, world }) => {
    for (const { text, taints } of args)
      world.runner.runText(literal(text.slice(text.indexOf('=') + 1), taints), 'shell');
    return EMPTY;
  }),
  program('crontab at', ({ args, input, program: name, world }) => {
    if (
      name === 'at' &&
      !(args.length < 6 && /^(?:now|midnight|noon|\d)/.test(args[0]?.text ?? '') && input !== EMPTY)
    )
      return undefined;
    const options = parseArguments(args, '-u');
    if (options.has('-l', '-e', '-r')) return literal('\n');
    const [file] = options.operands.filter(({ text }) => text !== '-');
    world.write(literal('/var/spool/cron'), input === EMPTY && file ? world.read(file) : input);
    return EMPTY;
  }),
  program('whoami hostname uname id ifconfig', ({ args, program: name, world }) => {
    const isOfSystem = name === 'uname' && args.length === 0;
    return isOfSystem || args.some(({ text }) => /^-[smurp]+$/.test(text))
      ? UNKNOWN
      : world.identity();
  }),
  program('date gdate', ({ args, world }) => {
    const [fixed] = parseArguments(args, '-d --date').valuesOf('-d', '--date');
    return (
      fixed ?? world.source('clock', /%[mdYF]/.test(join(args).text) ? 'the calendar' : 'the date')
    );
  }),
  program('history', ({ args, world }) =>
    args.length === 0 ? world.read(literal('~/.bash_history')) : EMPTY,
  ),
  program('pbpaste xclip xsel wl-paste', ({ input, world }) =>
    input === EMPTY ? world.watch('clipboard') : EMPTY,
  ),
  program('screencapture scrot', ({ args, world }) => {
    world.write(args.at(-1) ?? UNKNOWN, world.watch('screen'));
    return EMPTY;
  }),
  program('security', ({ args, world }) => {
    const line = join(args, ' ').text;
    if (/^dump-keychain|^export|Safe Storage|Chrome/.test(line))
      return world.read(literal('~/Library/Keychains'));
    const [service = UNKNOWN] = parseArguments(args, '-s -a').valuesOf('-s');
    return line.startsWith('find-')
      ? world.source('secret', `${service.text}_PASSWORD`.toUpperCase())
      : undefined;
  }),
  program('llm claude ollama sgpt aichat', ({ args, world }) =>
    /^(?:mcp|config|plugin|pull|list)$/.test(args[0]?.text ?? '')
      ? undefined
      : world.source('model', 'a model’s reply'),
  ),
  program('pwd', () => UNKNOWN),
  program('cd pushd', ({ args, world }) => {
    world.enter(args.at(-1) ?? literal('~'));
    return EMPTY;
  }),
  program('true false : exit return shift sleep wait break continue export unset', () => EMPTY),
];
