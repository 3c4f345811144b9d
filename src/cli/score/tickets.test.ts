import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { cveId, dependabotExport, ghsaId } from '../../../tests/support/alert-files';
import { folderWith, riskdeck } from '../../../tests/support/command';
import { exported } from '../../../tests/support/exporting';
import { flaw, manyProjects, projectFile } from '../../../tests/support/many-projects';
import { sessionWith } from '../../../tests/support/session';

const parse = (text: string) =>
  Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;

async function score(files: Record<string, object | string>, ...flags: string[]) {
  const cwd = folderWith(files);
  const written = new Date('2020-03-01T12:00:00Z');
  for (const name of Object.keys(files)) utimesSync(join(cwd, name), written, written);
  return (await riskdeck(['score', ...Object.keys(files), ...flags], { cwd })).stdout;
}

describe('tickets', () => {
  it('gives a row for each fix, with its evidence, due from the day of the file', async () => {
    const rows = parse(await score(manyProjects(4), '--format', 'tickets'));
    expect(rows).toHaveLength(6);
    expect(rows[0]).toMatchObject({
      key: 'upgrade:npm:jquery',
      title: 'Upgrade jquery to 3.5.0: 2 projects, known exploited',
      projects: 'example/app-0 | example/app-2',
      bucket: 'REVIEW',
      due_date: '2020-03-08',
    });
    for (const evidence of [
      cveId(2),
      ghsaId(2),
      'Known exploited',
      'package-lock.json',
      'example/app-2',
    ])
      expect(rows[0]!.body).toContain(evidence);
  });

  it('takes its days from a policy file, and from a flag over that', async () => {
    const files = { ...manyProjects(2), 'policy.yaml': 'due_days:\n  review: 2\n' };
    const due = async (...flags: string[]) =>
      parse(await score(files, '--format', 'tickets', ...flags))[0]!.due_date;
    expect(await due()).toBe('2020-03-03');
    expect(await due('--due-days', 'SCHEDULE:90')).toBe('2020-03-03');
    expect(await due('--due-days', 'REVIEW:31')).toBe('2020-04-01');
  });

  it('counts from the day that the report states', async () => {
    const Vulnerabilities = [
      { VulnerabilityID: cveId(1), PkgName: 'kit', InstalledVersion: '1.0.0' },
    ];
    const report = {
      SchemaVersion: 2,
      CreatedAt: '2019-06-01T08:00:00Z',
      Results: [{ Target: 'a', Type: 'npm', Vulnerabilities }],
    };
    expect(parse(await score({ 'scan.json': report }, '--format', 'tickets'))).toMatchObject([
      { key: 'fix:npm:kit', due_date: '2019-06-08' },
    ]);
  });

  it('is the same file on a later day', async () => {
    let today = '2026-08-05';
    const session = await sessionWith(projectFile('shop', [flaw('kit', 1, '2.0.0')]), () => today);
    const first = await exported('tickets', session);
    today = '2026-08-09';
    expect(await exported('tickets', session)).toBe(first);
    expect(first).toContain('2026-08-12');
  });

  it.each(['jsonwebtoken', 'passwd', 'generate-password', 'secret'])(
    'does not mask what follows %s',
    async (name) => {
      const files = {
        ...projectFile('a', [flaw(name, 1, null)]),
        ...projectFile(name, [flaw(name, 1, null)]),
      };
      const session = await sessionWith(files);
      expect(await exported('tickets', session)).not.toContain('masked');
      expect(await exported('json', session)).not.toContain('masked');
      expect(await exported('markdown', session)).toContain(`Fix ${name}: 2 projects`);
      expect(await exported('markdown', session)).not.toContain('masked');
      const text = await score(files);
      expect(text).toContain(`Fix ${name}: 1 REVIEW, with no fixed version named`);
      expect(text).not.toContain('masked');
    },
  );

  it('starts no formula on any line', async () => {
    const alert = { ...flaw('kit', 1, '2.0.0'), manifest: 'a\n=1+1;=2', repository: '=cmd/x' };
    const session = await sessionWith({ 'a.json': dependabotExport([alert]) });
    const [row] = parse(await exported('tickets', session));
    expect(row!.body).toContain("'=cmd/x");
    expect(Object.values(row!).join('\n')).not.toMatch(/(?:^|;)\s*=/m);
  });
});

it('lists alerts and fixes in the result JSON', async () => {
  const { subjects } = JSON.parse(await score(manyProjects(1), '--format', 'json')) as {
    subjects: {
      alerts: Record<string, unknown>;
      verdicts: object;
      fixes: { package: string; finding_keys: string[] }[];
    }[];
  };
  const { alerts, verdicts, fixes } = subjects[0]!;
  expect(Object.keys(alerts)).toEqual(Object.keys(verdicts));
  const fix = fixes.find((one) => one.package === 'jquery')!;
  expect(fix).toMatchObject({ key: 'upgrade:npm:jquery', upgrade: '3.5.0', clears: { REVIEW: 1 } });
  expect(alerts[fix.finding_keys[0]!]).toMatchObject({
    package: 'jquery',
    manifests: ['package-lock.json'],
    ids: expect.arrayContaining([cveId(2), ghsaId(2)]),
  });
});

it('opens the Markdown report with one screen that hides no failure', async () => {
  const files = { ...manyProjects(20), 'broken.json': '{"a":' };
  const text = await score(files, '--format', 'markdown', '--fail-on-bucket', 'REVIEW');
  const visible = text.replace(/<details>[^]*?<\/details>/g, '');
  expect(visible.trim().split('\n').length).toBeLessThan(25);
  expect(visible).toContain('20 subjects: 20 unresolved. 20 fail a gate. 1 file did not load.');
  expect(visible).toContain('Upgrade jquery to 3.5.0: 10 projects, known exploited');
  expect(visible).not.toContain('app-19');
  expect(text).toContain('## example/app-19');
});
