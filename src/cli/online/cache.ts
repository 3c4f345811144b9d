import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import { fingerprint } from '../../engine/base/hash';
import type { Host } from '../system/host';
import { replaceFiles } from '../system/replace';

const FRESH_MILLISECONDS = 12 * 60 * 60 * 1000;

export interface Cached<T> {
  readonly data: T;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly isFresh: boolean;
}

export function usualCacheFolder(env: Host['env']): string {
  return join(env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), '.cache'), 'riskdeck');
}

/** One download kept on disk. Each address has its own, so a mirror never answers for another. */
export class CacheFile<T> {
  readonly #path: string;

  constructor(
    folder: string,
    name: string,
    address: string,
    private readonly schema: z.ZodType<T>,
  ) {
    this.#path = join(folder, `${name}-${fingerprint(address)}.json`);
  }

  /** Null when there is no copy or it is damaged. */
  async read(): Promise<Cached<T> | null> {
    try {
      const stored: unknown = JSON.parse(await readFile(this.#path, 'utf8'));
      const { savedAt, data } = z.object({ savedAt: z.number(), data: this.schema }).parse(stored);
      const age = Date.now() - savedAt;
      return { data, savedAt, isFresh: age >= 0 && age < FRESH_MILLISECONDS };
    } catch {
      return null;
    }
  }

  write(data: T, savedAt = Date.now()): Promise<void> {
    return replaceFiles([{ path: this.#path, content: JSON.stringify({ savedAt, data }) }]);
  }
}
