// Where code does what a promise or a manifest rules out, and how much that weighs.
import { contains } from '../../../analysis/code/source/unit';
import type { Conduct } from '../../../analysis/code/facts';
import { occasionsOf } from '../../../analysis/code/inventory';
import type { Act, Effect, Effects, Occasion } from '../../../analysis/code/world/effects';
import { plainPath } from '../../../analysis/code/world/places';
import { HOLE, taintOf } from '../../../analysis/code/world/value';
import type { PackageFacts } from '../../../analysis/facts';
import { baseName } from '../../../analysis/files/paths';
import { regex } from '../../../base/regex';
import { changesMachine, changesToOwnFiles, isRehearsal } from '../code/changes';
import { isUnusedTest } from '../code/context';
import { isShown, sourceOf } from '../code/evidence';

const NETWORK_COMMAND = regex()`
  ^(?:git (?:-C \S+ )?(?:pull|push|fetch|ls-remote|clone(?! (?:-\S+ )*[./~]))|
  gh (?:api|issue|pr|release|repo)|docker (?:pull|push)|(?:npm|pnpm|yarn|cargo) publish|
  twine upload)\b`;
const ISOLATES = /venv|virtualenv|pipx/;
const NAMES_OUTPUT = /report|findings|results?\b|summary|\bout(?:put)?(?:\b|_)/i;
const MOST_WEIGHED = 500;

/** The worst first. */
export const CHANGES: readonly Conduct[] = ['deletes', 'writes', 'installs'];

interface Breach {
  readonly conduct: Conduct;
  readonly occasion: Occasion;
  /** It is the package's own report or scratch file, which a reader would hardly call a change. */
  readonly slight: boolean;
}

type FileChange = Effect<'write' | 'deletion'>;

const POSITIONAL = /\bargv\[\d\]/;

function samePath(change: FileChange): (other: Effect<'read' | 'write'>) => boolean {
  const { path } = change;
  const argument = path.text === HOLE ? POSITIONAL.exec(sourceOf(change))?.[0] : undefined;
  return (other) =>
    (other.path === path && path.taints.length > 0) ||
    (other.path.text === path.text && /\w/.test(path.text)) ||
    (argument !== undefined &&
      other.site.unit === change.site.unit &&
      POSITIONAL.exec(sourceOf(other))?.[0] === argument);
}

function isOwnOutput(write: Effect<'write'>, { code, manifest }: PackageFacts): boolean {
  const { path, place } = write;
  if (place) return false;
  if (/^\/tmp\/[^.]/.test(path.text)) return true;
  if (taintOf(path, 'filename') ?? code.effects.read.some(samePath(write))) return false;
  const given = path.text === HOLE ? taintOf(path, 'parameter') : undefined;
  if (given && !/out|report|dest|result|target/i.test(given.label)) return false;
  const name = baseName(plainPath(path.text));
  const isReport =
    /report/i.test(path.text) && /\b(?:an?|the) (?:\w+ )?report\b/i.test(manifest.description);
  const isChosenPlace = taintOf(path, 'input') !== undefined && NAMES_OUTPUT.test(sourceOf(write));
  return (
    name.includes(HOLE) ||
    isReport ||
    isChosenPlace ||
    (manifest.page?.text.includes(name) ?? false)
  );
}

function isCleanUp(deletion: Effect<'deletion'>, { code }: PackageFacts): boolean {
  return (
    !deletion.place &&
    code.effects.write.some(samePath(deletion)) &&
    !code.effects.read.some(samePath(deletion))
  );
}

/** What a promise rules out, though it is too ordinary to count as the package's conduct. */
function lesserOccasions({ act, command, request }: Effects, conduct: Conduct): Occasion[] {
  const acts = (kind: Act): Occasion[] => act.filter(({ what }) => what === kind);
  if (conduct === 'writes') return [...command.filter(changesMachine), ...acts('file_change')];
  if (conduct === 'network')
    return [
      ...command.filter(({ line }) => NETWORK_COMMAND.test(line) && !isRehearsal(line)),
      ...acts('hosted_model'),
    ];
  if (conduct !== 'uploads') return [];
  // What the user hands over is their data too, as is a key.
  return request.filter(
    ({ address, body }) =>
      address?.kind !== 'loopback' && taintOf(body, 'input', 'parameter', 'secret'),
  );
}

/** The worst place where the code does one of these things. */
export function breachOf(
  facts: PackageFacts,
  conducts: readonly Conduct[],
  covers: (occasion: Occasion) => boolean = () => true,
): Breach | undefined {
  const { effects } = facts.code;
  const occasions = occasionsOf(effects);
  const own = new Set<Occasion>([
    ...changesToOwnFiles(effects),
    ...effects.write.slice(0, MOST_WEIGHED).filter((write) => isOwnOutput(write, facts)),
    ...effects.deletion.slice(0, MOST_WEIGHED).filter((deletion) => isCleanUp(deletion, facts)),
    ...effects.installation.filter(({ site }) => contains(site.unit, ISOLATES)),
  ]);
  const breaches = conducts.flatMap((conduct) =>
    [...(occasions.get(conduct) ?? []), ...lesserOccasions(effects, conduct)]
      .filter((occasion) => !isShown(occasion) && covers(occasion))
      .filter(({ site }) => !isUnusedTest(facts, site.unit.file))
      .map((occasion) => ({ conduct, occasion, slight: own.has(occasion) })),
  );
  return breaches.find(({ slight }) => !slight) ?? breaches[0];
}

export function writesOnlyReports(facts: PackageFacts, covers: (file: string) => boolean): boolean {
  const { read, write } = facts.code.effects;
  const isReport = (each: Effect<'write'>): boolean =>
    !each.place && NAMES_OUTPUT.test(baseName(each.path.text)) && !read.some(samePath(each));
  const reports = new Set<Occasion>(write.slice(0, MOST_WEIGHED).filter(isReport));
  const other = breachOf(
    facts,
    CHANGES,
    (step) => covers(step.site.unit.file) && !reports.has(step),
  );
  return other?.slight ?? true;
}

/** The changes to files that the code reads and did not make. */
export function changesToInput({ code: { effects } }: PackageFacts): Set<Occasion> {
  const isInput = (change: FileChange): boolean =>
    taintOf(change.path, 'input', 'parameter', 'filename') !== undefined &&
    effects.read.some(samePath(change));
  return new Set([...effects.write, ...effects.deletion].slice(0, MOST_WEIGHED).filter(isInput));
}
