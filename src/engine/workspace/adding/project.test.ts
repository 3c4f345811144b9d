import { describe, expect, it } from 'vitest';
import { dependabotExport } from '../../../../tests/support/alert-files';
import { folderInput } from '../../../../tests/support/inputs';
import {
  addProject,
  APP,
  statuses,
  USUAL,
  withSource,
} from '../../../../tests/support/project-evidence';
import { EVERY_PACKAGE, trivyReport } from '../../../../tests/support/projects';
import {
  drop,
  everyRow,
  must,
  onlyId,
  rowsOf,
  sessionWith,
  viewOf,
} from '../../../../tests/support/session';

describe('other evidence', () => {
  it('yields to a person’s record', async () => {
    const session = await withSource(APP, [{ name: 'spare' }]);
    const record = {
      value: true,
      basis: 'manual_call_graph',
      note: 'Loaded by the host.',
    } as const;
    must(session, {
      type: 'recordReachability',
      subjectId: onlyId(session),
      selection: everyRow(),
      ...record,
    });
    expect(rowsOf(session)).toMatchObject([{ reachable: true, project: null }]);
  });

  it('yields to a report of a call', async () => {
    const reachable = {
      value: true,
      basis: 'tool_confirmed',
      basis_procedure_token: '2026.08.01-v3-ab-cd',
    };
    const findings = [
      {
        kind: 'software_vuln',
        finding_key: 'npm:spare:CVE-2031-1000',
        vuln_id: 'CVE-2031-1000',
        context_bindings: [{ reachable }],
      },
    ];
    const session = await addProject(
      await sessionWith({ 'r.json': { findings } }),
      folderInput('shop', APP),
    );
    expect(rowsOf(session)).toMatchObject([{ reachable: true }]);
  });

  it('lasts through a re-scan only while the report shows the same lockfile', async () => {
    const session = await withSource(APP, [...EVERY_PACKAGE, { name: 'old' }]);
    await drop(session, {
      'report.json': trivyReport([...EVERY_PACKAGE, { name: 'old', fix: '3.0.0' }]),
    });
    expect(statuses(session)).toEqual({ ...USUAL, old: undefined });
    await drop(session, {
      'report.json': trivyReport([{ name: 'web', version: '1.1.0' }, ...EVERY_PACKAGE.slice(1)]),
    });
    expect(viewOf(session, 'alerts').project).toBeNull();
  });

  it('reads Dependabot’s range, which comes with no version', async () => {
    const alerts = dependabotExport([
      { name: 'web', fix: '1.0.0' },
      { name: 'query', fix: '1.0.1' },
    ]);
    const session = await addProject(
      await sessionWith({ 'r.json': alerts }),
      folderInput('shop', APP),
    );
    expect(statuses(session)).toEqual({ web: 'gone', query: 'loaded' });
  });
});
