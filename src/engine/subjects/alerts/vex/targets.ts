// What one part of a statement covers of one alert.
import { baseName } from '../../../base/paths';
import { normalisePackageName } from '../../../packages/ecosystems';
import type { PackageName } from '../../../packages/identity';
import { parsePurl, purlParts } from '../../../packages/purl';
import { truncate } from '../../../protocol/text';
import { isBulletin } from '../model/aliases';
import type { Alert } from '../model/facts';
import type { Part } from './claims';
import type { Claim } from './model';
import { coversVersion } from './meaning';
import { type Fit, fitOf, type Project, versionsOf } from './products';
import { foldName, parseLink, type Reference } from './references';

export interface Target {
  readonly claim: Claim;
  /** None means every version. */
  readonly versions: readonly string[];
  /** Set where its purl gives one, which it may do with no version. */
  readonly epoch?: string;
  /** Set where it speaks only of the copies at some paths. */
  readonly coversPath?: (path: string) => boolean;
  /** Set where it speaks only of one component of a BOM. */
  readonly link?: string;
  readonly unchecked?: string;
}

/** A near miss. In doubt it carries the target that it would have been. */
export interface Miss {
  readonly why: string;
  readonly doubted?: Target;
}

export interface Subject {
  readonly alert: Alert;
  readonly package: PackageName | null;
  readonly ids: readonly string[];
  readonly cves: readonly string[];
}

/** Whether a statement that shares an id with the alert speaks of this CVE of it. */
export function coversFlaw(
  { ids, cves }: Claim,
  subject: Subject,
  cve: string | undefined,
): boolean {
  if (cves.length > 0) {
    if (cve !== undefined) return cves.includes(cve);
    return subject.ids.some((id) => ids.includes(id) && !isBulletin(id));
  }
  if (subject.cves.length <= 1) return true;
  // Of a row with several CVEs, only its own advisory is known to cover them all.
  const { vulnId } = subject.alert;
  const family = vulnId.slice(0, vulnId.indexOf('-') + 1);
  return (
    ids.includes(vulnId) && subject.ids.every((id) => ids.includes(id) || !id.startsWith(family))
  );
}

function isSamePackage(reference: string, own: PackageName | null): boolean {
  if (own === null) return false;
  const { ecosystem = '', name = reference } = parsePurl(reference) ?? {};
  const known = [ecosystem, own.ecosystem].filter((one) => one !== '' && one !== 'generic');
  const spell = (one: string): string => normalisePackageName(own.ecosystem, one).toLowerCase();
  return known.every((one) => one === known[0]) && spell(name) === spell(own.name);
}

const VENDORS = new Map(
  Object.entries({
    amzn: 'amazon',
    amazonlinux: 'amazon',
    rhel: 'redhat',
    ol: 'oracle',
    oraclelinux: 'oracle',
    almalinux: 'alma',
    rockylinux: 'rocky',
    sles: 'suse',
  }),
);

/** Images and distributions have different names for one processor. */
const PROCESSORS = new Map(
  Object.entries({ x86_64: 'amd64', aarch64: 'arm64', i386: 'x86', i686: 'x86', 386: 'x86' }),
);
/** A source package stands for all that is built from it. */
const ANY_PROCESSOR = /^(?:|all|any|noarch|src|source)$/;

function isForOtherProcessor(reference: string, ownPurl: string | undefined): boolean {
  const [named = '', own = ''] = [reference, ownPurl ?? ''].map((purl) => {
    const arch =
      purlParts(purl)
        ?.qualifiers.arch?.toLowerCase()
        .replace(/^linux\//, '') ?? '';
    return PROCESSORS.get(arch) ?? arch;
  });
  return !ANY_PROCESSOR.test(named) && !ANY_PROCESSOR.test(own) && named !== own;
}

/** A package of the same name and version may still be another vendor's build, or only a part. */
function otherBuild(reference: string, ownPurl: string | undefined): string | undefined {
  const named = purlParts(reference);
  if (!named) return undefined;
  const own = purlParts(ownPurl ?? '');
  const { repository_url: registry, distro, classifier } = named.qualifiers;
  if (isForOtherProcessor(reference, ownPurl)) return 'a build for another processor';
  if (classifier && classifier !== own?.qualifiers.classifier) return 'another artifact of it';
  if (named.subpath && named.subpath !== own?.subpath) return 'only a part of the package';
  if (registry && registry !== own?.qualifiers.repository_url)
    return 'a package from another registry';
  const vendor = (name = ''): string => VENDORS.get(name.toLowerCase()) ?? name.toLowerCase();
  if (
    named.namespace &&
    own?.namespace &&
    named.type === own.type &&
    vendor(named.namespace) !== vendor(own.namespace)
  ) {
    return 'another distribution’s package';
  }
  // Scanners write the same release as debian-12 and as debian-12.4.
  const [a, b] = [distro, own?.qualifiers.distro].map((one) =>
    /\d[\d.]*/.exec(one ?? '')?.[0].concat('.'),
  );
  return a && b && !a.startsWith(b) && !b.startsWith(a)
    ? 'another release of the distribution'
    : undefined;
}

const SOURCE_MANIFEST = /^(?:|go\.(?:mod|sum)|Cargo\.(?:lock|toml))$/;
const PROJECT_TYPES = new Set(['', 'url', 'oci', 'docker', 'github', 'gitlab', 'generic']);

export function binaryName(path: string): string {
  return foldName(baseName(path).replace(/\.exe$/i, ''));
}

function isProgram({ type }: Reference): boolean {
  return type === 'golang' || type === 'cargo';
}

/** A link to this project's own BOM names one component, or with no package, the whole of it. */
function linkedTarget(claim: Claim, subject: Subject, project: Project): Target | Miss | null {
  const named = parseLink(claim.statement.link ?? '');
  const editions = (project.product?.components ?? []).flatMap(({ link }) => parseLink(link) ?? []);
  if (!named || editions.every(({ edition }) => edition !== named.edition)) {
    return { why: `It points into another version of this BOM, ${named?.edition ?? ''}.` };
  }
  const component = project.product?.components?.find(({ link }) => link === named.link);
  if (component?.package === '') return wholeTarget(claim, project);
  if (!component || !isSamePackage(component.package, subject.package)) return null;
  return { claim, versions: claim.statement.versions ?? [], link: named.link };
}

function wholeTarget(claim: Claim, project: Project): Target | Miss {
  const { versions: wanted = [] } = claim.statement;
  const known = versionsOf(project);
  const shown = truncate(wanted.join(', '), 80);
  if (
    wanted.length === 0 ||
    wanted.some((one) => known.some((own) => coversVersion('', one, own)))
  ) {
    return { claim, versions: [] };
  }
  return known.length > 0
    ? { why: `It is about another version of the product, ${shown}.` }
    : {
        claim,
        versions: [],
        unchecked: `for version ${shown} of the product; the report gives none`,
      };
}

function packageTarget(
  { claim, package: reference }: Part,
  subject: Subject,
): Target | Miss | null {
  if (reference === undefined) return { claim, versions: [] };
  if (!isSamePackage(reference, subject.package)) return null;
  const other = otherBuild(reference, subject.alert.details?.purl);
  if (other) return { why: `It is about ${other}: ${truncate(reference, 200)}.` };
  const version = parsePurl(reference)?.version;
  const epoch = purlParts(reference)?.qualifiers.epoch;
  return { claim, epoch, versions: claim.statement.versions ?? (version ? [version] : []) };
}

/** `key` is what the part was found under. Null where it is about something else altogether. */
export function targetOf(
  part: Part,
  key: string,
  subject: Subject,
  project: Project,
): Target | Miss | null {
  const { claim, product, isWhole } = part;
  if (key.startsWith('urn:cdx:')) return linkedTarget(claim, subject, project);
  if (claim.statement.link !== undefined && project.product?.components) return null;
  const target = isWhole ? wholeTarget(claim, project) : packageTarget(part, subject);
  if (product === undefined || target === null) return target;
  // The image `redis` is not the Debian package of that name.
  const isPackage = !PROJECT_TYPES.has(product.type);
  if (isWhole && isPackage && (project.isImage || parsePurl(product.text)?.name !== project.name))
    return null;

  const fit: Fit | null = isProgram(product) && project.isImage ? null : fitOf(product, project);
  if ('why' in target) return fit && target;
  if (isProgram(product)) {
    if (fit?.holds === false) return fit;
    const isBinary = (path: string): boolean => binaryName(path) === product.name;
    const isSource = (path: string): boolean =>
      fit !== null && SOURCE_MANIFEST.test(baseName(path));
    return { ...target, coversPath: (path) => isBinary(path) || isSource(path) };
  }
  if (fit === null) return null;
  if (product.isImage && isForOtherProcessor(product.text, subject.alert.details?.purl))
    return { why: `It is about an image for another processor: ${truncate(product.text, 200)}.` };
  return fit.holds
    ? { ...target, unchecked: fit.unchecked ?? target.unchecked }
    : { why: fit.why, doubted: fit.isDoubt ? target : undefined };
}
