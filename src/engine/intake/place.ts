import { baseName } from '../base/paths';
import { Refusal } from '../base/refusal';
import type { Enclosure } from '../io/archives/unpack';
import type { PackageFile } from '../io/package';
import { isSkillManifest } from '../scan/targets/roots';
import type { Harvest } from './harvest';
import type { TextAllowance } from './kept-text';
import type { IntakeOptions } from './model';
import type { ScanPool } from './pool';

/** A file or folder being read, and where its results go. */
export interface Place {
  readonly source: string;
  readonly enclosure: Enclosure;
  readonly harvest: Harvest;
  readonly allowance: TextAllowance;
  readonly pool: ScanPool;
  /** Other inputs came with this one, so even a single skill may be worth a helper. */
  readonly isOneOfMany: boolean;
  readonly options: IntakeOptions;
}

const PACKAGE_SUFFIX = /(?:\.(?:zip|skill|tar|tgz|gz|md|whl|mcpb|dxt)){1,2}$/i;

/** A file or folder inside another. A folder's closing slash is left out. */
export function within(place: Place, member: string): Place {
  const { source } = place;
  const path = member.replace(/\/$/, '');
  return {
    ...place,
    source: path === '' || source.endsWith('/') ? source + path : `${source}/${path}`,
  };
}

export function nameOf({ source }: Place, noun = 'skill'): string {
  const folder = isSkillManifest(source) ? source.slice(0, -'skill.md'.length) : source;
  const name = baseName(folder).replace(PACKAGE_SUFFIX, '');
  return /[^./-]/.test(name) ? name : `Unnamed ${noun}`;
}

type Listed = Pick<PackageFile, 'path' | 'unreadable'>;

/** What a warning needs, so that the bytes need not be held while a report waits its turn. */
export function withoutBytes(files: readonly Listed[]): Listed[] {
  return files.map(({ path, unreadable }) => ({ path, unreadable }));
}

/** Refuses a package of which nothing could be read. */
export function warnOfLostFiles(files: readonly Listed[], { source, harvest }: Place): void {
  const [lost, ...others] = files.filter(({ unreadable }) => unreadable !== undefined);
  if (!lost) return;
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  const message = `Could not inspect ${lost.path}${more}. ${lost.unreadable ?? ''}`;
  if (others.length + 1 === files.length) throw new Refusal('malformed', message);
  harvest.warn(source, message);
}
