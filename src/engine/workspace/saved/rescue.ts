// Opens what is intact in a stored workspace that does not open whole.
import * as z from 'zod';
import type { Problem } from '../../protocol/problem';
import { joinWithAnd } from '../../protocol/text';
import { type Subject, subjectSchema } from '../../subjects/table';
import { NO_THREAT_DATA, threatDataSchema } from '../../threat/model';
import { EMPTY_WORKSPACE, type SessionState, workspaceSchema } from '../state/model';

type Fields = Readonly<Record<string, unknown>>;

const SOURCE = 'Browser storage';
const EMPTY_VALUES = [undefined, null, [], {}];
/** What the analyst made, and no report can bring back. */
const WORK = ['name', 'decisions', 'history', 'approvals', 'adopted', 'scenarios', 'riskContext'];
const LABELS: Readonly<Record<string, string>> = {
  adopted: 'reachability records and overrides',
  history: 'history of decisions',
  approvedScan: 'approved scan',
  locks: 'lock files',
  previous: 'earlier scan',
  riskContext: 'execution contexts',
  kev: 'KEV catalogue',
  epss: 'EPSS feed',
  vex: 'VEX statements',
  removed: 'removed subjects',
};

/** Empties each field that the schema rejects. Null if one of them cannot be empty. */
function salvage<Value>(
  schema: z.ZodType<Value>,
  stored: Fields,
): { value: Value; lost: string[] } | null {
  const fields = { ...stored };
  const tries = new Map<string, number>();
  for (;;) {
    const result = schema.safeParse(fields);
    if (result.success) return { value: result.data, lost: [...tries.keys()] };
    const name = result.error.issues[0]?.path[0];
    if (typeof name !== 'string') return null;
    const tried = tries.get(name) ?? 0;
    if (tried === EMPTY_VALUES.length) return null;
    fields[name] = EMPTY_VALUES[tried];
    tries.set(name, tried + 1);
  }
}

export function rescueState(
  settings: Fields,
  stored: readonly Fields[],
  feeds: Fields,
): SessionState {
  const problems: Problem[] = [];
  const report = (message: string): void =>
    void problems.push({ source: SOURCE, level: 'error', message });
  const reportLost = (lost: readonly string[] = [], owner = ''): void => {
    const what = joinWithAnd(lost.map((name) => LABELS[name] ?? name));
    if (what)
      report(`Damage in this browser’s storage has cost the ${what}${owner}. The rest is intact.`);
  };

  const subjects = new Map<string, Subject>();
  const rescued = stored.flatMap((fields) => {
    const { id, name, source } = fields;
    const subject = salvage(subjectSchema, fields);
    if (subject) {
      subjects.set(subject.value.id, subject.value);
      reportLost(subject.lost, ` of ${subject.value.name}`);
      return [];
    }
    if (typeof id !== 'string' || typeof name !== 'string' || typeof source !== 'string') {
      report('One stored subject is damaged beyond recognition. The others are intact.');
      return [];
    }
    report(
      `The stored report on ${name} is damaged. Add ${source} again, and your decisions return.`,
    );
    const work = WORK.filter((key) => typeof fields[key] !== 'symbol' && key in fields);
    return { id, work: Object.fromEntries(work.map((key) => [key, fields[key]])) };
  });

  const rest = salvage(workspaceSchema, { ...settings, subjects: [] });
  const threat = salvage(threatDataSchema, feeds);
  reportLost([rest, threat].flatMap((part) => part?.lost ?? []));
  const workspace = rest?.value ?? EMPTY_WORKSPACE;
  return {
    workspace: {
      ...workspace,
      subjects: [...subjects.values()],
      rescued: [...(workspace.rescued ?? []), ...rescued],
    },
    threat: threat?.value ?? NO_THREAT_DATA,
    problems,
  };
}

/** A new subject with the work that was rescued from its damaged namesake. */
export function withRescuedWork(subject: Subject, work: Fields): Subject {
  return salvage(subjectSchema, { ...subject, ...work })?.value ?? subject;
}
