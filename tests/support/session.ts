import type { DecisionStatus } from '../../src/engine/protocol/decisions';
import { ALL_ROWS, type RowQuery, type Selection } from '../../src/engine/protocol/query';
import { addIntake } from '../../src/engine/workspace/into-session';
import type { Command } from '../../src/engine/workspace/commands/model';
import { Session } from '../../src/engine/workspace/session';
import type { BindingRow, Row } from '../../src/engine/protocol/views/rows';
import { fileInput, folderInput, take } from './inputs';
import { resultsOf } from '../../src/engine/output/exports/results';
import type { SubjectView } from '../../src/engine/subjects/table';

export const TODAY = '2026-08-05';

/** File names with their content; anything but text or bytes is written as JSON. */
export type Files = Record<string, unknown>;

export async function drop(session: Session, files: Files) {
  const inputs = Object.entries(files).map(([path, content]) =>
    fileInput(
      path,
      typeof content === 'string' || content instanceof Uint8Array
        ? content
        : JSON.stringify(content),
    ),
  );
  return addIntake(session, await take(...inputs));
}

export async function dropFolder(session: Session, path: string, files: Record<string, string>) {
  return addIntake(session, await take(folderInput(path, files)));
}

export async function sessionWith(files: Files, today = () => TODAY) {
  const session = new Session({ today });
  await drop(session, files);
  return session;
}

/** Runs a command that is expected to be allowed. */
export function must(session: Session, command: Command) {
  const outcome = session.run(command);
  if (!outcome.changed) throw new Error(outcome.message);
  return outcome;
}

/** Decides every row that the search finds. */
export function decide(
  session: Session,
  status: DecisionStatus | null,
  { search = '', by = '', reason = 'Looked at.', id = onlyId(session) } = {},
) {
  const ruling = status && { status, reason, date: TODAY, expires: null };
  const selection = everyRow({ search });
  const outcome = session.run({ type: 'decide', subjectId: id, selection, ruling }, by);
  if (!outcome.changed) throw new Error(outcome.message);
}

export function onlyId(session: Session) {
  const { subjects } = session.summary();
  if (subjects.length !== 1)
    throw new Error(`Expected one subject: ${JSON.stringify(session.summary())}`);
  return subjects[0]!.id;
}

export function viewOf<Kind extends SubjectView['kind']>(
  session: Session,
  kind: Kind,
  id = onlyId(session),
) {
  const view = session.queries.subject(id);
  if (view?.kind !== kind) throw new Error(`Expected ${kind}, not ${view?.kind ?? 'nothing'}.`);
  return view as Extract<SubjectView, { kind: Kind }>;
}

export function rowsOf<Item extends Row = BindingRow>(
  session: Session,
  query: Partial<RowQuery> = {},
  id = onlyId(session),
) {
  return session.queries.rows(id, { ...ALL_ROWS, ...query }, 0, 100_000).rows as Item[];
}

/** By `finding_key`, as `score_risk` returns them. */
export function verdictsOf(session: Session, id = onlyId(session)) {
  const [result] = resultsOf(session, [id]).subjects;
  if (result?.kind !== 'alerts') throw new Error('Expected alerts.');
  return Object.fromEntries(
    Array.from(result.alerts('input'), ({ alert, bindings }) => [
      alert.key,
      bindings.map(({ verdict }) => JSON.parse(JSON.stringify(verdict)) as typeof verdict),
    ]),
  );
}

export function everyRow(query: Partial<RowQuery> = {}): Selection {
  return { kind: 'query', query: { ...ALL_ROWS, ...query } };
}
