import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { Refusal } from '../../engine/base/refusal';
import { isRecord } from '../../engine/base/validate';
import type { SessionState } from '../../engine/entries/session';
import {
  DAMAGED,
  decodePart,
  encodePart,
  type Head,
  join,
  partKeys,
  randomKey,
  readHead,
  split,
} from './parts';

const DATABASE = 'riskdeck';
const HEAD = 'current';
/** A second copy, since without a head no part can be placed. */
const SPARE_HEAD = 'spare';

export interface Stored {
  readonly state: SessionState;
  /** False when storage has been emptied since this tab last used it, and filled anew. */
  readonly continues: boolean;
}

function revisionOf(head: unknown): string | undefined {
  if (head === undefined) return undefined;
  return isRecord(head) && typeof head.revision === 'string' ? head.revision : 'unreadable';
}

interface Schema extends DBSchema {
  head: { key: string; value: unknown };
  parts: { key: string; value: unknown };
}

function eitherHead(current: unknown, spare: unknown): Head {
  try {
    return readHead(current);
  } catch (error) {
    const isNewer = error instanceof Refusal && error.code === 'unsupported';
    if (isNewer || spare === undefined) throw error;
    return readHead(spare);
  }
}

/** The workspace in IndexedDB. Each write is one transaction, so it is there whole or not at all. */
export class Store {
  private database: Promise<IDBPDatabase<Schema>> | undefined;
  /** Of what this tab last read or wrote. */
  private revision: string | undefined;
  private lineage: string | undefined;
  private parts: ReadonlyMap<string, object> = new Map();
  /** The keys of stored parts that must be written again. */
  private damaged = new Set<string>();

  /** Null when nothing is stored. */
  async read(): Promise<Stored | null> {
    const database = await this.open();
    const transaction = database.transaction(['head', 'parts']);
    const current = await transaction.objectStore('head').get(HEAD);
    if (current === undefined) {
      this.revision = undefined;
      return null;
    }
    const head = eitherHead(current, await transaction.objectStore('head').get(SPARE_HEAD));
    const texts = await Promise.all(
      partKeys(head).map(
        async (key) => [key, await transaction.objectStore('parts').get(key)] as const,
      ),
    );
    const values = new Map<string, unknown>();
    for (const [key, text] of texts) {
      const value = decodePart(text);
      if (value === DAMAGED) this.damaged.add(key);
      values.set(key, value === DAMAGED ? (this.parts.get(key) ?? value) : value);
    }
    const { state, losses } = join(head, values);
    // The next save writes over it, and what cannot be read today may yet be mended.
    if (losses.length > 0) await database.put('head', { head, texts }, 'damaged').catch(() => null);
    const continues = head.lineage === this.lineage;
    this.revision = revisionOf(current);
    this.lineage = head.lineage;
    this.parts = split(state, head.lineage).parts;
    return { state: { ...state, problems: state.problems.concat(losses) }, continues };
  }

  /** False, with nothing written, when storage has changed since this tab last wrote or read it. */
  async write(state: SessionState): Promise<boolean> {
    const { head, parts } = split(state, this.lineage ?? randomKey());
    const database = await this.open();
    const held = new Set(await database.getAllKeys('parts'));
    const fresh = new Map<string, string[]>();
    for (const [key, part] of parts)
      if (!held.has(key) || this.damaged.has(key)) fresh.set(key, await encodePart(part));

    const transaction = database.transaction(['head', 'parts'], 'readwrite');
    const heads = transaction.objectStore('head');
    if (revisionOf(await heads.get(HEAD)) !== this.revision) return false;
    const store = transaction.objectStore('parts');
    // The head goes in before anything is deleted, so a write that throws takes nothing with it.
    await Promise.all([
      transaction.done,
      ...Array.from(fresh, ([key, chunks]) => store.put(chunks, key)),
      heads.put(head, HEAD),
      heads.put(head, SPARE_HEAD),
      ...[...held].filter((key) => !parts.has(key)).map((key) => store.delete(key)),
    ]);
    this.revision = head.revision;
    this.lineage = head.lineage;
    this.parts = parts;
    this.damaged.clear();
    return true;
  }

  async clear(): Promise<void> {
    const transaction = (await this.open()).transaction(['head', 'parts'], 'readwrite');
    await Promise.all([
      transaction.done,
      transaction.objectStore('head').clear(),
      transaction.objectStore('parts').clear(),
    ]);
    this.revision = undefined;
    this.lineage = undefined;
    this.parts = new Map();
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => (this.database = undefined);
    try {
      return await (this.database ??= openDB<Schema>(DATABASE, 1, {
        upgrade(database) {
          database.createObjectStore('head');
          database.createObjectStore('parts');
        },
        // A later release, or the browser clearing the site's data, needs this connection closed.
        blocking: (_current, _next, { target }) => {
          if (target instanceof IDBDatabase) target.close();
          forget();
        },
        terminated: forget,
      }));
    } catch (error) {
      forget();
      throw error;
    }
  }
}
