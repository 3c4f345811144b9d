import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { Session } from '../../src/engine/workspace/session';
import { rowsOf, viewOf } from './session';

export function frozen(name: string) {
  return JSON.parse(readFileSync(`tests/fixtures/saved/${name}`, 'utf8')) as Record<
    string,
    unknown
  >;
}

/** What the frozen fixtures of version 1 showed when they were written. */
export function expectVersionOne(session: Session) {
  const { subjects, problems } = session.summary();
  expect(problems).toEqual([]);
  expect(
    subjects.map(({ name, verdict, score, integrity, failedGates }) => [
      name,
      verdict,
      score,
      integrity,
      failedGates,
    ]),
  ).toEqual([
    ['example/shop', '1 to review', null, 'computed', 0],
    ['request', '1 to fix today', null, 'computed', 1],
    ['notes-server', 'Grade B', 82, 'verified', 0],
    ['digest', 'Caution', 50, 'verified', 0],
    ['setup', 'Do not install', 100, 'computed', 0],
  ]);
  const [shop, , server] = subjects.map(({ id }) => id);
  expect(viewOf(session, 'alerts', shop)).toMatchObject({
    dismissed: 1,
    scenarios: ['Behind the VPN'],
    whatIf: { edits: [expect.stringContaining('PCI')] },
    rescan: { added: 1 },
    vex: { applied: 1 },
  });
  expect(rowsOf(session, { search: 'parser web' }, shop)).toMatchObject([
    { basis: 'code_not_loaded' },
  ]);
  expect(viewOf(session, 'mcp_server', server)).toMatchObject({
    dismissed: 1,
    whatIf: { score: 100 },
    rescan: { goneCount: 1 },
  });
}

/** What the frozen fixtures of version 2 showed when they were written. */
export function expectVersionTwo(session: Session) {
  const { subjects, problems } = session.summary();
  expect(problems).toEqual([]);
  const approval = { status: 'approved', ruling: { by: 'Security team' } };
  expect(subjects).toMatchObject([
    { kind: 'skill', name: 'tidy', verdict: 'Safe', approval },
    { kind: 'plugin', name: 'notes', verdict: 'Safe', approval },
    { kind: 'mcp_server', name: 'lister', verdict: 'Accepted' },
    { kind: 'alerts', name: 'shop:1', verdict: '3 to review' },
  ]);
  const decisions = subjects.flatMap(({ id }) =>
    rowsOf(session, {}, id).map((row) => row.decision),
  );
  expect(decisions).toMatchObject([
    { status: 'accepted', author: 'Security team', reopened: null },
    ...Array.from({ length: 3 }, () => ({ status: 'fix', author: 'Platform team' })),
  ]);
}
