import type { SourceFile } from '../analysis/files/classify';
import { capabilitiesOf } from '../analysis/server/capabilities';
import type { Followed } from '../analysis/server-facts';
import type { LoadParserFile } from '../io/package';
import type { ServerScan } from '../protocol/findings';
import { placeKey, weigh } from './model/hits';
import type { RuleInfo, WeighedHit } from './model/rule';
import type { ServerReport } from './model/server-report';
import { combine } from './combine/combine';
import { findingsOf } from './combine/findings';
import { analyse } from './run';
import { reportOf } from './scan';
import { StandIns } from './targets/server/stand-ins';
import { type KnownServer, serverTarget } from './targets/server/target';
import { weighWording } from './targets/server/wordings';
import { weighForServer } from './targets/server/weigh';

export interface Examined extends KnownServer {
  /** The files that the rules read in full. */
  readonly files: readonly SourceFile[];
  /** Files that count only for plain malice. */
  readonly aside?: readonly SourceFile[];
  /** A file that only says where things are. The rules read what it holds, and not the file. */
  readonly listing?: SourceFile;
}

const LONGEST_DESCRIPTION = 4000;

/** The rules' texts are written for a skill. */
const reworded = (text: string): string => text.replace(/\bskill(?=\b(?!s))/g, 'server');

/** Runs the rules over a server from any kind of input. */
export async function examine(
  server: Examined,
  loadParserFile: LoadParserFile,
): Promise<
  Omit<ServerReport, keyof ServerScan> &
    Pick<ServerScan, 'others'> & { offers: readonly Followed[] }
> {
  const { files, aside = [], listing, surface, entry } = server;
  const shown = listing ? [listing] : files;
  const standIns = new StandIns(shown, surface, entry);
  const apart = new Set(aside.map(({ path }) => path));
  const target = serverTarget(
    { ...server, entries: server.entries && { ...server.entries, aside: apart } },
    (wording, words) => standIns.place(wording, words),
  );
  const content = { fallbackName: server.name, files: [...files, ...aside, ...standIns.files()] };
  const facts = await analyse(target, content, loadParserFile);
  const isAside = (file: string): boolean => apart.has(file);

  const isCombination = (rule: RuleInfo): boolean =>
    target.combinations.some(({ id }) => id === rule.id);
  const found = target.rules.flatMap((rule) => weigh(rule, rule.detect(facts)));
  const heard = found.flatMap((hit) => weighWording(hit, standIns.at(hit.location)));
  const hits = combine(weighForServer(heard, facts, isAside), target.combinations, facts)
    .filter(({ rule, location }) => !isAside(location.file) || !isCombination(rule))
    .map((hit): WeighedHit => ({
      ...hit,
      tool: hit.tool ?? standIns.at(hit.location)?.tool,
      location: standIns.relocate(hit.location),
      flow: hit.flow?.map((step) => standIns.relocate(step)),
    }));
  const report = reportOf(
    {
      ...facts,
      files: listing ? [listing] : facts.files.filter(({ path }) => !standIns.at({ file: path })),
    },
    hits,
  );

  // The limit that keeps weaknesses from adding up to a blocked skill is no part of this formula.
  const findings = findingsOf(hits);
  const described = facts.offers.map((offer) => ({
    offer,
    name: offer.name,
    description: offer.description.slice(0, LONGEST_DESCRIPTION),
    file: offer.location.file,
    line: offer.location.line,
  }));
  return {
    ...report,
    findings: findings.map((finding) => ({
      ...finding,
      message: finding.message.includes('“') ? finding.message : reworded(finding.message),
      reason: reworded(finding.reason),
      remedy: reworded(finding.remedy),
    })),
    findingTools: findings.map(
      ({ ruleId, locations: [first] }) =>
        hits.find(
          (hit) =>
            hit.tool !== undefined &&
            hit.rule.id === ruleId &&
            first &&
            placeKey(hit.location) === placeKey(first),
        )?.tool ?? null,
    ),
    passages: report.passages
      .filter(({ file }) => !isAside(file))
      .map((passage) => {
        const { file, line } = standIns.relocate({ ...passage, snippet: passage.text });
        return { ...passage, file, line };
      }),
    inventory: {
      ...report.inventory,
      observed: report.inventory.observed.filter(
        ({ location }) => !isAside(location.file) && !standIns.at(location),
      ),
    },
    offers: facts.offers,
    tools: described.flatMap(({ offer, ...tool }) =>
      offer.kind === 'tool'
        ? [{ ...tool, capabilities: capabilitiesOf(offer, offer.handled) }]
        : [],
    ),
    others: described.flatMap(({ offer: { kind }, ...other }) =>
      kind === 'tool' ? [] : [{ kind, ...other }],
    ),
  };
}
