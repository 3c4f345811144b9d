import { type GateResult, hasDoubtfulPass } from '../protocol/gates';
import { counted, formatCount, listSome } from '../protocol/text';
import { compareTones, type SubjectCard, type Tone } from '../protocol/views/summary';
import { type Cell, Sheet, type SheetOptions, type Style, styled } from '../subjects/kind/sheet';
import { reporterOf, type SubjectResult } from '../subjects/table';
import type { Results } from './exports/results';
import { approvalLabel, describeApproval } from '../protocol/approval';
import { isError } from '../protocol/problem';

/** With more subjects than this, one that needs no attention gets only its line in the summary. */
const MANY_SUBJECTS = 10;

/** The report for a terminal, a subject at a time. */
export function* textReport(results: Results, options: SheetOptions): Generator<string> {
  const { subjects } = results;
  const sheet = new Sheet(options);
  for (const subject of holdersFirst(results)) {
    if (subjects.length > MANY_SUBJECTS && !needsAttention(subject)) continue;
    writeHeadline(sheet, subject.card);
    reporterOf(subject).text(sheet, subject);
    writeGates(sheet, subject.gates);
    sheet.blank();
    yield sheet.take();
  }
  if (subjects.length > 1) writeRanking(sheet, subjects);
  writeOutcome(sheet, results);
  yield sheet.take();
}

/** As on the page, a marketplace comes before its plugins, and a plugin before its skills. */
function holdersFirst({ subjects, holders }: Results): SubjectResult[] {
  const waiting = new Map(subjects.map((subject) => [subject.card.id, subject]));
  const take = (id = ''): SubjectResult[] => {
    const subject = waiting.get(id);
    waiting.delete(id);
    return subject ? [...take(holders.get(id)?.id), subject] : [];
  };
  return subjects.flatMap(({ card }) => take(card.id));
}

function needsAttention({ card }: SubjectResult): boolean {
  return card.tone !== 'ok' || card.failedGates > 0 || card.integrity === 'mismatch';
}

function writeRanking(sheet: Sheet, subjects: readonly SubjectResult[]): void {
  const risk = ({ card }: SubjectResult): number =>
    card.score === null ? 100 : reporterOf(card).scale === 'risk' ? card.score : 100 - card.score;
  const ranked = subjects.toSorted(
    (a, b) => compareTones(a.card.tone, b.card.tone) || risk(b) - risk(a),
  );
  sheet.title(styled(`${counted(subjects.length, 'subject')}, most urgent first`, 'bold'));
  sheet.blank();
  sheet.table(
    ranked.map(({ card }) => ({
      cells: [
        verdictCell(card),
        card.score === null ? '' : `${reporterOf(card).scale ?? ''} ${card.score}`,
        card.name,
        styled(card.source, 'dim'),
      ],
    })),
  );
  sheet.blank();
}

function writeOutcome(sheet: Sheet, { subjects, problems }: Results): void {
  const gates = subjects.flatMap((subject) => subject.gates);
  const failed = gates.filter(({ passed }) => !passed).length;
  const errors = problems.filter(isError);
  if (failed > 0) {
    sheet.title(
      styled(`${formatCount(failed)} of ${counted(gates.length, 'gate')} failed.`, 'bold', 'red'),
    );
  } else if (hasDoubtfulPass(gates)) {
    sheet.title(
      styled(
        `${counted(gates.length, 'gate')} passed, but a result is inconclusive.`,
        'bold',
        'magenta',
      ),
    );
  } else if (gates.length > 0) {
    sheet.title(styled(`${counted(gates.length, 'gate')} passed.`, 'bold', 'green'));
  } else if (subjects.length > 0) {
    sheet.title(styled('No gates were applied. See riskdeck score --help.', 'dim'));
  }
  if (errors.length > 0) {
    const sources = listSome(errors.map(({ source }) => source));
    const text = `Incomplete: ${counted(errors.length, 'error')} (${sources}).`;
    sheet.title(styled(text, 'bold', 'red'));
  }
}

const TONE_STYLES: Readonly<Record<Tone, Style>> = {
  danger: 'red',
  unknown: 'magenta',
  caution: 'yellow',
  ok: 'green',
};

function verdictCell({ verdict, tone }: SubjectCard): Cell {
  return styled(verdict, 'bold', TONE_STYLES[tone]);
}

function writeHeadline(sheet: Sheet, card: SubjectCard): void {
  const { label, shortLabel = label } = reporterOf(card);
  sheet.title(styled(card.name, 'bold'), styled(`${shortLabel} · ${card.source}`, 'dim'));
  sheet.blank();
  sheet.table([{ cells: [verdictCell(card)] }, { cells: [card.reason] }]);
  if (card.approval?.ruling)
    sheet.facts([[approvalLabel(card.approval), describeApproval(card.approval)]]);
}

function writeGates(sheet: Sheet, gates: readonly GateResult[]): void {
  if (gates.length === 0) return;
  sheet.section(
    'Gates',
    gates.map(({ passed, doubtful, label, value, limit, message }) => ({
      notes: value === 'unknown' ? [message] : [],
      cells: [
        passed ? styled('Passed', doubtful ? 'magenta' : 'green') : styled('Failed', 'bold', 'red'),
        label,
        `${value} (passes: ${limit})`,
      ],
    })),
  );
}
