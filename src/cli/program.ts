import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { Refusal } from '../engine/base/refusal';
import { messageOf } from '../engine/protocol/text';
import { EXIT, type ExitCode, type Host } from './system/host';
import { defineScore } from './score/options';
import type { ServeOptions } from './serve/serve';
import { inert, Messages } from './system/terminal';
import { defineMcp } from './mcp/options';
import { defineDiff, defineRuling } from './approve/options';

const EXAMPLES = `
Examples:
  riskdeck                       Open the dashboard
  riskdeck score my-skill.zip    Scan a skill
  riskdeck score --help          Formats, gates and more examples`;

/** Runs `riskdeck` with the arguments that follow its name. */
export async function runCommand(args: readonly string[], host: Host): Promise<ExitCode> {
  // A failed write reaches whoever made it; unheard, the event would also end the process.
  for (const stream of [host.stdout, host.stderr]) stream.on('error', () => undefined);
  const messages = new Messages(host);
  let exitCode: ExitCode = EXIT.passed;

  const program = new Command('riskdeck')
    .description('Triage agent skills, MCP servers and dependency alerts, on this machine.')
    .version(version)
    .addHelpText('after', EXAMPLES)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => host.stdout.write(text),
      writeErr: (text) => host.stderr.write(text),
      outputError: (text, write) => write(`${inert(text)}\n`),
    });

  program
    .command('serve', { isDefault: true })
    .description('Serve the dashboard on loopback (the default command)')
    .option('--port <N>', 'Listen on this port; 0 takes any that is free', parsePort)
    .option('--no-open', 'Do not open a browser')
    .allowExcessArguments()
    .action(async (options: ServeOptions, { args: [stray] }: Command) => {
      if (stray !== undefined) {
        throw new Refusal(
          'invalid',
          `“${stray}” is not a command. To score it: riskdeck score ${stray}`,
        );
      }
      await (await import('./serve/serve')).serve(options, host);
    });

  defineScore(program.command('score'), host, async (request) => {
    exitCode = await (await import('./score/score')).score(request, host, messages);
  });

  defineDiff(program.command('diff'), async (request) => {
    exitCode = await (await import('./approve/diff')).diff(request, host, messages);
  });

  for (const [name, status] of [
    ['approve', 'approved'],
    ['reject', 'rejected'],
  ] as const) {
    defineRuling(program.command(name), status, async (request) => {
      exitCode = await (await import('./approve/approve')).approve(request, host, messages);
    });
  }

  defineMcp(program.command('mcp'), host, async (request) => {
    await (await import('./mcp/server')).serveMcp(request, host, messages);
  });

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.badInput;
    // Even a fault of ours must not exit with 1, which would read as a verdict.
    const lead = error instanceof Refusal ? '' : 'Riskdeck failed: ';
    messages.say('error', lead + messageOf(error));
    return EXIT.badInput;
  }
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a number from 0 to 65535.');
}
