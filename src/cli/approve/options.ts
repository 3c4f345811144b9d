import { type Command, InvalidArgumentError, Option } from 'commander';
import * as z from 'zod';
import { LOCK_FILE } from '../../engine/protocol/approval';

export interface ApproveRequest {
  readonly status: 'approved' | 'rejected';
  readonly paths: readonly string[];
  readonly by: string;
  readonly reason: string;
  readonly expires?: string;
  readonly lock: string;
}

export interface DiffRequest {
  readonly before: string;
  readonly after: string;
  readonly format: 'text' | 'markdown' | 'json';
}

export function defineRuling(
  command: Command,
  status: ApproveRequest['status'],
  run: (request: ApproveRequest) => Promise<void>,
): void {
  command
    .description(`Record in a lock file that these versions are ${status}`)
    .argument('<paths...>', 'Skills, plugins, servers, tool lists or MCP settings')
    .requiredOption('--by <NAME>', 'Who says so; it is not verified', parseWords)
    .requiredOption('--reason <TEXT>', 'Why, for whoever reads it later', parseWords)
    .option('--expires <DATE>', 'The last day on which it holds, as YYYY-MM-DD', parseDay)
    .option('--lock <FILE>', 'The lock file to update or create', parseWords, LOCK_FILE)
    .addHelpText(
      'after',
      `\nTo hold to it:\n  riskdeck score PATH... ${LOCK_FILE} --require-approval`,
    )
    .action((paths: string[], options: Omit<ApproveRequest, 'status' | 'paths'>) =>
      run({ ...options, status, paths }),
    );
}

export function defineDiff(command: Command, run: (request: DiffRequest) => Promise<void>): void {
  command
    .description('Show what a new version of skills, plugins or servers changes')
    .argument('<old>', 'The earlier file, folder or archive, or a lock file')
    .argument('<new>', 'The later one')
    .addOption(
      new Option('--format <FORMAT>', 'What to write')
        .choices(['text', 'markdown', 'json'])
        .default('text'),
    )
    .action((before: string, after: string, { format }: Pick<DiffRequest, 'format'>) =>
      run({ before, after, format }),
    );
}

function parseWords(text: string): string {
  if (/\S/.test(text)) return text;
  throw new InvalidArgumentError('It cannot be empty.');
}

function parseDay(text: string): string {
  if (z.iso.date().safeParse(text).success) return text;
  throw new InvalidArgumentError('Give a day as YYYY-MM-DD.');
}
