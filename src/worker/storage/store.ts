import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { isRecord } from '../../engine/base/validate';
import { encodePart, type Head, join, partKeys, readHead, split, type State } from './parts';

const DATABASE = 'riskdeck';
const HEAD = 'current';

interface Schema extends DBSchema {
  head: { key: string; value: unknown };
  parts: { key: string; value: unknown };
}

/** The workspace in IndexedDB. Each write is one transaction, so it is there whole or not at all. */
export class Store {
  private database: Promise<IDBPDatabase<Schema>> | undefined;
  /** What this tab last read or wrote. */
  private head: Head | undefined;

  /** Null when nothing is stored. */
  async read(): Promise<State | null> {
    const transaction = (await this.open()).transaction(['head', 'parts']);
    const stored = await transaction.objectStore('head').get(HEAD);
    const head = stored === undefined ? undefined : readHead(stored);
    const parts = await Promise.all(
      partKeys(head).map(
        async (key) => [key, await transaction.objectStore('parts').get(key)] as const,
      ),
    );
    const state = head ? join(head, new Map(parts)) : null;
    this.head = head;
    return state;
  }

  /** False, with nothing written, when another tab has written since this one last did or read. */
  async write(state: State): Promise<boolean> {
    const { head, parts } = split(state);
    const held = new Set(partKeys(this.head));
    const fresh = new Map<string, string[]>();
    for (const [key, part] of parts) if (!held.has(key)) fresh.set(key, await encodePart(part));

    const transaction = (await this.open()).transaction(['head', 'parts'], 'readwrite');
    const stored = await transaction.objectStore('head').get(HEAD);
    const isOurs = this.head
      ? isRecord(stored) && stored.revision === this.head.revision
      : stored === undefined;
    if (!isOurs) return false;
    const store = transaction.objectStore('parts');
    // The head goes in before anything is deleted, so a write that throws takes nothing with it.
    await Promise.all([
      transaction.done,
      ...Array.from(fresh, ([key, chunks]) => store.put(chunks, key)),
      transaction.objectStore('head').put(head, HEAD),
      ...[...held].filter((key) => !parts.has(key)).map((key) => store.delete(key)),
    ]);
    this.head = head;
    return true;
  }

  async clear(): Promise<void> {
    const transaction = (await this.open()).transaction(['head', 'parts'], 'readwrite');
    await Promise.all([
      transaction.done,
      transaction.objectStore('head').clear(),
      transaction.objectStore('parts').clear(),
    ]);
    this.head = undefined;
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
