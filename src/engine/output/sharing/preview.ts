import type { ExportJob } from '../exports/export';
import { truncate } from '../../protocol/text';
import { resultsOf } from '../../workspace/build-results';
import type { Results, SubjectResult } from '../../workspace/results';
import { Session } from '../../workspace/session';
import { encodeLink } from './link';
import { prepareShare } from './redact';

const EXAMPLES = 30;
const EXAMPLE_LENGTH = 240;
const DATA_LENGTH = 60_000;
/** Indenting a larger share only to show its first lines would take seconds. */
const INDENTED_UP_TO = 4_000_000;

/** What a share would carry, and what it would leave behind. */
export interface SharePreview {
  readonly findings: number;
  readonly alerts: number;
  readonly decisions: number;
  readonly whatIfs: number;
  /** Each feed that is quoted, with its date and how many of its entries go. */
  readonly evidence: readonly { feed: string; date: string | null; entries: number }[];
  readonly sourceFilesLeftOut: number;
  readonly secretsMasked: number;
  readonly pathsShortened: number;
  /** Texts that held a secret, as they will be sent. */
  readonly masked: readonly string[];
  /** Subjects that the recipient would score differently. Empty unless masking broke something. */
  readonly changedScores: readonly string[];
  readonly bytes: number;
  /** The start of the data itself. */
  readonly data: string;
  readonly dataIsWhole: boolean;
  /** Null when it is too large for any link. */
  readonly linkPayload: string | null;
}

export async function previewShare(job: ExportJob): Promise<SharePreview> {
  const { saved, mask } = prepareShare(job);
  const json = JSON.stringify(saved);
  const data = json.length > INDENTED_UP_TO ? json : JSON.stringify(saved, null, 2);
  const tally = { findings: 0, alerts: 0, decisions: 0, whatIfs: 0, sourceFilesLeftOut: 0 };
  for (const subject of job.results.subjects) {
    tally.sourceFilesLeftOut += sourceFilesOf(subject);
    if (subject.kind === 'alerts') tally.alerts += subject.stats.alerts_total;
    else tally.findings += subject.rows.length;
  }
  const feeds = new Map<string, SharePreview['evidence'][number]>();
  const note = (feed: string, date: string | null, entries: number): void => {
    const key = `${feed} ${date ?? ''}`;
    feeds.set(key, { feed, date, entries: entries + (feeds.get(key)?.entries ?? 0) });
  };
  for (const subject of saved.workspace.subjects) {
    tally.decisions += subject.decisions.length;
    tally.whatIfs += Math.sign((subject.kind === 'alerts' ? subject.draft : subject.fixed).length);
    if (subject.kind !== 'alerts') continue;
    const { kev, epss } = subject.evidence?.threat ?? saved.threat;
    if (kev) note('KEV', kev.date, kev.entries.length);
    if (epss) note('EPSS', epss.date, epss.cves.length);
  }
  const received = resultsOf(Session.open(saved, { today: () => job.today }));
  return {
    ...tally,
    evidence: [...feeds.values()],
    secretsMasked: mask.counts.secrets,
    pathsShortened: mask.counts.paths,
    masked: mask.examples(EXAMPLES).map((text) => truncate(text, EXAMPLE_LENGTH)),
    changedScores: changedScores(job.results, received),
    bytes: new Blob([json]).size,
    data: data.slice(0, DATA_LENGTH),
    dataIsWhole: data.length <= DATA_LENGTH,
    linkPayload: await encodeLink(json),
  };
}

function sourceFilesOf(subject: SubjectResult): number {
  if (subject.kind === 'alerts') return 0;
  if (subject.kind === 'mcp_server') return subject.facts.sourceFiles.length;
  return subject.facts.files.filter(({ text }) => text !== undefined).length;
}

/** Names the subjects whose numbers, integrity or gates differ between the two sides. */
export function changedScores(sent: Results, received: Results): string[] {
  const arrived = new Map(
    received.subjects.map((subject) => [subject.card.id, numbersOf(subject)]),
  );
  return sent.subjects
    .filter((subject) => arrived.get(subject.card.id) !== numbersOf(subject))
    .map(({ card }) => card.name);
}

function numbersOf(subject: SubjectResult): string {
  const { score, verdict, integrity, failedGates } = subject.card;
  const parts =
    subject.kind === 'alerts'
      ? [subject.stats.buckets, subject.view.openBuckets, subject.stats.reachability_basis_counts]
      : [subject.assessment.categories, subject.rows.map(({ points }) => points)];
  const risk = subject.kind === 'mcp_server' && subject.assessment.score_v2?.absolute_risk;
  return JSON.stringify([score, verdict, integrity, failedGates, parts, risk]);
}
