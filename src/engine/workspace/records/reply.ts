// The small file in which the reader of a share sends back what they recorded.
import * as z from 'zod';
import { sum } from '../../base/collections';
import { Refusal } from '../../base/refusal';
import { isRecord, validate } from '../../base/validate';
import type { DataFormat } from '../../io/formats/format';
import type { Stamped } from '../../subjects/kind/stamp';
import { KIND_NAMES } from '../../subjects/table';
import type { Workspace } from '../state/model';
import { findSubject } from '../state/snapshot';
import { ledgersOf } from './threads';

const HEAD = { format: 'riskdeck-reply', version: 1 } as const;

const subjectSchema = z.object({
  id: z.string(),
  kind: z.enum(KIND_NAMES),
  name: z.string(),
  scanId: z.string().optional(),
  /** By the name of their ledger. */
  records: z.record(z.string(), z.array(z.unknown())),
});
const replySchema = z.object({
  version: z.literal(HEAD.version),
  subjects: z.array(subjectSchema),
});

export type ReplySubject = Omit<z.infer<typeof subjectSchema>, 'records'> & {
  readonly records: Readonly<Record<string, readonly Stamped[]>>;
};

export interface ReplyDocument {
  readonly kind: 'reply';
  readonly source: string;
  readonly subjects: readonly ReplySubject[];
}

/** What has been recorded in a share since it was `opened`. */
export function replyTo(
  opened: Workspace,
  { subjects }: Workspace,
): typeof HEAD & { subjects: ReplySubject[] } {
  const answered = subjects.flatMap((subject) => {
    const { id, kind, name, scanId } = subject;
    const sent = findSubject(opened, id);
    if (!sent || sent === subject) return [];
    const lists = ledgersOf(subject).map((ledger) => {
      const known = new Set(ledger.read(sent).map((entry) => ledger.idOf(entry)));
      const made = ledger.read(subject).filter(({ stamp }) => stamp && !known.has(stamp.id));
      return [ledger.name, made] as const;
    });
    const filled = lists.filter(([, made]) => made.length > 0);
    return filled.length > 0 ? { id, kind, name, scanId, records: Object.fromEntries(filled) } : [];
  });
  return { ...HEAD, subjects: answered };
}

export function countRecords(subjects: readonly ReplySubject[]): number {
  return sum(subjects.flatMap(({ records }) => Object.values(records).map(({ length }) => length)));
}

function tooNew(): Refusal {
  return new Refusal(
    'unsupported',
    'This reply was made by a newer Riskdeck. Open it with that one.',
  );
}

function readReply(value: unknown): ReplySubject[] {
  if (isRecord(value) && typeof value.version === 'number' && value.version > HEAD.version)
    throw tooNew();
  return validate(replySchema, value, 'Riskdeck reply').subjects.map((subject) => {
    const lists = Object.entries(subject.records).map(([name, entries]) => {
      const ledger = ledgersOf(subject).find((one) => one.name === name);
      if (!ledger) throw tooNew();
      return [name, validate(z.array(ledger.schema), entries, `reply’s list of ${name}`)] as const;
    });
    return { ...subject, records: Object.fromEntries(lists) };
  });
}

export const replyFormat: DataFormat<ReplyDocument> = {
  id: 'reply',
  label: 'Riskdeck reply',
  syntax: 'data',
  recognise: ([first]) => isRecord(first) && first.format === HEAD.format,
  read: (values, { source }) =>
    values.map((value) => ({ kind: 'reply', source, subjects: readReply(value) })),
};
