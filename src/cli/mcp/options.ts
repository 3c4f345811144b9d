import type { Command } from 'commander';
import {
  defineOnline,
  type OnlineOptions,
  onlineSettings,
  type OnlineSettings,
} from '../online/options';
import type { Host } from '../system/host';

interface Options {
  readonly workspace?: string;
  readonly project?: string;
}

export interface McpRequest extends Options {
  readonly paths: readonly string[];
  /** Null without `--online`. */
  readonly online: OnlineSettings | null;
}

export function defineMcp(
  command: Command,
  host: Host,
  run: (request: McpRequest) => Promise<void>,
): void {
  command
    .description('Serve a coding agent over MCP, on standard input and output')
    .argument('[inputs...]', 'Scanner reports, feeds, a risk context, and folders that it may scan')
    .option('--workspace <FILE>', 'Keep the agent’s records in this file, which the page can open')
    .option('--project <PATH>', 'The source folder or archive that the alerts are about');
  defineOnline(command);
  command.action((paths: string[], options: Options & OnlineOptions) =>
    run({ ...options, paths, online: onlineSettings(options, host) }),
  );
}
