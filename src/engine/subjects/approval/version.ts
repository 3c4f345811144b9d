// A version as it is compared: from a scan with its text, or from a lock with its hashes alone.
import { compareText, groupBy, unique } from '../../base/collections';
import { sha256 } from '../../base/sha256';
import type { AbilityKind } from '../../protocol/views/changes';
import type { Masker } from '../masking/masker';
import { aboutOf } from './locked';
import { LOCKED_ABILITIES, type LockEntry } from '../../protocol/lock';
import { joinHashed, type Package, splitHashed } from './model';

const HASH_LENGTH = 16;

export interface Ability {
  readonly kind: AbilityKind;
  readonly name: string;
  /** What a hook runs, or a tool's description. */
  readonly detail?: string;
  /** Of the detail. */
  readonly hash?: string;
  readonly file?: string;
  readonly line?: number | null;
}

export interface VersionFile {
  readonly path: string;
  readonly hash: string;
  readonly text?: string;
  readonly unkept?: boolean;
}

export interface Version {
  readonly abilities: readonly Ability[];
  readonly files: readonly VersionFile[] | null;
}

export const NOTHING: Version = { abilities: [], files: [] };

/** `more` has the hooks and tools, for the kinds that have them. */
export function versionOf(scanned: Package, more: readonly Ability[]): Version {
  const { inventory, contents, description } = scanned;
  const files = new Map(scanned.files.map((file) => [file.path, file]));
  const about = aboutOf(scanned);
  const abilities: Ability[] = [
    ...(inventory?.observed ?? []).map(({ kind, value, location: { file, line } }) => ({
      kind,
      name: value,
      file,
      line,
    })),
    ...(inventory?.declared ?? []).map((name) => ({ kind: 'permissions' as const, name })),
    ...more.map((ability) =>
      ability.detail === undefined
        ? ability
        : { ...ability, hash: sha256(ability.detail).slice(0, HASH_LENGTH) },
    ),
    ...(about
      ? [{ kind: 'description' as const, name: '', detail: description, hash: about }]
      : []),
  ];
  return {
    abilities,
    files:
      contents?.parts?.map(({ path, sha256: hash, text = files.get(path)?.text }) => ({
        path,
        hash,
        text,
        unkept: files.get(path)?.unkept,
      })) ?? null,
  };
}

/** Under the names that a lock would give it. */
export function masked({ abilities, files }: Version, mask: Masker): Version {
  return {
    abilities: abilities.map((ability) => ({ ...ability, name: mask.secrets(ability.name) })),
    files: files?.map((file) => ({ ...file, path: mask.id(file.path) })) ?? null,
  };
}

type Locked = Pick<LockEntry, 'about' | 'capabilities' | 'files'>;

export function lockedFields({ abilities, files }: Version): Locked {
  const byKind = groupBy(
    abilities.toSorted(
      (a, b) => compareText(a.name, b.name) || compareText(a.hash ?? '', b.hash ?? ''),
    ),
    ({ kind }) => kind,
  );
  const lists = LOCKED_ABILITIES.flatMap((kind) => {
    const lines = byKind.get(kind)?.map(({ name, hash }) => (hash ? joinHashed(hash, name) : name));
    return lines ? [[kind, unique(lines)] as const] : [];
  });
  return {
    about: byKind.get('description')?.[0]?.hash,
    capabilities: Object.fromEntries(lists),
    files: files?.map(({ hash, path }) => joinHashed(hash, path)),
  };
}

/** Null for an entry that was written without its version at hand. */
export function lockedVersion({ about, capabilities, files }: Locked): Version | null {
  if (!capabilities) return null;
  const abilities = LOCKED_ABILITIES.flatMap((kind) =>
    (capabilities[kind] ?? []).map((line): Ability => ({
      kind,
      ...(kind === 'hooks' || kind === 'tools' ? splitHashed(line) : { name: line }),
    })),
  );
  return {
    abilities: about ? [...abilities, { kind: 'description', name: '', hash: about }] : abilities,
    files: files?.map(splitHashed).map(({ hash, name }) => ({ path: name, hash })) ?? null,
  };
}
