import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { Refusal } from '../../engine/base/refusal';
import type { OutputFile } from '../../engine/entries/outputs';
import { describeFileError } from '../system/disk';
import { errorCode, type Host } from '../system/host';
import { type Replacement, replaceFiles } from '../system/replace';

type Chunks = Iterable<string> | AsyncIterable<string>;

/** Refuses, before any long work, an output that would overwrite what it should not. */
export function checkOutput(output: string, paths: readonly string[], host: Host): void {
  // An unset shell variable must not put a site's files into the working directory.
  if (output === '') throw new Refusal('invalid', '--output is empty. Give it a path.');
  const identity = (path: string): string | undefined => {
    try {
      const stats = statSync(resolve(host.cwd, path), { bigint: true });
      return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
    } catch {
      return undefined;
    }
  };
  const target = identity(output);
  if (target !== undefined && paths.some((path) => identity(path) === target)) {
    throw new Refusal('not_allowed', `${output} is also an input. Choose another --output.`);
  }
}

/** Writes to standard output. A reader that has had enough, such as `head`, is no failure. */
export async function writeToStream(chunks: Chunks, stream: Writable): Promise<void> {
  try {
    for await (const chunk of chunks) await write(stream, chunk);
  } catch (error) {
    if (errorCode(error) !== 'EPIPE') explain('standard output')(error);
  }
}

export function writeToFile(content: Chunks, path: string, host: Host): Promise<void> {
  return replaceFiles([{ path: resolve(host.cwd, path), content }]).catch(explain(path));
}

export async function writeToFolder(
  files: AsyncIterable<OutputFile>,
  path: string,
  host: Host,
): Promise<void> {
  async function* placed(): AsyncIterable<Replacement> {
    for await (const file of files)
      yield { path: resolve(host.cwd, path, file.path), content: file.bytes };
  }
  await replaceFiles(placed()).catch(explain(path));
}

/** Waits until the chunk has gone, so that output of any size holds one chunk in memory. */
function write(stream: Writable, chunk: string): Promise<void> {
  return new Promise((resolve, reject) => {
    stream.write(chunk, (error) => (error ? reject(error) : resolve()));
  });
}

function explain(target: string): (error: unknown) => never {
  return (error) => {
    if (error instanceof Refusal || errorCode(error) === undefined) throw error;
    throw new Refusal('not_allowed', `Cannot write to ${target}. ${describeFileError(error)}`);
  };
}
