import { describe, expect, it } from 'vitest';
import { cveId, dependabotExport } from '../../../../tests/support/alert-files';
import { exported } from '../../../../tests/support/exporting';
import {
  drop,
  everyRow,
  must,
  rowsOf,
  sessionWith,
  viewOf,
} from '../../../../tests/support/session';
import type { Session } from '../session';

const alertsOf = (repository: string) => dependabotExport([{ name: 'kit', repository }]);
const BOTH = { 'shop.json': alertsOf('example/shop'), 'blog.json': alertsOf('example/blog') };

const inside = (id: string, purl = 'pkg:npm/kit') => ({
  '@id': id,
  subcomponents: [{ '@id': purl }],
});
const vex = (statement: object) => ({
  '@context': 'https://openvex.dev/ns/v0.2.0',
  statements: [
    {
      vulnerability: { name: cveId(1) },
      status: 'not_affected',
      justification: 'component_not_present',
      ...statement,
    },
  ],
});

const idsIn = (session: Session) => session.snapshot.workspace.subjects.map(({ id }) => id);
const reachable = (session: Session) =>
  idsIn(session).map((id) => rowsOf(session, {}, id)[0]?.reachable);

describe('an OpenVEX statement', () => {
  it.each([
    [{ products: [inside('pkg:oci/shop@sha256%3A00?repository_url=r.example/a/b')] }, null],
    [{ products: [inside('https://code.example/example/Shop.git')] }, null],
    [{ products: ['pkg:oci/shop'], subcomponents: ['pkg:npm/kit'] }, null],
    [{ products: [inside('pkg:oci/shop'), inside('pkg:oci/blog', 'pkg:npm/other')] }, null],
    [{ products: [inside('pkg:oci/shop'), inside('pkg:oci/blog')] }, false],
    [{ products: ['pkg:npm/kit'] }, false],
  ])('%j holds only where its product does', async (statement, inBlog) => {
    const session = await sessionWith({ ...BOTH, 'vex.json': vex(statement) });
    expect(reachable(session)).toEqual([false, inBlog]);
    expect(session.summary().problems).toEqual([]);
  });

  const ofImage = vex({ products: [inside('pkg:oci/storefront')] });

  it('about none of several projects sets nothing, and says why', async () => {
    const session = await sessionWith({ ...BOTH, 'vex.json': ofImage });
    expect(reachable(session)).toEqual([null, null]);
    expect(viewOf(session, 'alerts', idsIn(session)[0]).vex.unused).toMatchObject([
      { why: expect.stringContaining('another product, pkg:oci/storefront') },
    ]);
  });

  it('is taken to mean the only project, with a warning, and no later one', async () => {
    const session = await sessionWith({ 'shop.json': BOTH['shop.json'], 'vex.json': ofImage });
    expect(session.summary().problems).toMatchObject([
      { level: 'warning', message: expect.stringContaining('taken to mean example/shop') },
    ]);
    await drop(session, { 'blog.json': BOTH['blog.json'] });
    expect(reachable(session)).toEqual([false, null]);
    expect(reachable(await sessionWith({ 'saved.json': session.save() }))).toEqual([false, null]);
  });

  it('that Riskdeck wrote goes back to its own project', async () => {
    const session = await sessionWith(BOTH);
    must(session, {
      type: 'recordReachability',
      subjectId: idsIn(session)[1]!,
      selection: everyRow(),
      value: false,
      basis: 'code_not_loaded',
      note: 'Never imported.',
    });
    const fresh = await sessionWith({ ...BOTH, 'vex.json': await exported('openvex', session) });
    expect(reachable(fresh)).toEqual([null, false]);
  });

  it('goes into a share however its id is spelled', async () => {
    const statement = { vulnerability: { name: cveId(1).toLowerCase() } };
    const session = await sessionWith({ ...BOTH, 'vex.json': vex(statement) });
    const recipient = await sessionWith({ 'share.json': session.excerpt() });
    expect(reachable(recipient)).toEqual([false, false]);
  });
});
