import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  caseFiles,
  DIGEST,
  openCase,
  openVex,
  osvReport,
  outline,
  trivyImage,
  whyUnused,
} from '../../../../../tests/support/alert-cases';
import { cveId, ghsaId } from '../../../../../tests/support/alert-files';
import { folderWith, riskdeck } from '../../../../../tests/support/command';
import { exported } from '../../../../../tests/support/exporting';
import {
  drop,
  everyRow,
  must,
  onlyId,
  rowsOf,
  sessionWith,
} from '../../../../../tests/support/session';

const [A, B, C] = [cveId(1), cveId(2), cveId(3)];
const about = (name: string, ...aliases: string[]) => ({
  vulnerability: { name, aliases },
  products: ['pkg:npm/kit'],
});
const inside = (id: string, purl = 'pkg:npm/kit') => ({
  '@id': id,
  subcomponents: [{ '@id': purl }],
});
const IMAGE = trivyImage([{ VulnerabilityID: A }]);

describe('an epoch', () => {
  const rpm = (rest: string) => `pkg:rpm/redhat/kit${rest}`;

  it.each([
    ['1.0-1', '@1.0-1', '@1.0-1?epoch=2', 'REVIEW'],
    ['1.0-1', '@1.0-1', '@2:1.0-1', 'REVIEW'],
    ['1.0-1', '@1.0-1', '?epoch=2', 'REVIEW'],
    ['1.0-1', '@1.0-1?epoch=1', '@1.0-1?epoch=2', 'REVIEW'],
    ['1:1.0-1', '@1.0-1?epoch=1', '@1.0-1?epoch=0', 'REVIEW'],
    ['1.0-1', '@1.0-1', '@1.0-1?epoch=0', 'DEFER'],
    ['1.0-1', '@1.0-1?epoch=2', '@2:1.0-1', 'DEFER'],
    ['2:1.0-1', '@1.0-1', '@1.0-1?epoch=2', 'DEFER'],
    ['2:1.0-1', '@1.0-1?epoch=2', '@1.0-1', 'DEFER'],
  ])('of %s (%s) against %s gives %s', async (InstalledVersion, own, named, bucket) => {
    const PkgIdentifier = { PURL: rpm(own) };
    const Vulnerabilities = [
      { VulnerabilityID: A, PkgName: 'kit', InstalledVersion, PkgIdentifier },
    ];
    const Results = [{ Target: 'os', Class: 'os-pkgs', Type: 'redhat', Vulnerabilities }];
    const session = await sessionWith({
      'r.json': trivyImage([], { Results }),
      'v.json': openVex({ ...about(A), products: [rpm(named)] }),
    });
    expect(outline(session)).toEqual([`${A} kit ${bucket}`]);
    expect(whyUnused(session)).toMatch(bucket === 'DEFER' ? /^$/ : /another version/);
  });
});

describe('distinct CVEs', () => {
  it('stay two alerts under one bulletin', async () => {
    expect(outline(await openCase('dsa-merges-cves'))).toEqual([
      `DEBIAN-${A} tls DEFER`,
      `DEBIAN-${B} tls REVIEW`,
    ]);
  });

  it.each<[string, object, object?]>([
    [
      'a vendor id',
      trivyImage([A, B].map((id) => ({ VulnerabilityID: id, VendorIDs: [ghsaId(1)] }))),
    ],
    [
      'an umbrella advisory',
      osvReport([{ id: ghsaId(1), aliases: [A, B] }, { id: A }, { id: B }], {
        group: { aliases: [A, B] },
      }),
    ],
    [
      'each other’s aliases',
      osvReport([
        { id: A, aliases: [B] },
        { id: B, aliases: [A] },
      ]),
    ],
    [
      'a look-up',
      trivyImage([A, B, ghsaId(1)].map((id) => ({ VulnerabilityID: id }))),
      { id: ghsaId(1), modified: '', aliases: [A, B] },
    ],
  ])('stay two alerts when linked by %s', async (_, report, record) => {
    const files = {
      'r.json': report,
      'v.json': openVex(about(A, ghsaId(1))),
      ...(record && { 'o.json': record }),
    };
    expect(outline(await sessionWith(files))).toEqual([`${A} kit DEFER`, `${B} kit REVIEW`]);
  });

  it('must all be covered where they share a row', async () => {
    const session = await openCase('bulletin-vex-one-of-three');
    expect(outline(session)).toEqual(['ALAS2-2031-100 tls REVIEW']);
    expect(whyUnused(session)).toContain(`Nothing clears ${B}, ${C}.`);
  });

  it.each([
    [[about(A), about(B)], 'DEFER'],
    [[about(ghsaId(1))], 'DEFER'],
    [[about(ghsaId(1), A, B)], 'DEFER'],
    [[about(ghsaId(1), A)], 'REVIEW'],
    [[about('GO-2031-0001')], 'REVIEW'],
    [[about(ghsaId(1)), { ...about(B), status: 'affected' }], 'REVIEW'],
  ])('in one row: %j gives %s', async (statements, bucket) => {
    const report = osvReport([{ id: ghsaId(1), aliases: [A, B, 'GO-2031-0001'] }]);
    expect(
      rowsOf(await sessionWith({ 'r.json': report, 'v.json': openVex(...statements) })),
    ).toMatchObject([{ bucket }]);
  });
});

describe('a statement’s product', () => {
  it.each([
    'pkg:oci/shop',
    `pkg:oci/shop@${DIGEST.replace(':', '%3A')}?repository_url=registry.example/team`,
    `pkg:oci/mirrored@${DIGEST}?repository_url=mirror.example/all`,
    'pkg:oci/shop?repository_url=registry.example%2Fteam%2Fshop&tag=2.0',
    'pkg:docker/team/shop@2.0?repository_url=registry.example',
    'registry.example/team/shop:2.0',
    'https://code.example/team/shop.git',
  ])('%s is this image, in a share too', async (product) => {
    for (const products of [[product], [inside(product)]]) {
      const session = await sessionWith({
        'r.json': IMAGE,
        'v.json': openVex({ ...about(A), products }),
      });
      expect(outline(session)).toEqual([`${A} kit DEFER`]);
      expect(outline(await sessionWith({ 's.html': await exported('html', session) }))).toEqual([
        `${A} kit DEFER`,
      ]);
    }
  });

  it.each<[string | object, RegExp]>([
    [`pkg:oci/shop@sha256:${'b'.repeat(64)}`, /another digest/],
    [{ '@id': 'pkg:oci/shop', hashes: { 'sha-256': 'b'.repeat(64) } }, /another digest/],
    ['pkg:oci/shop?tag=1.9', /another tag, 1\.9/],
    ['pkg:docker/registry.example/team/shop@2.0.0', /another tag/],
    ['pkg:docker/team/shop@2.0', /another owner’s or registry’s/],
    ['registry.example/team/shop:1.9', /another tag/],
    ['other.example/team/shop', /another owner’s or registry’s/],
    ['pkg:oci/shop?repository_url=registry.example/rival', /another owner’s or registry’s/],
    ['pkg:github/rival/shop', /another owner’s or registry’s/],
    ['pkg:github/team/shop@v1.9', /another version/],
    ['pkg:oci/billing', /another product/],
  ])('%j is not, and the reason says so', async (product, why) => {
    const named = typeof product === 'string' ? { '@id': product } : product;
    for (const products of [[named], [{ ...inside(''), ...named }]]) {
      const session = await sessionWith({
        'r.json': IMAGE,
        'v.json': openVex({ ...about(A), products }),
      });
      expect([outline(session), whyUnused(session)]).toEqual([
        [`${A} kit REVIEW`],
        expect.stringMatching(why),
      ]);
    }
  });

  it('that the report cannot confirm clears nothing, but still speaks against', async () => {
    const local = { ...IMAGE, Metadata: {} };
    const byDigest = { ...about(A), products: [inside(`pkg:oci/shop@${DIGEST}`)] };
    const alone = await sessionWith({ 'r.json': local, 'v.json': openVex(byDigest) });
    expect(whyUnused(alone)).toMatch(/gives none to compare/);
    const against = openVex(about(A), { ...byDigest, status: 'affected' });
    expect(outline(await sessionWith({ 'r.json': local, 'v.json': against }))).toEqual([
      `${A} kit REVIEW`,
    ]);
  });

  it('is not another owner’s image of the same name', async () => {
    const session = await openCase('vex-other-registry');
    expect([outline(session), whyUnused(session)]).toEqual([
      [`${A} libtls3 REVIEW`],
      expect.stringContaining('other.example/rival/shop'),
    ]);
  });

  it('covers its own binary and no other', async () => {
    const files = caseFiles('vex-other-binary');
    const both = await sessionWith(files);
    expect([outline(both), whyUnused(both)]).toEqual([
      [`${A} stdlib REVIEW`],
      expect.stringContaining('Nothing clears usr/bin/server'),
    ]);
    const having = (from: string, to: string) =>
      sessionWith({ ...files, 'r.json': files['r.json']!.replace(from, to) });
    expect(outline(await having('usr/bin/server', 'opt/su-tool'))).toEqual([`${A} stdlib DEFER`]);
    expect(whyUnused(await having('usr/bin/su-tool', 'usr/bin/helper'))).toMatch(/another binary/);
    const rootfs = files['r.json']!.replace('registry.example/team/shop:2.0', '.').replace(
      'container_image',
      'filesystem',
    );
    expect(outline(await sessionWith({ ...files, 'r.json': rootfs }))).toEqual([
      `${A} stdlib REVIEW`,
    ]);
  });

  it.each([
    ['pkg:deb/debian/libtls3?distro=debian-12', 'DEFER'],
    ['pkg:deb/debian/libtls3?distro=debian-11', 'REVIEW'],
    ['pkg:deb/debian/libtls3?arch=x86_64', 'DEFER'],
    ['pkg:deb/debian/libtls3?arch=source', 'DEFER'],
    ['pkg:deb/debian/libtls3?arch=arm64', 'REVIEW'],
    ['pkg:oci/shop?arch=amd64', 'DEFER'],
    ['pkg:oci/shop?arch=arm64', 'REVIEW'],
    ['pkg:deb/debian/libtls3?classifier=sources', 'REVIEW'],
    ['pkg:deb/ubuntu/libtls3', 'REVIEW'],
    ['pkg:deb/debian/libtls3?repository_url=other.example', 'REVIEW'],
    ['pkg:deb/debian/libtls3#docs', 'REVIEW'],
  ])('as the package %s gives %s', async (purl, bucket) => {
    const files = {
      ...caseFiles('vex-other-registry'),
      'v.json': openVex({ ...about(A), products: [purl] }),
    };
    expect(rowsOf(await sessionWith(files))).toMatchObject([{ bucket }]);
  });
});

describe('statements that conflict', () => {
  it.each(['v.json', 'v-reversed.json'])('clear nothing without dates: %s', async (file) => {
    const session = await openCase('vex-conflict-order', 'r.json', file);
    expect(outline(session)).toEqual([`${A} api REVIEW`, `${A} ui REVIEW`]);
    expect(whyUnused(session)).toMatch(/says "exploitable", and their dates do not tell/);
  });

  const [EARLY, LATE] = ['2031-01-01T00:00:00Z', '2031-01-02T00:00:00Z'];
  it.each([
    [LATE, EARLY, 'affected', 'DEFER'],
    [EARLY, LATE, 'affected', 'REVIEW'],
    [LATE, LATE, 'affected', 'REVIEW'],
    [LATE, undefined, 'affected', 'REVIEW'],
    [undefined, EARLY, 'under_investigation', 'REVIEW'],
    [LATE, 'soon', 'affected', 'REVIEW'],
    [undefined, undefined, 'fixed', 'DEFER'],
  ])('cleared at %s, and at %s %s, give %s', async (first, second, status, bucket) => {
    const files = Object.entries({
      'a.json': openVex({ ...about(A), timestamp: first }),
      'b.json': openVex({ ...about(A), timestamp: second, status }),
    });
    for (const order of [files, files.toReversed()]) {
      expect(
        rowsOf(await sessionWith({ 'r.json': IMAGE, ...Object.fromEntries(order) })),
      ).toMatchObject([{ bucket }]);
    }
  });
});

describe('CycloneDX', () => {
  const linked = caseFiles('vex-bom-link');
  const changed = (file: string, from: string | RegExp, to: string) =>
    sessionWith({ ...linked, [file]: linked[file]!.replace(from, to) });

  it('resolves a BOM-Link, in a share too', async () => {
    const session = await sessionWith(linked);
    for (const one of [session, await sessionWith({ 's.html': await exported('html', session) })])
      expect(outline(one)).toEqual([`${A} api REVIEW`, `${A} ui DEFER`]);
    expect(outline(await changed('v.json', '#u1', '#proj'))).toEqual([
      `${A} api DEFER`,
      `${A} ui DEFER`,
    ]);
  });

  it.each([
    ['v.json', '/1#u1', '/2#u1', /another version of this BOM/],
    ['v.json', 'cdx:1111', 'cdx:2222', /another BOM/],
    ['v.json', /cdx:1111([^#]*)#u1/, 'cdx:2222$1#pkg:pypi/ui@1.0.0', /another BOM/],
    ['r.json', 'pypi/api@0.1.1', 'pypi/ui@0.1.1', /only some/],
  ])('leaves a link unused: %s with %s as %s', async (file, from, to, why) => {
    const session = await changed(file, from, to);
    expect([outline(session).join(), whyUnused(session)]).toEqual([
      expect.not.stringContaining('DEFER'),
      expect.stringMatching(why),
    ]);
  });

  it('does not clear another version of the product', async () => {
    const files = caseFiles('vex-conflict-order', 'r.json', 'v.json');
    const agreed = files['v.json']!.replace('"exploitable"', '"false_positive"');
    expect(outline(await sessionWith({ ...files, 'v.json': agreed })).join()).not.toContain(
      'REVIEW',
    );
    expect(
      whyUnused(await sessionWith({ ...files, 'v.json': agreed.replace('"2.0"', '"1.0"') })),
    ).toMatch(/another version of the product/);
  });

  it('makes no subject of a VEX file that lists components, unless it holds more than the scan', async () => {
    const files = caseFiles('vex-with-components-extra-subject');
    const later = await sessionWith({ 'r.json': files['r.json'] });
    await drop(later, { 'v.json': files['v.json'] });
    for (const session of [
      await sessionWith(files),
      later,
      await sessionWith({ 'v.json': files['v.json'] }),
    ])
      expect(outline(session)).toEqual([`${A} ui DEFER`]);
    const more = await sessionWith({ ...files, 'v.json': files['v.json']!.replace(A, B) });
    expect(more.summary().subjects).toHaveLength(2);
  });
});

it('the command gives the reason for an unused statement, in text and JSON', async () => {
  const cwd = folderWith(caseFiles('vex-unused-no-reason'));
  for (const format of ['text', 'json']) {
    const { stdout } = await riskdeck(['score', 'r.json', 'v.json', '--format', format], { cwd });
    expect(stdout).toContain('It is about another product, pkg:oci/billing');
  }
});

it('defers no flaw unless a statement names it, its package and its product', async () => {
  const cve = fc.constantFrom(A, B, C);
  const advisory = fc.constantFrom(ghsaId(1), ghsaId(2), 'DSA-9001-1');
  const name = fc.constantFrom('kit', 'tab');
  const version = fc.constantFrom('1.0.0', '2.0.0');
  const OWN = ['pkg:oci/shop', `pkg:oci/shop@${DIGEST}`, 'registry.example/team/shop:2.0'];
  const OTHER = [
    'pkg:oci/blog',
    'pkg:oci/shop?tag=1.0',
    'other.example/team/shop',
    'pkg:oci/shop@sha256:bb',
  ];
  // An advisory covers the same CVEs wherever it is met, whether or not a record lists them.
  const world = fc.record({
    covered: fc.dictionary(advisory, fc.uniqueArray(cve, { minLength: 1 })),
    flaws: fc.array(fc.record({ id: fc.oneof(cve, advisory), name, version }), {
      minLength: 1,
      maxLength: 5,
    }),
    statements: fc.array(
      fc.record({
        id: fc.oneof(cve, cve, advisory),
        name,
        version: fc.option(version),
        product: fc.constantFrom(...OWN, ...OWN, ...OTHER),
        status: fc.constantFrom('not_affected', 'not_affected', 'not_affected', 'affected'),
      }),
      { minLength: 1, maxLength: 12, size: 'max' },
    ),
    isLookedUp: fc.boolean(),
  });
  let deferred = 0;
  await fc.assert(
    fc.asyncProperty(world, async ({ covered, flaws, statements, isLookedUp }) => {
      const cvesOf = (id: string) => covered[id] ?? [id];
      const coverers = (id: string) =>
        Object.keys(covered).filter((one) => covered[one]!.includes(id));
      const session = await sessionWith({
        'r.json': trivyImage(
          flaws.map(({ id, name, version }) => ({
            VulnerabilityID: id,
            VendorIDs: [...(isLookedUp ? [] : cvesOf(id)), ...coverers(id)],
            PkgName: name,
            InstalledVersion: version,
          })),
        ),
        'v.json': openVex(
          ...statements.map(({ id, name, version, product, status }) => ({
            vulnerability: { name: id, aliases: coverers(id) },
            products: [inside(product, `pkg:npm/${name}${version ? `@${version}` : ''}`)],
            status,
          })),
        ),
      });
      if (isLookedUp)
        session.addThreat({
          aliases: Object.entries(covered).map(([id, aliases]) => ({ id, aliases })),
        });
      const rows = rowsOf(session);
      const reported = flaws.flatMap((flaw) => cvesOf(flaw.id).map((id) => ({ ...flaw, id })));
      const open = rows.filter(({ bucket }) => bucket !== 'DEFER');
      deferred += rows.length - open.length;
      for (const flaw of reported) {
        const naming = statements.filter(
          (one) =>
            cvesOf(one.id).includes(flaw.id) &&
            one.name === flaw.name &&
            (one.version ?? flaw.version) === flaw.version &&
            OWN.includes(one.product),
        );
        if (naming.some(({ status }) => status === 'not_affected')) continue;
        // Its own row must be open or, if it has none, that of an advisory that covers it.
        const own = rows.find((row) => row.packageName === flaw.name && row.vulnId === flaw.id);
        const standing = open
          .filter((row) => row.packageName === flaw.name)
          .flatMap(({ vulnId }) => [vulnId, ...(own ? [] : coverers(vulnId))]);
        expect(standing.flatMap(cvesOf)).toContain(flaw.id);
      }
    }),
    { numRuns: 400 },
  );
  expect(deferred).toBeGreaterThan(30);
});

it('lists a statement as overruled while a record on its row says otherwise', async () => {
  const session = await sessionWith({
    'r.json': osvReport([{ id: A }]),
    'v.json': openVex(about(A)),
  });
  expect(whyUnused(session)).toBe('');
  const subjectId = onlyId(session);
  const patch = { reachable: { value: true, basis: 'manual_call_graph' } } as const;
  must(session, { type: 'whatIf', subjectId, selection: everyRow(), patch });
  expect(whyUnused(session)).toBe('');
  must(session, { type: 'adoptScenario', subjectId, name: null });
  expect(whyUnused(session)).toContain('A record of reachable overrules it');
  expect(await exported('json', session)).toContain('A record of reachable overrules it');
});
