import { at, compareText, groupBy, unique } from '../../base/collections';
import {
  ABILITY_NOUNS,
  type AbilityChange,
  type Changes,
  type FileChange,
} from '../../protocol/views/changes';
import { hunksOf } from './lines';
import type { Ability, Version, VersionFile } from './version';

const KIND_ORDER = Object.keys(ABILITY_NOUNS);
const ADDRESS = /\b(?:https?|wss?|ftp):\/\/(?:[^\s/@]{1,200}@)?([\p{L}\p{N}.-]{1,253})/giu;

export function hostsOfAddresses(text: string): string[] {
  return Array.from(text.matchAll(ADDRESS), ([, host = '']) =>
    host.toLowerCase().replace(/\.$/, ''),
  );
}

export function compareVersions(
  before: Version,
  after: Version,
): Pick<Changes, 'abilities' | 'files'> {
  const files = before.files && after.files && compareFiles(before.files, after.files);
  const abilities = [
    ...compareAbilities(before, after),
    ...newMentions(before, after, files ?? []),
  ];
  return {
    abilities: abilities.sort(
      (a, b) =>
        Number(a.change === 'removed') - Number(b.change === 'removed') ||
        KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind) ||
        compareText(a.name, b.name),
    ),
    files,
  };
}

function compareAbilities(before: Version, after: Version): AbilityChange[] {
  const keyOf = ({ kind, name }: Ability): string => `${kind} ${name}`;
  const [had, has] = [groupBy(before.abilities, keyOf), groupBy(after.abilities, keyOf)];
  // Several hooks may share a name, and several scripts a host.
  const without = (all: Ability[] = [], others: Ability[] = []): Ability[] =>
    Array.from(groupBy(all, ({ hash }) => hash).values(), (same) => at(same, 0)).filter(
      ({ hash }) => !others.some((other) => other.hash === hash),
    );
  return unique([...has.keys(), ...had.keys()]).flatMap((key) => {
    const [lost, gained] = [
      without(had.get(key), has.get(key)),
      without(has.get(key), had.get(key)),
    ];
    return [
      ...gained.map(({ kind, name, detail, file, line }, index): AbilityChange => ({
        kind,
        change: index < lost.length ? 'changed' : 'added',
        name,
        before: lost[index]?.detail,
        after: detail,
        file,
        line,
      })),
      ...lost.slice(gained.length).map(({ kind, name, detail }): AbilityChange => ({
        kind,
        change: 'removed',
        name,
        before: detail,
      })),
    ];
  });
}

/** An agent acts on an address in its instructions as readily as a script does. */
function newMentions(
  before: Version,
  after: Version,
  files: readonly FileChange[],
): AbilityChange[] {
  const texts = before.files?.flatMap(({ text }) => text ?? []) ?? [];
  if (texts.length === 0) return [];
  const known = new Set([
    ...texts.flatMap(hostsOfAddresses),
    ...[...before.abilities, ...after.abilities].flatMap(({ kind, name }) =>
      kind === 'hosts' ? name : [],
    ),
  ]);
  return files.flatMap(({ path: file, hunks }) =>
    hunks
      .flat()
      .flatMap(({ sign, line, text }) =>
        (sign === '+' ? hostsOfAddresses(text) : [])
          .filter((host) => !known.has(host) && known.add(host))
          .map((name): AbilityChange => ({ kind: 'mentions', change: 'added', name, file, line })),
      ),
  );
}

function compareFiles(before: readonly VersionFile[], after: readonly VersionFile[]): FileChange[] {
  const pathOf = ({ path }: VersionFile): string => path;
  const [had, has] = [groupBy(before, pathOf), groupBy(after, pathOf)];
  const hashes = (same: VersionFile[] = []): string => same.map(({ hash }) => hash).join();
  return unique([...has.keys(), ...had.keys()])
    .filter((path) => hashes(had.get(path)) !== hashes(has.get(path)))
    .sort((a, b) => Number(has.has(b)) - Number(has.has(a)) || compareText(a, b))
    .map((path) => fileChange(path, had.get(path)?.at(-1), has.get(path)?.at(-1)));
}

function fileChange(path: string, was?: VersionFile, is?: VersionFile): FileChange {
  const change = was ? (is ? 'changed' : 'removed') : 'added';
  const blank = [is, was].find((file) => file && file.text === undefined);
  if (blank) return { path, change, hunks: [], note: whyNoText(blank) };
  const hunks = hunksOf(was?.text ?? '', is?.text ?? '');
  if (hunks.length > 0) return { path, change, hunks };
  const note =
    was && is
      ? 'Its text reads the same. It differs in its line ends, its encoding or a secret, or outside its text.'
      : 'It is empty.';
  return { path, change, hunks, note };
}

function whyNoText(file: VersionFile): string {
  if (!('text' in file)) return 'The lock has only the hash of the approved file.';
  if (file.hash.startsWith('unread:')) return 'It could not be read.';
  return file.unkept ? 'Its text was not kept, for lack of room.' : 'It is not text.';
}
