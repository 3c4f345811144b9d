import { groupBy } from '../../base/collections';
import { jsonDocument, streamedObjects } from '../../base/json-text';
import type { Members } from '../../subjects/kind/exports';
import type { Masker } from '../../subjects/masking/masker';
import { reporterOf, type SubjectResult } from '../../subjects/table';
import { maskerFor, type TextExport } from './export';
import type { Results } from './results';
import type { ApprovalView } from '../../protocol/approval';

export const resultJson: TextExport = {
  id: 'json',
  label: 'Result JSON',
  purpose: 'Every score, finding and verdict, for scripts',
  role: 'report',
  extension: '.json',
  mimeType: 'application/json',
  output: 'text',
  write: ({ results, everySubject }) => write(results, maskerFor(results, everySubject)),
};

function write({ subjects, problems }: Results, mask: Masker): Iterable<string> {
  const lists = groupBy(subjects, (subject) => reporterOf(subject).jsonList ?? 'subjects');
  const written = Array.from(
    lists,
    ([list, members]) =>
      [list, streamedObjects(members.map((subject) => subjectMembers(subject, mask)))] as const,
  );
  return jsonDocument({
    format: 'riskdeck-result',
    version: 1,
    subjects: [],
    ...Object.fromEntries(written),
    gate_violations: subjects.flatMap(({ card, gates }) =>
      gates
        .filter(({ passed }) => !passed)
        .map(({ gate, message }) => ({
          source: mask.wholePath(card.source),
          gate,
          message: mask.text(message),
        })),
    ),
    problems: problems.map(({ source, level, message }) => ({
      source: mask.wholePath(source),
      level,
      message: mask.secrets(message),
    })),
  });
}

function subjectMembers(subject: SubjectResult, mask: Masker): Members {
  const { card, integrity, inconclusive } = subject;
  return {
    kind: subject.kind,
    name: mask.text(card.name),
    source: mask.wholePath(card.source),
    integrity: mask.data(integrity),
    verdict: card.verdict,
    reason: mask.text(card.reason),
    inconclusive: mask.data(inconclusive),
    ...(card.approval && approvalMembers(card.approval, mask)),
    ...(card.goneOn && { gone_on: card.goneOn }),
    ...reporterOf(subject).json(subject, mask),
  };
}

function approvalMembers({ digest, status, ruling }: ApprovalView, mask: Masker): Members {
  return {
    digest,
    approval: {
      status,
      by: ruling && mask.text(ruling.by),
      date: ruling && ruling.date,
      reason: ruling && mask.text(ruling.reason),
      expires: ruling && ruling.expires,
      ruling: ruling && { status: ruling.status, digest: ruling.digest },
    },
  };
}
