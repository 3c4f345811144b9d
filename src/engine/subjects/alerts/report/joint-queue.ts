import { groupBy, sum } from '../../../base/collections';
import { counted } from '../../../protocol/text';
import { commonLines, type JointLine, type OwnLine, type QueueLine } from '../../kind/queue';
import { bindingsCard } from '../bindings/card';
import type { BindingsState } from '../bindings/state';
import { type FixPart, jointFixes, wordFix } from './joint-fixes';
import { BUCKET_WORDS, bucketLine, countsInWords, describeGain } from './queue';

/** How many fixes of each bucket get a line of their own. */
const SHOWN = [
  { bucket: 'FIX_TODAY', kind: 'fixToday', most: 20 },
  { bucket: 'REVIEW', kind: 'review', most: 10 },
  { bucket: 'SCHEDULE', kind: 'schedule', most: 5 },
] as const;

/** What stands for the same line of several projects. */
const FOLDED: Partial<Record<QueueLine['kind'], { action: string; reason: string }>> = {
  mismatch: {
    action: 'Get fresh reports',
    reason: 'What they state does not follow from their verdicts.',
  },
  gate: { action: 'Hold back what fails a gate', reason: 'Each has its own reasons.' },
  inconclusive: { action: 'Do not take these as clean', reason: 'Their reports are inconclusive.' },
  reopened: {
    action: 'Decide again on reopened items',
    reason: 'A decision has expired, or the evidence is worse than when it was made.',
  },
};

function partLine(kind: QueueLine['kind'], { state, fix, group }: FixPart): OwnLine {
  const has = fix.installed.length > 0 ? ` Now on ${fix.installed.join(', ')}.` : '';
  const own = SHOWN.find(({ bucket }) => fix.clears[bucket] > 0)?.kind ?? kind;
  const gain = group.step === 'close' ? 'No affected version is locked.' : describeGain(fix);
  const reason = `${fix.because} ${gain}${has}`;
  return { kind: own, action: fix.action, reason, query: fix.query, subjectId: state.subject.id };
}

/** The queue of several projects: a line for each urgent fix, and one for all of each bucket. */
export function jointLines(states: readonly BindingsState[]): JointLine[] {
  const lines: JointLine[] = [];
  const fixes = groupBy(jointFixes(states), ({ bucket }) => bucket);
  for (const { bucket, kind, most } of SHOWN) {
    const all = fixes.get(bucket) ?? [];
    for (const joint of all.slice(0, most)) {
      const { action, title, effect, parts } = wordFix(joint, states, undefined, countsInWords);
      lines.push({
        kind,
        // A single part is shown with its own reason, which names the threat.
        action: parts.length === 1 ? action : title,
        reason: effect,
        parts: parts.map((part) => partLine(kind, part)),
      });
    }
    // A review can also be settled by evidence, so it keeps its line even when every fix has one.
    if (all.length <= most && bucket !== 'REVIEW') continue;
    const countOf = ({ assessment }: BindingsState): number => assessment.openBuckets[bucket];
    const open = states.filter(countOf).sort((a, b) => countOf(b) - countOf(a));
    if (open.length === 0) continue;
    const rest =
      all.length > most
        ? ` They include ${counted(all.length - most, 'fix', 'fixes')} not listed above.`
        : '';
    lines.push({
      kind,
      action: `${BUCKET_WORDS[bucket].action(sum(open.map(countOf)))}: ${counted(open.length, 'project')}`,
      reason: `${bucket === 'REVIEW' ? 'Evidence can settle them without an upgrade.' : 'Each project’s fix list has them all.'}${rest}`,
      parts: open.map((state) => ({ ...bucketLine(state, bucket), subjectId: state.subject.id })),
    });
  }
  const common = states.flatMap((state) =>
    commonLines(bindingsCard(state), state.assessment, state.gates, state.reopened).map((line) => ({
      ...line,
      subjectId: state.subject.id,
    })),
  );
  for (const [kind, parts] of groupBy(common, (line) => line.kind)) {
    const folded = parts.length > 1 && FOLDED[kind];
    if (folded) {
      const action = `${folded.action}: ${counted(parts.length, 'project')}`;
      lines.push({ kind, action, reason: folded.reason, parts });
    } else lines.push(...parts.map((part) => ({ ...part, parts: [part] })));
  }
  return lines;
}
