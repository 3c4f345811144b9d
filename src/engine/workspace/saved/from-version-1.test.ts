// The fixture was saved by release 0.1.0, in which each package's CVEs were one row.
import { expect, it } from 'vitest';
import { caseFiles } from '../../../../tests/support/alert-cases';
import { cveId } from '../../../../tests/support/alert-files';
import { fixture } from '../../../../tests/support/read-alerts';
import { drop, everyRow, must, rowsOf, sessionWith } from '../../../../tests/support/session';
import type { Session } from '../session';

const open = () => sessionWith({ 'saved.json': fixture('saved/version-1.joined-cves.json') });
const idOf = (session: Session, source: string) =>
  session.snapshot.workspace.subjects.find((subject) => subject.source === source)!.id;
const rows = (session: Session, source: string, search = '') =>
  rowsOf(session, { search }, idOf(session, source));
const SETTLED = { reachable: false, dismissed: true, decision: { reopened: null } };

it('applies the work on a row that a look-up had joined to each of its CVEs', async () => {
  const opened = await open();
  for (const session of [opened, await sessionWith({ 'again.json': opened.save() })]) {
    expect(rows(session, 'shop.json', 'kit')).toMatchObject([SETTLED, SETTLED]);
    const deferred = { bucket: 'DEFER', reachable: null };
    for (const edited of ['tab', 'pin'])
      expect(rows(session, 'shop.json', edited)).toMatchObject([deferred, deferred]);
  }
  const subjectId = idOf(opened, 'shop.json');
  must(opened, { type: 'resetWhatIf', subjectId });
  expect(rows(opened, 'shop.json', 'pin').map(({ bucket }) => bucket)).toEqual([
    'REVIEW',
    'REVIEW',
  ]);
});

it('lets one part of such a decision be cleared alone', async () => {
  const session = await open();
  const selection = everyRow({ search: `kit ${cveId(4)}` });
  must(session, { type: 'decide', subjectId: idOf(session, 'shop.json'), selection, ruling: null });
  const dismissed = rows(session, 'shop.json', 'kit').filter((row) => row.dismissed);
  expect(dismissed.map(({ vulnId }) => vulnId)).toEqual([cveId(3)]);
});

it('carries the work on a bulletin’s row to its CVEs at the next scan, and to no new CVE', async () => {
  const session = await open();
  expect(rows(session, 'base.json')).toMatchObject([SETTLED]);
  const scan = caseFiles('dsa-merges-cves')['r.json']!;
  await drop(session, { 'base.json': scan });
  expect(rows(session, 'base.json')).toMatchObject([SETTLED, SETTLED]);
  await drop(session, { 'base.json': scan.replaceAll(cveId(2), cveId(9)) });
  expect(rows(session, 'base.json')).toMatchObject([
    { vulnId: `DEBIAN-${cveId(9)}`, reachable: null, decision: null },
    SETTLED,
  ]);
});

it('keeps a product’s statements on the nameless report that had them', async () => {
  expect(rows(await open(), 'audit.csv')).toMatchObject([{ reachable: false }]);
});
