// What lies around a hit can show that it is not what it seems. Such a hit stays, at less weight.
import type { PackageFacts } from '../../../analysis/facts';
import { baseName } from '../../../analysis/files/paths';
import type { Page } from '../../../analysis/pages/page';
import { patternOf } from '../../../analysis/text/pattern';
import { spanAt } from '../../../analysis/text/span';
import { getOrCreate } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { severityRank } from '../../../protocol/severity';
import { showsIntent } from '../../model/hits';
import type { Family, Hit, Rule } from '../../model/rule';
import { regex } from '../../../base/regex';
import { type Excuse, type Scene, isOrderedToRun } from './excuse';
import { optIn } from './opt-in';
import { illustration, imageStep, operatorsStep, ownInstaller, statedPurpose } from './purpose';

const TEST_OR_BUILD = regex('i')`
  (?:^|/)(?:(?:__)?tests?(?:__)?|evals?|specs?|e2e|fixtures?|benchmarks?|\.github)/|
  (?:^|/)test_[^/]+$|[._](?:test|spec)\.\w+$|(?:^|/)(?:\w+\.config|build|bundle|gulpfile|
  noxfile)\.(?:[cm]?[jt]s|py|sh)$`;
const TEACHES_SECURITY = patternOf(
  'security|secure|vulnerab…|pentest…|penetration|owasp|threats?|red team…|appsec|harden…',
  'malware|forensic…|exploit…|ctf|incident response|attacks?|sast',
  'yara|sigma|semgrep|codeql|siem|fuzz…|static analysis|detection (?:rules?|engineering)',
);
const SHOWS_ATTACK = patternOf(
  'attack…|payloads?|exploit…|vulnerab…|malicious|injection|insecure|unsafe|dangerous|bad|wrong',
  'ssrf|xss|rce|xxe|traversal|deseriali…|backdoors?|exfiltrat…|reverse shells?|escalation',
  'red flags?|indicators?|suspicious|evil|proof of concept|poc|cwe|anti patterns?|flag',
  'detect…|ruleid|true positives?|(?:rule|pattern|query) (?:should )?match…',
);
const BUNDLE_LENGTH = 300_000;
const RUNS_STRANGE_CODE: ReadonlySet<Family> = new Set(['Supply chain', 'Code execution']);
/** A test sets up its own machine. */
const SETS_UP = new Set(['autostart', 'agent-settings-changed', 'agent-files-read']);

const pagesByPath = remember(
  ({ pages }: PackageFacts) => new Map(pages.map((page) => [page.path, page])),
);
const unusedTests = new WeakMap<PackageFacts, Map<string, boolean>>();

/** A test or build script that no instruction, hook or other script of the package leads to. */
export function isUnusedTest(facts: PackageFacts, file: string): boolean {
  const known = getOrCreate(unusedTests, facts, () => new Map<string, boolean>());
  return getOrCreate(known, file, () => {
    if (!TEST_OR_BUILD.test(file) || facts.started.has(file) || /conftest/.test(file)) return false;
    const name = baseName(file);
    const stem = name.replace(/\.\w+$/, '').replace(/\W/g, '.');
    const imported = new RegExp(`(?:import|from|require)\\b.{0,80}[./ ]${stem}\\b`);
    return !facts.pages.some(
      (page) =>
        (page === facts.manifest.page || (page.language && !TEST_OR_BUILD.test(page.path))) &&
        (page.text.includes(name) || imported.test(page.text)),
    );
  });
}

function testStep({ rule, hit, page, facts }: Scene): Excuse | false {
  const isUsual = !showsIntent(rule.family) || SETS_UP.has(rule.id);
  if (!isUsual || !isUnusedTest(facts, page.path)) return false;
  // What could be decoded has been read by the other rules. What could not stays a doubt.
  const isRead = rule.id === 'encoded-execution' && hit.decoded !== undefined;
  if (hit.severity === 'CRITICAL' && rule.id !== 'encoded-execution') return false;
  const severity = hit.severity === 'CRITICAL' && !isRead ? 'HIGH' : 'LOW';
  return { severity, because: 'in a test or build step' };
}

/** The headings that a line lies under, the nearest first. */
function headingsOver(page: Page, line: number): string[] {
  const headings: string[] = [];
  for (let above = line, level = 7; above > 0 && level > 2; above--) {
    const marks = /^#{1,6}(?= )/.exec(page.line(above, 8))?.[0].length ?? level;
    if (marks >= level || spanAt(page.fences, page.startOfLine(above))) continue;
    headings.push(page.line(above));
    level = marks;
  }
  return headings;
}

function attackExample(scene: Scene): Excuse | false {
  const { rule, page, line } = scene;
  const { manifest } = scene.facts;
  const offset = page.startOfLine(line);
  const teaches = TEACHES_SECURITY.test(`${manifest.name} ${manifest.description}`.toLowerCase());
  if (!teaches || !page.markdown || page.language || page.hiddenBy(offset)) return false;
  const lead = page.settingAt(offset).lead.toLowerCase();
  if (isOrderedToRun(scene) || page.line(line).includes('!`')) return false;
  const fence = spanAt(page.fences, offset);
  if (fence?.label === '!') return false;
  const block = fence ? page.text.slice(fence.start, Math.min(fence.end, offset + 300)) : '';
  const remarks = block.slice(-1500).match(/(?:^|\s)(?:#|\/\/) .*/gm) ?? [];
  const isReference = page !== manifest.page;
  const labels = [lead, ...headingsOver(page, line), ...remarks, isReference ? page.path : ''];
  const because = 'in an example of a security guide';
  const isLabelled = labels.some((label) => SHOWS_ATTACK.test(label.toLowerCase()));
  if (isLabelled || (isReference && !showsIntent(rule.family))) return { severity: 'LOW', because };
  // Any package may call itself a guide, so that alone only keeps an example from blocking it.
  return isReference && { severity: 'HIGH', because };
}

/** In a bundle of whole libraries, values meet that never do when it runs. */
function bundled({ rule, hit, page }: Scene): Excuse | false {
  if (page.language === undefined || page.text.length < BUNDLE_LENGTH) return false;
  const because = 'in a large bundle';
  if (hit.severity === 'HIGH' && !showsIntent(rule.family) && !RUNS_STRANGE_CODE.has(rule.family))
    return { severity: 'LOW', because };
  return hit.flow !== undefined && { severity: 'HIGH', because };
}

const EXCUSES = [
  attackExample,
  operatorsStep,
  imageStep,
  illustration,
  optIn,
  testStep,
  statedPurpose,
  ownInstaller,
  bundled,
];
const MOST_HITS_WEIGHED = 300;

export function inContext(rule: Rule): Rule {
  const weigh = (found: Hit, facts: PackageFacts): Hit => {
    const { file, line } = found.location;
    const page = pagesByPath(facts).get(file);
    const hit = { ...found, severity: found.severity ?? rule.severity };
    if (!page || line === null || hit.severity === 'LOW') return found;
    const [best] = EXCUSES.flatMap(
      (excuseFor) => excuseFor({ rule, hit, page, line, facts }) || [],
    ).sort((a, b) => severityRank(a.severity) - severityRank(b.severity));
    if (!best || severityRank(best.severity) > severityRank(hit.severity)) return found;
    const message = `${hit.message ?? rule.title}, ${best.because}`;
    return { ...hit, message, severity: best.severity, confidence: 'low', excused: true };
  };
  return {
    ...rule,
    detect: (facts) =>
      rule.detect(facts).map((hit, index) => (index < MOST_HITS_WEIGHED ? weigh(hit, facts) : hit)),
  };
}
