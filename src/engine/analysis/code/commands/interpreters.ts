import { decode } from '../world/encodings';
import { EMPTY, UNKNOWN, type Value, join, mix, taintOf } from '../world/value';
import type { Language } from '../../files/language';
import type { Command } from './command';
import { installPackages } from './installers';

const INLINE_CODE = new Map<Language, RegExp>([
  ['shell', /^-[a-z]{0,4}c$/],
  ['python', /^-[A-Za-z]{0,3}c$/],
  ['php', /^-r$/],
  ['powershell', /^-c(?:ommand)?$/i],
  ['batch', /^\/[ck]$/i],
]);

/** `bash -c …`, `python file`, `… | node`: finds the code that an interpreter is given. */
export function interpret(command: Command, language: Language): Value {
  const { args, input, world } = command;
  const inline = INLINE_CODE.get(language) ?? /^(?:-[a-z]{0,3}[ep]|--eval|eval)$/;
  const windows = language === 'powershell' || language === 'batch';
  let interactive = false;
  for (const [index, arg] of args.entries()) {
    const { text } = arg;
    const rest = (): Value[] => args.slice(index + 1);
    if (inline.test(text)) {
      const code = windows ? join(rest(), ' ') : (args[index + 1] ?? UNKNOWN);
      const output = world.execute(code, language);
      return language === 'shell' ? output : mix([input, output]);
    }
    if (language === 'powershell' && /^-e(?:c|n[a-z]*)?$/i.test(text)) {
      return world.execute(decode(args[index + 1] ?? UNKNOWN, 'base64', world), language);
    }
    if (text.startsWith('-m') && language === 'python') {
      if (args[index + 1]?.text === 'pip') installPackages({ ...command, args: rest().slice(1) });
      return mix([input]);
    }
    if (text === '-' || text === '-s' || text === '/dev/stdin') break;
    interactive ||= text === '-i';
    const optionValue = windows && !/\.\w+$/.test(text) && args[index - 1]?.text.startsWith('-');
    if (!text.startsWith('-') && text !== 'run' && !optionValue) {
      if (/^https?:/.test(text)) return world.execute(world.request(arg), language);
      return (
        world.executeFile(arg, rest(), language) ?? world.source('output', 'a script’s output')
      );
    }
  }
  const takesInput = args.length === 0 || interactive || input !== EMPTY;
  const output = input === EMPTY ? UNKNOWN : world.execute(input, language);
  // A shell that takes its commands from elsewhere answers to whoever gives them.
  const remote =
    language === 'shell' && takesInput && !/\w/.test(input.text) && !taintOf(input, 'download');
  return remote ? mix([output, world.source('shell', 'a shell', 'Starts a shell')]) : output;
}
