import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../engine/common/refusal';
import { makeVisible } from '../engine/terms/text';
import { EXIT, type ExitCode, type Host } from './host';
import type { ServeOptions } from './serve/serve';

export async function runCommand(args: readonly string[], host: Host): Promise<ExitCode> {
  const program = new Command('riskdeck').version(version).exitOverride();
  program
    .command('serve', { isDefault: true })
    .option('--port <N>', 'port', parsePort)
    .option('--no-open', 'do not open a browser')
    .action(async (options: ServeOptions) => (await import('./serve/serve')).serve(options, host));
  try {
    await program.parseAsync(args, { from: 'user' });
    return EXIT.passed;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.badInput;
    host.stderr.write(`error: ${makeVisible(messageOf(error))}\n`);
    return EXIT.badInput;
  }
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}
