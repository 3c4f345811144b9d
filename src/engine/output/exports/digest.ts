// The one screen with which a report opens. It leaves out no reason to doubt or stop.
import { groupBy, unique } from '../../base/collections';
import { BUCKET_LABELS } from '../../protocol/alerts';
import { isError } from '../../protocol/problem';
import { standingOf } from '../../protocol/views/standing';
import { counted, formatCount, joinWithAnd, truncate } from '../../protocol/text';
import { compareTones, type Tone } from '../../protocol/views/summary';
import type { BindingsState } from '../../subjects/alerts/bindings/state';
import { jointFixes, wordFix } from '../../subjects/alerts/report/joint-fixes';
import { alertsAmong } from '../../subjects/alerts/report/result';
import type { Block } from '../../subjects/kind/exports';
import type { Masker } from '../../subjects/masking/masker';
import type { SubjectResult } from '../../subjects/table';
import { plainLine } from './outline';
import type { Results } from './results';

const SHOWN = 5;
const LINE_LENGTH = 200;

const STANDINGS: Readonly<Record<Tone, string>> = {
  danger: 'to act on now',
  unknown: 'unresolved',
  caution: 'to treat with caution',
  ok: 'clear',
};

/** Those that fail a gate, then by verdict, then by their most urgent fix. */
export function byUrgency(subjects: readonly SubjectResult[]): SubjectResult[] {
  const helped = jointFixes(projectsAmong(subjects)).flatMap(({ members }) => members);
  const ids = unique(helped.map(({ state }) => state.subject.id));
  const places = new Map(ids.map((id, place) => [id, place]));
  return subjects.toSorted(
    ({ card: a }, { card: b }) =>
      Math.sign(b.failedGates) - Math.sign(a.failedGates) ||
      compareTones(a.tone, b.tone) ||
      (places.get(a.id) ?? -1) - (places.get(b.id) ?? -1),
  );
}

/** Its subjects come in the order of `byUrgency`. */
export function digestBlocks(results: Results, mask: Masker): Block[] {
  const line = (text: string): string => truncate(plainLine(text, mask), LINE_LENGTH);
  const { subjects } = results;
  const rows = subjects.slice(0, SHOWN).map((subject) => {
    const { name, verdict, reason } = subject.card;
    const failed = subject.gates.find(({ passed }) => !passed);
    return [name, verdict, failed ? `Gate failed: ${failed.message}` : reason].map(line);
  });
  const fixes = firstFixes(subjects, mask);
  const blocks: (Block | false)[] = [
    { kind: 'paragraph', text: tally(results) },
    rows.length > 0 && {
      kind: 'table',
      columns: [subjects.length > SHOWN ? 'Most urgent' : 'Subject', 'Verdict', 'Why'],
      rows,
    },
    fixes.length > 0 && { kind: 'heading', text: 'Fix first' },
    fixes.length > 0 && { kind: 'list', items: fixes },
  ];
  return blocks.filter((block) => block !== false);
}

function tally({ subjects, problems }: Results): string {
  const byTone = groupBy(subjects, ({ card }): string => standingOf(card));
  const standings = Object.entries(STANDINGS).flatMap(([tone, words]) => {
    const count = byTone.get(tone)?.length;
    return count ? `${formatCount(count)} ${words}` : [];
  });
  const say = (count: number, one: string, many: string): string | false =>
    count > 0 && `${counted(count, one, many)}.`;
  const where = (holds: (subject: SubjectResult) => boolean): number =>
    subjects.filter(holds).length;
  const mismatched = where(({ card }) => card.integrity === 'mismatch');
  const unverifiable = where(({ card }) => card.integrity === 'unverifiable');
  const inconclusive = where((subject) => subject.inconclusive !== null);
  const errors = problems.filter(isError).length;
  const failing = where(({ card }) => card.failedGates > 0);
  return [
    subjects.length > 0
      ? `${counted(subjects.length, 'subject')}: ${joinWithAnd(standings)}.`
      : 'Nothing was scored.',
    say(failing, 'fails a gate', 'fail a gate'),
    failing === 0 && where(({ gates }) => gates.length > 0) > 0 && 'No gate failed.',
    say(mismatched, 'has a score mismatch', 'have a score mismatch'),
    say(unverifiable, 'is unverifiable', 'are unverifiable'),
    say(inconclusive, 'is inconclusive', 'are inconclusive'),
    say(errors, 'file did not load', 'files did not load'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The sample's fixes count only where there are no others, because its threat data is invented. */
function projectsAmong(subjects: readonly SubjectResult[]): BindingsState[] {
  const all = alertsAmong(subjects).map(({ state }) => state);
  const real = all.filter(({ subject }) => subject.role !== 'sample');
  return real.length > 0 ? real : all;
}

function firstFixes(subjects: readonly SubjectResult[], mask: Masker): string[] {
  const states = projectsAmong(subjects);
  const fixes = jointFixes(states);
  const shown = fixes.slice(0, SHOWN).map((joint) => {
    const { title, effect } = wordFix(joint, states, (text) => plainLine(text, mask));
    const bucket = BUCKET_LABELS[joint.bucket].toLowerCase();
    return `${truncate(title, LINE_LENGTH)} (${bucket}). ${truncate(effect, LINE_LENGTH)}`;
  });
  const rest = counted(fixes.length - SHOWN, 'more fix', 'more fixes');
  return fixes.length > SHOWN ? [...shown, `${rest} in the tickets export.`] : shown;
}
