import type { Readable, Writable } from 'node:stream';
import type { LoadParserFile } from '../../engine/entries/inputs';
import type { ScanHelpers } from '../../engine/entries/helpers';

export type Output = Writable & { readonly isTTY?: boolean; readonly columns?: number };

/** Everything that the command takes from the process, so that tests can supply their own. */
export interface Host {
  readonly stdin: Readable;
  readonly stdout: Output;
  readonly stderr: Output;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly cwd: string;
  /** The built dashboard. */
  readonly appFolder: string;
  readonly loadParserFile: LoadParserFile;
  readonly helpers?: ScanHelpers;
  readonly openBrowser: (address: string) => void;
  /** Stops the server. The real command just ends with its process. */
  readonly signal?: AbortSignal;
}

export const EXIT = { passed: 0, gateFailed: 1, badInput: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

export function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}
