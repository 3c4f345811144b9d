import { ROLES } from '../../../analysis/settings/plugin-layout';
import { textsOf, tryJson } from '../../../analysis/settings/values';
import { resolvePath } from '../../../base/paths';
import { isList, isRecord } from '../../../base/validate';
import type { MarketplaceEntry } from '../../../protocol/plugins';

type Fields = Readonly<Record<string, unknown>>;

export interface Listing extends Pick<
  MarketplaceEntry,
  'name' | 'description' | 'address' | 'pin'
> {
  /** Where it may be, from the marketplace's folder. Undefined when it is hosted elsewhere. */
  readonly folders: readonly string[] | undefined;
  /** What the entry says apart from its source. */
  readonly fields: Fields;
  /** It names parts itself, and so defines a plugin of its own. */
  readonly defines: boolean;
}

export interface Catalogue {
  readonly name: string;
  readonly description: string;
  readonly listings: readonly Listing[];
}

const COMMIT = /^(?:[\da-f]{40}|[\da-f]{64})$/i;
const VERSION = /^(?:==?)?v?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/;
const REMOTE = /^(?:[a-z+]{2,12}:|git@)/i;

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Undefined when the text is not a marketplace's list of plugins. */
export function readCatalogue(text: string): Catalogue | undefined {
  const value = tryJson(text);
  if (!isRecord(value) || !isList(value.plugins)) return undefined;
  const metadata = isRecord(value.metadata) ? value.metadata : {};
  return {
    name: textOf(value.name),
    description: textOf(value.description ?? metadata.description),
    listings: value.plugins.map((entry) =>
      listingOf(isRecord(entry) ? entry : { name: entry }, textOf(metadata.pluginRoot)),
    ),
  };
}

function listingOf({ source, ...fields }: Fields, pluginRoot: string): Listing {
  const about = {
    name: textOf(fields.name) || 'Unnamed entry',
    description: textOf(fields.description),
    fields,
    defines: [...ROLES, 'experimental', 'settings'].some((key) => key in fields),
  };
  const path = localPathOf(source);
  if (path === undefined) return { ...about, ...remoteOf(source), folders: undefined };
  const bases = path.startsWith('./') ? ['', pluginRoot] : [pluginRoot, ''];
  const folders = path === '' ? [] : bases.flatMap((base) => resolvePath(base, path) ?? []);
  return { ...about, address: path, pin: 'none', folders };
}

function localPathOf(source: unknown): string | undefined {
  if (!isRecord(source)) return REMOTE.test(textOf(source)) ? undefined : textOf(source);
  if (source.source === 'local') return textOf(source.path);
  return source.source === 'url' && /^\.\/?$/.test(textOf(source.url)) ? './' : undefined;
}

function remoteOf(source: unknown): Pick<Listing, 'address' | 'pin'> {
  if (!isRecord(source)) return { address: textOf(source), pin: 'none' };
  const [sha = '', ref = '', version = '', digest = ''] = [
    source.sha,
    source.ref,
    source.version,
    source.sha256,
  ].map(textOf);
  const [place = textOf(source.source)] = textsOf([
    source.repo,
    source.url,
    source.package,
    source.command,
  ]);
  const address = [place, textOf(source.path), (sha || ref || version).slice(0, sha ? 12 : 80)]
    .filter(Boolean)
    .join(' ');
  // An agent heeds only the fields that belong to the kind of source.
  if (source.source === 'command') return { address, pin: 'none' };
  if ('package' in source) return { address, pin: VERSION.test(version) ? 'version' : 'none' };
  if (source.source === 'archive') return { address, pin: COMMIT.test(digest) ? 'digest' : 'none' };
  if (COMMIT.test(sha) || COMMIT.test(ref)) return { address, pin: 'commit' };
  return { address, pin: ref === '' ? 'none' : 'ref' };
}
