import { at, groupBy, unique } from '../../../base/collections';
import { mergePassages } from '../../../protocol/passages';
import { severityRank } from '../../../protocol/severity';
import { counted } from '../../../protocol/text';
import { SERVER_INPUTS } from '../../../protocol/tools';
import type { ServerFacts, ServerTool } from '../model/facts';
import { contentsOf } from '../../../scan/contents';
import type { Contents } from '../../../protocol/contents';

type Scanned = ServerFacts & { readonly scan: NonNullable<ServerFacts['scan']> };

const isScanned = (facts: ServerFacts): facts is Scanned => facts.scan !== undefined;
const rankOf = ({ scan }: Scanned): number =>
  SERVER_INPUTS.findIndex((input) => scan.read.includes(input));
const letters = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** A name as people shorten it: `@scope/mcp-server-git` is also `git`. */
function namesOf({ name, scan: { release } }: Scanned): string[] {
  return [name, release?.name ?? '']
    .flatMap((full) => [full, full.replace(/.*\//, '').replace(/\b(?:mcp|server)\b/gi, '')])
    .map(letters)
    .filter((each) => !/^(?:mcp|server|tools?|list|toolslist|)$/.test(each));
}

function areOneServer(fuller: Scanned, other: Scanned): boolean {
  const [held, given] = [fuller.scan.release, other.scan.release];
  // Settings that start another package, or another release of it, say nothing of this code.
  if (fuller.scan.read.includes('source') && other.scan.read.includes('settings'))
    return (
      held !== null && held.name === given?.name && (given.version ?? held.version) === held.version
    );
  if (fuller.tools.length === 0 || other.tools.length === 0)
    return namesOf(fuller).some((name) => namesOf(other).includes(name));
  const known = new Set(fuller.tools.map(({ name }) => name));
  return other.tools.filter(({ name }) => known.has(name)).length * 2 > other.tools.length;
}

/** One server from two kinds of input: its source, its tool list or its settings. Null if they are no pair. */
export function pairServers(one: ServerFacts, two: ServerFacts): ServerFacts | null {
  if (
    !isScanned(one) ||
    !isScanned(two) ||
    one.scan.read.some((input) => two.scan.read.includes(input))
  )
    return null;
  const [fuller, other] = rankOf(one) < rankOf(two) ? [one, two] : [two, one];
  if (!areOneServer(fuller, other)) return null;
  const both = [fuller, other];
  const read = SERVER_INPUTS.filter((input) => both.some(({ scan }) => scan.read.includes(input)));
  // What the source and the list both show counts once, as the graver of the two.
  const all = both.flatMap(({ findings, scan }) =>
    findings.map((finding, index) => ({ finding, own: at(scan.findings, index) })),
  );
  const findings = [...groupBy(all, ({ own }) => own.ruleId).values()].map((same) => {
    const ranked = same.toSorted(
      (a, b) => severityRank(b.own.severity) - severityRank(a.own.severity),
    );
    const { finding, own } = at(ranked, 0);
    return { finding, own: { ...own, locations: ranked.flatMap((each) => each.own.locations) } };
  });
  return {
    ...fuller,
    name: fuller.scan.read.includes('source') ? fuller.name : other.name,
    findings: findings.map(({ finding }) => finding),
    tools: [...groupBy([...fuller.tools, ...other.tools], ({ name }) => name).values()].map(
      joinTool,
    ),
    scan: {
      ...fuller.scan,
      read,
      gaps: gapsOf(fuller, other),
      release: fuller.scan.release ?? other.scan.release,
      others: [
        ...groupBy(
          [...fuller.scan.others, ...other.scan.others],
          ({ kind, name }) => kind + name,
        ).values(),
      ].map((same) => at(same, 0)),
      findings: findings.map(({ own }) => own),
      passages: mergePassages(both.map(({ scan }) => scan.passages ?? [])),
      contents:
        fuller.scan.contents &&
        other.scan.contents &&
        pairContents(fuller.scan.contents, other.scan.contents),
      files: both.flatMap(({ scan }) => scan.files),
      dependencies: both.flatMap(({ scan }) => scan.dependencies),
    },
  };
}

/** The list has the words that the model really saw, and the source has the place. */
function joinTool(same: readonly ServerTool[]): ServerTool {
  return {
    ...at(same, 0),
    description: at(same, same.length - 1).description,
    capabilities: unique(same.flatMap(({ capabilities }) => capabilities)),
  };
}

function gapsOf(fuller: Scanned, other: Scanned): Scanned['scan']['gaps'] {
  const list = [fuller, other].find(({ scan }) => scan.read.includes('tool_list'));
  if (!list || list === fuller) return fuller.scan.gaps;
  const known = new Set(fuller.tools.map(({ name }) => name));
  const missing = list.tools.filter(({ name }) => !known.has(name));
  const [first] = missing;
  const reason = `The code of ${counted(missing.length, 'listed tool')}, such as ${first?.name ?? ''}, was not found in its source.`;
  return [
    ...list.scan.gaps,
    ...fuller.scan.gaps.filter(({ about }) => about === 'code'),
    ...(first ? [{ about: 'code' as const, reason }] : []),
  ];
}

function pairContents(...both: Contents[]): Contents {
  return contentsOf(
    both.flatMap(({ parts = [] }) => parts),
    both.flatMap(({ unread }) => unread),
  );
}
