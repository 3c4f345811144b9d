import { rmSync } from 'node:fs';
import { access, constants, mkdir, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

export interface Replacement {
  readonly path: string;
  readonly content: Parameters<typeof writeFile>[1];
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Writes each file beside its place, and moves them in only once all are whole. A failure or an
 * interruption leaves the earlier files as they were.
 */
export async function replaceFiles(
  files: Iterable<Replacement> | AsyncIterable<Replacement>,
): Promise<void> {
  const drafts = new Map<string, string>();
  const discard = (): void => {
    for (const signal of SIGNALS) process.off(signal, interrupted);
    for (const draft of drafts.keys()) rmSync(draft, { force: true });
  };
  const interrupted = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupted);
  try {
    for await (const { path, content } of files) {
      const earlier = await stat(path).catch(() => null);
      // A pipe or a device cannot be replaced, and holds nothing to lose.
      if (earlier && !earlier.isFile()) {
        await writeFile(path, content);
        continue;
      }
      if (earlier) await access(path, constants.W_OK);
      const place = earlier ? await realpath(path) : path;
      const draft = join(
        dirname(place),
        `.${basename(place).slice(0, 60)}.${process.pid}-${drafts.size}.partial`,
      );
      await mkdir(dirname(place), { recursive: true });
      drafts.set(draft, place);
      await writeFile(draft, content, { mode: earlier?.mode, flush: true });
    }
    for (const [draft, place] of drafts) await rename(draft, place);
  } finally {
    discard();
  }
}
