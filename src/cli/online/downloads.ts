import * as z from 'zod';
import { utcDay } from '../../engine/base/days';
import { messageOf } from '../../engine/protocol/text';
import {
  type AlertsFacts,
  type AliasRecord,
  aliasRecordSchema,
  downloadEpss,
  downloadKev,
  type EpssScores,
  epssScoresSchema,
  type KevCatalogue,
  kevCatalogueSchema,
  lookUpDependencies,
  lookUpEpss,
  type OnlineOptions,
  resolveAliases,
} from '../../engine/entries/online';
import type { PinnedDependency } from '../../engine/protocol/findings';
import { type Problem, warning } from '../../engine/protocol/problem';
import { disclosure, type OptIn, type Service } from '../../engine/protocol/services';
import { describeFileError } from '../system/disk';
import type { Messages } from '../system/terminal';
import { CacheFile } from './cache';

/** The online services behind a disk cache. A failure becomes a problem, never an exception. */
export class Downloads {
  readonly problems: Problem[] = [];
  readonly #disclosed = new Set<OptIn>();

  constructor(
    private readonly options: OnlineOptions,
    private readonly cacheFolder: string,
    private readonly messages: Messages,
  ) {}

  kev(): Promise<KevCatalogue | null> {
    return this.#feed('kev', kevCatalogueSchema, downloadKev, 'error');
  }

  /** Only a warning when it fails, because `epssFor` can still stand in. */
  epss(): Promise<EpssScores | null> {
    return this.#feed('epss', epssScoresSchema, downloadEpss, 'warning');
  }

  async epssFor(cves: readonly string[]): Promise<EpssScores | null> {
    const reply = await this.#ask('first', 'first', 'error', () => lookUpEpss(cves, this.options));
    if (reply?.problem) this.#report('first', 'warning', reply.problem);
    return reply?.scores ?? null;
  }

  async aliases(ids: readonly string[]): Promise<AliasRecord[]> {
    const cache = this.#cache('osv', z.array(aliasRecordSchema));
    const cached = await cache.read();
    const fresh = cached?.isFresh ? cached : undefined;
    const records = new Map(cached?.data.map((record) => [record.id, record]));
    const wanted = fresh ? ids.filter((id) => !records.has(id)) : ids;
    if (wanted.length > 0) {
      const level = wanted.every((id) => records.has(id)) ? 'warning' : 'error';
      const reply = await this.#ask('aliases', 'osv', level, () =>
        resolveAliases(wanted, this.options),
      );
      if (reply?.problem) this.#report('osv', 'warning', reply.problem);
      for (const record of reply?.aliases ?? []) records.set(record.id, record);
      // The file keeps the age of its oldest record.
      if (reply)
        await this.#keep(cache, [...(fresh?.data ?? []), ...reply.aliases], fresh?.savedAt);
    }
    return ids.flatMap((id) => records.get(id) ?? []);
  }

  dependencies(name: string, pinned: readonly PinnedDependency[]): Promise<AlertsFacts | null> {
    return this.#ask('dependencies', 'osv', 'error', () =>
      lookUpDependencies(name, pinned, this.options),
    );
  }

  async #feed<T>(
    service: Service,
    schema: z.ZodType<T>,
    download: (options: OnlineOptions, held: T | null) => Promise<T>,
    levelWithoutCopy: Problem['level'],
  ): Promise<T | null> {
    const cache = this.#cache(service, schema);
    const cached = await cache.read();
    if (cached?.isFresh) return cached.data;
    const level = cached ? 'warning' : levelWithoutCopy;
    const data = await this.#ask('feeds', service, level, () =>
      download(this.options, cached?.data ?? null),
    );
    if (data !== null) await this.#keep(cache, data);
    else if (cached) {
      const day = utcDay(cached.savedAt);
      this.#report(service, 'warning', `Using the copy downloaded on ${day}.`);
    }
    return data ?? cached?.data ?? null;
  }

  async #ask<T>(
    optIn: OptIn,
    service: Service,
    level: Problem['level'],
    request: () => Promise<T>,
  ): Promise<T | null> {
    if (!this.#disclosed.has(optIn)) {
      this.#disclosed.add(optIn);
      this.messages.say('note', disclosure(optIn, this.options.addresses));
    }
    try {
      return await request();
    } catch (error) {
      this.#report(service, level, messageOf(error));
      return null;
    }
  }

  #cache<T>(service: Service, schema: z.ZodType<T>): CacheFile<T> {
    return new CacheFile(this.cacheFolder, service, this.options.addresses[service], schema);
  }

  async #keep<T>(cache: CacheFile<T>, data: T, savedAt?: number): Promise<void> {
    await cache.write(data, savedAt).catch((error: unknown) => {
      const message = `The download could not be kept. ${describeFileError(error)}`;
      this.problems.push(warning(this.cacheFolder, message));
    });
  }

  #report(service: Service, level: Problem['level'], message: string): void {
    this.problems.push({ source: this.options.addresses[service], level, message });
  }
}
