import { InvalidArgumentError, Option, type Command } from 'commander';
import { EXPORTS } from '../../engine/entries/outputs';
import { POLICY_FLAGS } from '../../engine/entries/policy';
import {
  defineOnline,
  type OnlineOptions,
  onlineSettings,
  type OnlineSettings,
} from '../online/options';
import type { Host } from '../system/host';

type GateFlag = readonly [flag: string, value?: string];

interface Options {
  readonly format: string;
  readonly output?: string;
  readonly top: number;
  /** False with `--no-code`. */
  readonly code: boolean;
  readonly policy?: string;
  readonly project?: string;
}

export interface ScoreRequest extends Options {
  readonly paths: readonly string[];
  /** In the order typed. */
  readonly gateFlags: readonly GateFlag[];
  /** Null without `--online`. */
  readonly online: OnlineSettings | null;
}

export const USUAL_POLICY_PATH = '.mcts/policy.yaml';

const FORMATS = [{ id: 'text', purpose: 'A report to read in a terminal' }, ...EXPORTS];

const AFTERWORD = `
Formats:
${FORMATS.map(({ id, purpose }) => `  ${id.padEnd(12)}${purpose}`).join('\n')}

Exit codes:
  0  No gate failed
  1  A gate failed
  2  Wrong usage or an unreadable input; readable inputs are scored all the same

Examples:
  riskdeck score my-skill.zip --max-skill-score 20
  riskdeck score .claude/skills .mcp.json riskdeck.lock.json --require-approval
  riskdeck score mcts-report.json --min-score 70 --fail-on-critical
  riskdeck score trivy.json risk-context.yaml --online --fail-on-bucket FIX_TODAY
  npm audit --json | riskdeck score - --online --format markdown
  riskdeck score audit.json --project . --format openvex
  riskdeck score new.json team.riskdeck.json --format sarif --output out.sarif
  riskdeck score reports/ --format html --output triage.html`;

export function defineScore(
  command: Command,
  host: Host,
  run: (request: ScoreRequest) => Promise<void>,
): void {
  command
    .description('Score skills, reports and alerts, and apply gates')
    .argument(
      '<inputs...>',
      'Files, folders, or - for standard input. Feeds, risk contexts, VEX, baselines, lock files and saved workspaces are simply more files.',
    )
    .addHelpText('after', AFTERWORD)
    .addOption(
      new Option('--format <FORMAT>', 'What to write')
        .choices(FORMATS.map(({ id }) => id))
        .default('text'),
    )
    .option('--output <PATH>', 'Write to this file, or for a site to this folder')
    .option('--project <PATH>', 'The source folder or archive that the alerts are about')
    .option('--top <N>', 'Rows of each list in the text report, or “all”', parseTop, 10)
    .option('--no-code', 'Keep every line of code out of html or site; use it for a public site');

  const gateFlags: GateFlag[] = [];
  command
    .optionsGroup('Gates:')
    .option('--policy <PATH>', `A policy file (default: ${USUAL_POLICY_PATH}, if it exists)`);
  for (const { flag, argument, help } of POLICY_FLAGS) {
    command
      .option(argument === null ? flag : `${flag} <${argument}>`, help)
      .on(`option:${flag.slice(2)}`, (value?: string) => gateFlags.push([flag, value]));
  }

  defineOnline(command);
  command.action((paths: string[], options: Options & OnlineOptions) =>
    run({ ...options, paths, gateFlags, online: onlineSettings(options, host) }),
  );
}

function parseTop(text: string): number {
  if (text === 'all') return Infinity;
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number or “all”.');
}
