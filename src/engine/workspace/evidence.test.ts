import { describe, expect, it } from 'vitest';
import { cveId, epssCsv, ghsaId, osvRecord } from '../../../tests/support/alert-files';
import { binding, finding, PUBLIC_API, request } from '../../../tests/support/requests';
import {
  drop,
  everyRow,
  must,
  onlyId,
  rowsOf,
  sessionWith,
  TODAY,
  verdictsOf,
  viewOf,
} from '../../../tests/support/session';
import type { Session } from './session';

describe('a selection', () => {
  it('has one reachability value when only the bases differ', async () => {
    const session = await sessionWith({
      'r.json': request(
        finding('a', cveId(1), binding('web', false)),
        finding('b', cveId(2), binding('web', false, undefined, 'tool_confirmed')),
      ),
    });
    expect(session.queries.selection(onlyId(session), everyRow())).toMatchObject({
      reachable: null,
      reachableValue: false,
    });
  });
});

const notPresent = (...serials: number[]) => ({
  '@context': 'https://openvex.dev/ns/v0.2.0',
  statements: serials.map((serial) => ({
    vulnerability: { name: cveId(serial) },
    status: 'not_affected',
    justification: 'component_not_present',
    products: ['pkg:npm/a'],
  })),
});

describe('VEX', () => {
  it('says when it overrules a report of a call', async () => {
    const session = await sessionWith({
      'a.json': request(finding('a', cveId(1), binding('web', true))),
      'vex.json': notPresent(1),
    });
    expect(Object.values(verdictsOf(session))[0]?.[0]?.evidence.reachable).toMatchObject({
      value: false,
      note: expect.stringContaining('overrules the report, which says reachable'),
    });
  });

  it('is listed as unused once, and only if no subject used it', async () => {
    const session = await sessionWith({
      'a.json': request(finding('a', cveId(1), binding('web', null))),
      'b.json': request(finding('b', cveId(2), binding('web', null))),
      'vex.json': notPresent(1, 3),
    });
    expect(
      session.summary().subjects.map(({ id }) => viewOf(session, 'alerts', id).vex),
    ).toMatchObject([
      { applied: 1, unused: [{ vulnId: cveId(3) }] },
      { applied: 0, unused: [] },
    ]);
  });
});

describe('analyses inside a CycloneDX scan', () => {
  const bom = (name: string, analysis?: object) => ({
    bomFormat: 'CycloneDX',
    metadata: { component: { name } },
    components: [{ 'bom-ref': 'kit', name: 'kit', version: '1.0.0', purl: 'pkg:npm/kit@1.0.0' }],
    vulnerabilities: [{ id: cveId(1), affects: [{ ref: 'kit' }], analysis }],
  });

  it('end when the next scan withdraws them', async () => {
    const session = await sessionWith({
      'a.json': bom('shop', { state: 'not_affected', justification: 'code_not_reachable' }),
    });
    await drop(session, { 'b.json': bom('shop', { state: 'in_triage' }) });
    expect(rowsOf(session)).toMatchObject([{ reachable: null }]);
  });

  it('do not clear the same flaw in another project', async () => {
    const session = await sessionWith({
      'shop.json': bom('shop', { state: 'not_affected', justification: 'code_not_reachable' }),
      'billing.json': bom('billing'),
    });
    expect(
      session.summary().subjects.map(({ id }) => rowsOf(session, {}, id)[0]?.reachable),
    ).toEqual([false, null]);
  });
});

const scanSaying = (value: boolean | null) => ({
  'r.json': request(finding('w', cveId(1), binding('web', value, PUBLIC_API))),
});
const recordUnused = (session: Session) =>
  must(session, {
    type: 'recordReachability',
    subjectId: onlyId(session),
    selection: everyRow(),
    value: false,
    basis: 'code_not_loaded',
    note: 'Unused.',
  });

describe('recorded reachability', () => {
  it('gives way to a later report of a call, until it is recorded again', async () => {
    const session = await sessionWith(scanSaying(null));
    recordUnused(session);
    await drop(session, scanSaying(true));
    expect(Object.values(verdictsOf(session))[0]?.[0]?.evidence.reachable).toMatchObject({
      value: true,
      note: expect.stringContaining('replaces the earlier record of not reachable'),
    });
    recordUnused(session);
    expect(rowsOf(session)).toMatchObject([{ reachable: false }]);
  });
});

describe('a dismissal', () => {
  it('reopens when the code turns out to be reachable, even in the same bucket', async () => {
    const session = await sessionWith({
      ...scanSaying(false),
      'epss.csv': epssCsv([{ cve: cveId(1), percentile: 0.1 }]),
    });
    const ruling = {
      status: 'false_positive',
      reason: 'Never called.',
      date: TODAY,
      expires: null,
    } as const;
    must(session, { type: 'decide', subjectId: onlyId(session), selection: everyRow(), ruling });
    await drop(session, scanSaying(true));
    expect(rowsOf(session)).toMatchObject([
      {
        bucket: 'SCHEDULE',
        change: null,
        dismissed: false,
        decision: { reopened: 'The code is now known to be reachable.' },
      },
    ]);
  });
});

describe('an alias look-up', () => {
  it('joins a CVE and its GHSA in one package, and accounts for it', async () => {
    const session = await sessionWith({
      'list.csv': `vuln_id,package,ecosystem\n${ghsaId(1)},kit,npm\n${cveId(1)},kit,npm\n${cveId(1)},other,npm\n`,
    });
    await drop(session, { 'osv.json': osvRecord({ id: ghsaId(1), aliases: [cveId(1)] }) });
    expect(Object.keys(verdictsOf(session))).toEqual([
      `npm:kit:${cveId(1)}`,
      `npm:other:${cveId(1)}`,
    ]);
    expect(viewOf(session, 'alerts').accountingText).toBe('3 records: 1 merged, 2 alerts');
  });
});
