import { truncate } from '../../protocol/text';
import { isAlerts } from '../../subjects/alerts/bindings/subject';
import { kindOf, reporterOf, type SubjectResult } from '../../subjects/table';
import { policyToFlags } from '../../workspace/policy/flags';
import { authorsOf } from '../../workspace/records/threads';
import { Session } from '../../workspace/session';
import type { ExportJob } from '../exports/export';
import { type Results, resultsOf } from '../exports/results';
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
  /** The names on its records. Their history goes along. */
  readonly authors: readonly string[];
  /** Each feed that is quoted, with its date and how many of its entries go. */
  readonly evidence: readonly { feed: string; date: string | null; entries: number }[];
  /** The policy, as the flags that would set it. */
  readonly policy: readonly string[];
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
    const { findings, alerts, sourceFilesLeftOut } = reporterOf(subject).tally(subject);
    tally.findings += findings;
    tally.alerts += alerts;
    tally.sourceFilesLeftOut += sourceFilesLeftOut;
  }
  const feeds = new Map<string, SharePreview['evidence'][number]>();
  const note = (feed: string, date: string | null, entries: number): void => {
    const key = `${feed} ${date ?? ''}`;
    feeds.set(key, { feed, date, entries: entries + (feeds.get(key)?.entries ?? 0) });
  };
  for (const subject of saved.workspace.subjects) {
    tally.decisions += subject.decisions.length;
    if (kindOf(subject).withoutWhatIf(subject)) tally.whatIfs++;
    if (!isAlerts(subject)) continue;
    const { kev, epss } = subject.evidence?.threat ?? saved.threat;
    if (kev) note('KEV', kev.date, kev.entries.length);
    if (epss) note('EPSS', epss.date, epss.cves.length);
  }
  const received = resultsOf(Session.open(saved, { today: () => job.today }));
  return {
    ...tally,
    authors: authorsOf(saved.workspace.subjects),
    evidence: [...feeds.values()],
    policy: policyToFlags(saved.workspace.policy),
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
  const figures = reporterOf(subject).figures(subject);
  return JSON.stringify([score, verdict, integrity, failedGates, figures]);
}
