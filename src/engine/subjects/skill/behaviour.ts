// What a finding does, beyond the line that it is on. A decision holds only while this does.
import { at, unique } from '../../base/collections';
import { isSameJson } from '../../base/equal';
import type { Location, SkillFinding } from '../../protocol/findings';
import { hostsIn, squeeze, urlsIn } from '../findings/identity';
import type { SkillFacts } from './model/facts';

function placesOf({ locations, flow = [] }: SkillFinding): Location[] {
  return [...locations, ...flow];
}

/** All that a page does is in its own text, whereas code draws on other files. */
function isInPages(finding: SkillFinding): boolean {
  return placesOf(finding).every(({ file }) => /\.mdx?$/i.test(file));
}

function wordingOf({ acts = [], message, flow = [] }: SkillFinding): string[] {
  return [message, ...flow.map(({ step }) => step), ...acts];
}

export function skillBehaviour({ findings, files, origin }: SkillFacts, index: number): string[] {
  const finding = at(findings, index);
  const places = placesOf(finding);
  const lines = places.map(({ file, snippet = '' }) => `${file}\n${squeeze(snippet)}`);
  // Another scanner's words may come from a model, and differ from run to run.
  if (origin.producer !== 'riskdeck') return [...lines, ...urlsIn(finding.message)];

  const wording = wordingOf(finding);
  // The scanner names hosts, and on a shared host it is the path that says who receives.
  const hosts = hostsIn(wording.join(' '));
  const paths = new Set(places.map(({ file }) => file));
  const addresses = files
    .filter(({ path }) => paths.has(path))
    .flatMap(({ text = '' }) => urlsIn(text))
    .filter((url) => hostsIn(url).some((host) => hosts.includes(host)));
  return [
    ...lines,
    ...wording.map((text) => squeeze(text.replace(/\blines? \d+/gi, ''))),
    finding.decoded ?? '',
    ...addresses,
  ];
}

/** The first release worded and placed its findings differently, and recorded no acts. */
export function isOtherRelease(earlier: SkillFacts, later: SkillFacts): boolean {
  const isFirst = ({ origin, findings }: SkillFacts): boolean =>
    origin.producer === 'riskdeck' && findings.some(({ acts }) => !acts);
  return isFirst(earlier) !== isFirst(later);
}

/** The findings of `later` that report what this one did, in content that has not changed. */
export function sameFindings(earlier: SkillFacts, index: number, later: SkillFacts): number[] {
  const was = at(earlier.findings, index);
  const before = new Map(earlier.files.map((file) => [file.path, file]));
  const changed = later.files.filter(({ path, bytes, text }) => {
    const old = before.get(path);
    return old?.bytes !== bytes || (old.text ?? text) !== (text ?? old.text);
  });
  // The text of a file with no finding is not kept, but the hosts that it names are.
  const known = [
    ...wordingOf(was),
    was.decoded ?? '',
    ...(earlier.inventory?.observed.map(({ value }) => value) ?? []),
    ...earlier.files.flatMap(({ path, text = '' }) => [path, text]),
  ]
    .join(' ')
    .toLowerCase();
  const filesOf = (finding: SkillFinding): string[] =>
    unique(finding.locations.map(({ file }) => file)).sort();
  const isSame = (is: SkillFinding): boolean =>
    is.ruleId === was.ruleId &&
    changed.every(({ path }) => isInPages(is) && placesOf(is).every(({ file }) => file !== path)) &&
    hostsIn(wordingOf(is).join(' ')).every((host) => known.includes(host));
  const ofRule = earlier.findings.filter(({ ruleId }) => ruleId === was.ruleId);
  const covers = (is: SkillFinding): boolean =>
    ofRule.length === 1
      ? overlap(was, is) || isSameJson(filesOf(was), filesOf(is))
      : ofRule.every((other) => overlap(other, is) === (other === was));
  return later.findings.flatMap((is, position) => (isSame(is) && covers(is) ? position : []));
}

function overlap(one: SkillFinding, other: SkillFinding): boolean {
  const first = ({ line }: Location): number => line ?? 0;
  const last = ({ line, endLine }: Location): number => endLine ?? line ?? Infinity;
  return one.locations.some((a) =>
    other.locations.some((b) => a.file === b.file && first(a) <= last(b) && first(b) <= last(a)),
  );
}
