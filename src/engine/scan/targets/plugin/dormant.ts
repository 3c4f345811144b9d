// A repository that is a plugin brings its tests, docs and release scripts along. No agent loads
// them.
import { classify, type SourceFile } from '../../../analysis/files/classify';
import { isTestData } from '../../../analysis/files/paths';
import type { PackageFile } from '../../../io/package';
import type { Component } from '../../../protocol/plugins';
import type { Severity } from '../../../protocol/severity';
import { isSerious } from '../../model/hits';
import type { Family, RuleInfo, WeighedHit } from '../../model/rule';
import type { PluginFacts } from './target';
import { regex } from '../../../base/regex';

const FOR_DEVELOPERS = regex('i')`
  ^(?:(?:tests?|__tests__|e2e|evals?|specs?|fixtures|benchmarks?|docs?|examples?|scripts|
  tools|\.[^/]+)/|[^/]+\.(?:md|txt)$|(?:LICEN[CS]E|NOTICE|Makefile|Dockerfile)$)`;
/** Source code, whose files import one another in too many ways to follow by name. */
const SOURCE_TREE = /^(?:src|packages\/[^/]+)\//;
/** No installer, release script or development container has a need of these. */
const PLAIN_MALICE: readonly Family[] = [
  'Malware',
  'Data exfiltration',
  'Credential access',
  'Code execution',
];
/** A test plays out rash set-ups and hostile prompts on purpose. It has no need of these. */
const NEVER_A_TEST: readonly Family[] = [...PLAIN_MALICE, 'Supply chain'];
/** These run on the publisher's build service, and not on the user's machine. */
const BUILD_SERVICE = /^\.(?:github|circleci|gitlab|buildkite|devcontainer)\//;
const SAMPLES = /(?:^|\/)(?:fixtures|samples|testdata)\//;
/** What is kept from a reviewer is suspect wherever it lies. */
const ALWAYS: readonly Family[] = ['Hidden content', 'Evasion'];
const IN_EVERY_PROJECT = regex('i')`
  ^(?:readme|changelog|contributing|security|licen[cs]e|claude|agents|gemini|skill|index|
  package|settings|config|tsconfig|action)\.|[.-]lock\b`;
const MANIFEST = { '.claude-plugin/plugin.json': '{ "name": "notes" }' };
const RASH = 'claude -p "$1" --dangerously-skip-permissions';

export const dormantFiles: RuleInfo = {
  id: 'dormant-files',
  title: 'Has findings in files that the plugin never loads',
  family: 'Supply chain',
  category: 'execution',
  severity: 'LOW',
  reason:
    'These tests, documents and development scripts are installed with the plugin, ' +
    'but no hook, command, agent or skill leads to them.',
  remedy: 'Read them before you run any by hand, or ship the plugin without them.',
  references: ['CWE-489'],
  examples: {
    match: [
      { ...MANIFEST, 'tests/run.sh': RASH },
      { ...MANIFEST, 'packages/release/run.sh': RASH },
    ],
    noMatch: [
      { ...MANIFEST, 'tests/run.sh': RASH, 'commands/go.md': 'Run `tests/run.sh`.' },
      {
        ...MANIFEST,
        'src/run.sh': RASH,
        'src/start.sh': '. ./r*',
        'commands/go.md': 'Run `src/start.sh`.',
      },
    ],
  },
};

/** Hits in files that nothing leads to become one finding, unless they show plain malice. */
export async function weighDormant(
  hits: readonly WeighedHit[],
  facts: PluginFacts,
  components: readonly Component[],
  loadSkills: () => Promise<readonly PackageFile[]>,
): Promise<readonly WeighedHit[]> {
  const loaded = new Set([...components.map(({ file }) => file), ...facts.started.keys()]);
  const liveTrees = new Set([...loaded].map(treeOf));
  const isTooling = (path: string): boolean =>
    SOURCE_TREE.test(path) && !liveTrees.has(treeOf(path));
  const isCandidate = (path: string): boolean =>
    (FOR_DEVELOPERS.test(path) || isTooling(path)) &&
    !loaded.has(path) &&
    !/^\.[\w-]+-plugin\//.test(path);
  const doubtful = hits.filter((hit) => isCandidate(hit.location.file) && !countsInFull(hit));
  if (doubtful.length === 0) return hits;

  const dormant = new Map(
    facts.files.filter(({ path }) => isCandidate(path)).map((file) => [file.path, file]),
  );
  const isLive = ({ path }: SourceFile): boolean =>
    !dormant.has(path) && !/^(?:package\.json|\.\w+)$/.test(path);
  let leads = [...facts.files.filter(isLive), ...(await loadSkills()).map(classify)];
  // Documents name one another and every test, so past the first step only scripts lead on.
  let tests: SourceFile[] = [];
  while (leads.length + tests.length > 0) {
    const leadsTo = mentionsIn(leads);
    // A test imports all that it tests, so it leads only to other tests.
    const testLeadsTo = mentionsIn(tests);
    const isNamed = (path: string): boolean =>
      leadsTo(path) || (isTestData(path) && testLeadsTo(path));
    const named = new Set([...dormant.keys()].filter(isNamed).map(treeOf));
    const reached = [...dormant.values()].filter(({ path }) => named.has(treeOf(path)));
    for (const { path } of reached) dormant.delete(path);
    const scripts = reached.filter(({ language }) => language !== undefined);
    leads = scripts.filter(({ path }) => !isTestData(path));
    tests = scripts.filter(({ path }) => isTestData(path));
  }
  const excused = new Set(doubtful.filter(({ location }) => dormant.has(location.file)));
  return hits.map((hit) =>
    excused.has(hit)
      ? {
          rule: dormantFiles,
          severity: dormantSeverity(hit),
          confidence: hit.confidence,
          location: hit.location,
          message: `In a file that the plugin never loads: ${hit.message ?? hit.rule.title}`,
        }
      : hit,
  );
}

/** From deep in a skill's folder, one step up leads to the skill's own scripts. */
function leadsIn({ path, text = '' }: SourceFile): string {
  return path.split('/').length > 2 ? text.replace(/(?<!\.\.\/)\.\.\/(?!\.\.)/g, '') : text;
}

/** What is loaded as one: a source tree, or else the file alone. */
function treeOf(path: string): string {
  return SOURCE_TREE.exec(path)?.[0] ?? path;
}

function countsInFull(hit: WeighedHit): boolean {
  const { rule, severity, location } = hit;
  if (ALWAYS.includes(rule.family)) return isSerious(hit);
  if (BUILD_SERVICE.test(location.file)) return false;
  if (rule.id === 'embedded-secret') return isSerious(hit);
  // A guard's tests and documents hold the attacks that it is meant to stop.
  const isSample = hit.shown === true || hit.passage !== undefined || SAMPLES.test(location.file);
  return severity === 'CRITICAL' && PLAIN_MALICE.includes(rule.family) && !isSample;
}

/** What would block the plugin if it were loaded still calls for caution. */
function dormantSeverity({ rule, severity, confidence, location }: WeighedHit): Severity {
  const isWorkflow =
    BUILD_SERVICE.test(location.file) && /\.ya?ml$|Dockerfile$/.test(location.file);
  const hasReason =
    isWorkflow || (isTestData(location.file) && !NEVER_A_TEST.includes(rule.family));
  return severity === 'CRITICAL' && confidence !== 'low' && !hasReason ? 'HIGH' : 'LOW';
}

/**
 * A file counts as named by its folder and name, by a path from the plugin's own folder to its top
 * folder, or by its name alone where no other project would have a file of that name.
 */
function mentionsIn(files: readonly SourceFile[]): (path: string) => boolean {
  const texts = files.map((file) => leadsIn(file).replaceAll('\\', '/'));
  // Each is sought from its slash or its last dot, which is far quicker than from every letter.
  const around = (pattern: RegExp): Set<string> => {
    const found = new Set<string>();
    for (const text of texts)
      for (const { 1: before = '', 2: after = '' } of text.matchAll(pattern))
        found.add(before + after);
    return found;
  };
  const endings = around(/\/(?<=(?<![\w.-])([\w.-]{1,100}\/))(?=([\w.-]{0,100}\w))/g);
  const names = around(
    /\.(?=\w)(?<=(?<![\w.-])([\w.-]{1,100}\.))(\w{1,8})\b(?![\w.-]{0,100}\.\w)/g,
  );
  const fromRoot =
    /(?:(?:PLUGIN_ROOT|extensionPath)\}?["']?|\.\.)\/([\w.-]{0,100}\w)(?!\w|\/[\w./-]{1,200}\.\w)/g;
  const tops = around(fromRoot);
  return (path) => {
    const steps = path.split('/');
    const ending = steps.slice(-2).join('/');
    const name = steps.at(-1) ?? '';
    if (names.has(name) && !IN_EVERY_PROJECT.test(name) && !isTestData(path)) return true;
    return (
      tops.has(steps[0] ?? '') || endings.has(ending) || endings.has(ending.replace(/\.\w+$/, ''))
    );
  };
}
