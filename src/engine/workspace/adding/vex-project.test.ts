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
    [{ products: [inside('pkg:oci/shop?repository_url=r.example/example/shop')] }, null],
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

  it('is not taken to mean a project of another name, until the analyst renames that', async () => {
    const session = await sessionWith({ 'shop.json': BOTH['shop.json'], 'vex.json': ofImage });
    expect(reachable(session)).toEqual([null]);
    must(session, { type: 'renameSubject', subjectId: idsIn(session)[0]!, name: 'storefront' });
    expect(reachable(session)).toEqual([false]);
  });

  const unnamed = (name: string) =>
    `package,ecosystem,cve\nkit,npm,${cveId(1)}\n` +
    [2, 3, 4].map((n) => `${name},npm,${cveId(n)}\n`).join('');

  it.each([
    ['with it', [{ 'a.csv': unnamed('a'), 'vex.json': ofImage }]],
    ['before it', [{ 'a.csv': unnamed('a') }, { 'vex.json': ofImage }]],
    ['after it', [{ 'vex.json': ofImage }, { 'a.csv': unnamed('a') }]],
  ])('is taken to mean the only nameless report, added %s, and no later one', async (_, drops) => {
    const session = await sessionWith({});
    for (const files of drops) await drop(session, files);
    expect(session.summary().problems).toMatchObject([
      { level: 'warning', message: expect.stringContaining('taken to mean') },
    ]);
    await drop(session, { 'b.csv': unnamed('b') });
    const ofKit = (one: Session) =>
      idsIn(one).map((id) => rowsOf(one, { search: 'kit' }, id)[0]?.reachable);
    expect(ofKit(session)).toEqual([false, null]);
    expect(ofKit(await sessionWith({ 'saved.json': session.save() }))).toEqual([false, null]);
  });

  it('that names nothing but the flaw holds only where one project is open', async () => {
    expect(reachable(await sessionWith({ ...BOTH, 'vex.json': vex({}) }))).toEqual([null, null]);
    expect(
      reachable(await sessionWith({ 'shop.json': BOTH['shop.json'], 'vex.json': vex({}) })),
    ).toEqual([false]);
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
    const statement = {
      vulnerability: { name: cveId(1).toLowerCase() },
      products: ['pkg:npm/kit'],
    };
    const session = await sessionWith({ ...BOTH, 'vex.json': vex(statement) });
    const recipient = await sessionWith({ 'share.json': session.excerpt() });
    expect(reachable(recipient)).toEqual([false, false]);
  });
});
