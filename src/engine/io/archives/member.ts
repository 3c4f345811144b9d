import { inMebibytes, LIMITS } from '../../base/limits';
import { Refusal } from '../../base/refusal';
import { formatCount } from '../../protocol/text';

export interface InputFile {
  /** As given for a lone file; relative to its folder for a folder's member. */
  readonly path: string;
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
  readonly executableBit?: boolean;
  /** Set for a symbolic link, which is never followed. */
  readonly linkTarget?: string;
}

/** A file of a folder or archive. Its `read` rejects with a `Refusal` if the content is lost. */
export type Member = InputFile & {
  /** The name as stored pointed outside the archive, or an earlier entry had the same name. */
  readonly anomaly?: 'escaping_path' | 'duplicate_path';
  /** Left out of the digest: it is inside a file that counts, or it is not the package's own. */
  readonly uncounted?: boolean;
};

/** A file whose content is at hand. */
export function fileOfBytes(path: string, bytes: Uint8Array): InputFile {
  return { path, size: bytes.length, read: () => Promise.resolve(bytes) };
}

/** What one archive may still expand to, the archives inside it included. */
export class Budget {
  #bytes: number = LIMITS.archiveBytes;
  #entries: number = LIMITS.archiveEntries;

  /** Once this is true the whole archive is refused, not just the member that overdrew. */
  get isOverdrawn(): boolean {
    return this.#bytes < 0 || this.#entries < 0;
  }

  spendBytes(count: number): void {
    this.#bytes -= count;
    if (this.#bytes < 0)
      throw overLimit(`expands to more than ${inMebibytes(LIMITS.archiveBytes)}`);
  }

  spendEntry(): void {
    if (--this.#entries < 0) {
      throw overLimit(`has more than ${formatCount(LIMITS.archiveEntries)} entries`);
    }
  }
}

function overLimit(excess: string): Refusal {
  return new Refusal(
    'limit',
    `This archive ${excess}, which is the limit. If you trust it, unpack it and add the part that you need.`,
  );
}

/** Gives each member a plain relative path, and marks names that would escape or overwrite. */
export function normalisePaths(members: readonly Member[]): Member[] {
  const seen = new Set<string>();
  return members.map((member): Member => {
    const stored = member.path.replaceAll('\\', '/');
    const segments = stored.split('/').filter((segment) => segment !== '' && segment !== '.');
    const path = segments.join('/');
    if (/^(?:\/|[a-z]:\/)/i.test(stored) || segments.includes('..')) {
      const root = stored.startsWith('/') ? '/' : '';
      return { ...member, path: root + path, anomaly: 'escaping_path' };
    }
    // Windows and macOS would unpack names that differ only in case or accents to one file.
    const key = path.normalize().toLowerCase();
    if (seen.has(key)) return { ...member, path, anomaly: 'duplicate_path' };
    seen.add(key);
    return { ...member, path };
  });
}

export function joinChunks(chunks: readonly Uint8Array[], length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
