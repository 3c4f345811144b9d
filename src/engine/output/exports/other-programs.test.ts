import { Readable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import {
  caseFiles,
  DIGEST,
  openVex,
  osvReport,
  trivyImage,
} from '../../../../tests/support/alert-cases';
import { cveId } from '../../../../tests/support/alert-files';
import { folderWith, riskdeck } from '../../../../tests/support/command';
import { exported } from '../../../../tests/support/exporting';
import { binding, finding, PUBLIC_API, request } from '../../../../tests/support/requests';
import { type Files, rowsOf, sessionWith } from '../../../../tests/support/session';

const A = cveId(1);

describe('OpenVEX for Trivy and Grype', () => {
  const cleared = openVex({ vulnerability: A, products: ['pkg:npm/kit@1.0.0'] });
  async function byPurl(files: Files) {
    const { statements } = JSON.parse(await exported('openvex', await sessionWith(files))) as {
      statements: { status: string; products: { '@id': string }[] }[];
    };
    return statements.flatMap(({ status, products }) =>
      products
        .filter((product) => product['@id'].startsWith('pkg:'))
        .map((product) => ({ status, ...product })),
    );
  }

  it('names an image by its digest, with the package inside', async () => {
    const flaw = { VulnerabilityID: A, PkgIdentifier: { PURL: 'pkg:npm/kit@1.0.0?arch=all' } };
    expect(await byPurl({ 'r.json': trivyImage([flaw]), 'v.json': cleared })).toEqual([
      {
        status: 'not_affected',
        '@id': `pkg:oci/shop@${DIGEST.replace(':', '%3A')}`,
        subcomponents: [{ '@id': 'pkg:npm/kit@1.0.0' }],
      },
    ]);
  });

  it('names the package itself for anything else, and reads back only in its own project', async () => {
    const files = { 'r.json': osvReport([{ id: A }]), 'v.json': cleared };
    expect(await byPurl(files)).toEqual([{ status: 'not_affected', '@id': 'pkg:npm/kit@1.0.0' }]);
    const other = {
      'r.json': trivyImage([{ VulnerabilityID: A }]),
      'v.json': await exported('openvex', await sessionWith(files)),
    };
    expect(rowsOf(await sessionWith(other))).toMatchObject([{ reachable: null }]);
  });

  it('clears no package that one context or another project still has open', async () => {
    const key = 'kit';
    const unreached = finding(key, A, binding('cli', false, PUBLIC_API));
    const mixed = finding(
      key,
      A,
      binding('cli', false, PUBLIC_API),
      binding('web', true, PUBLIC_API),
    );
    expect(await byPurl({ 'r.json': request(mixed) })).toEqual([
      { status: 'under_investigation', '@id': 'pkg:npm/kit' },
    ]);
    const beside = await byPurl({ 'a.json': request(unreached), 'b.json': osvReport([{ id: A }]) });
    expect(beside.map(({ status }) => status)).toEqual(['under_investigation']);
  });
});

describe('SARIF for GitHub', () => {
  const resultsIn = (text: string) =>
    (
      JSON.parse(text) as {
        runs: [
          { results: { partialFingerprints: object; locations: [{ physicalLocation: object }] }[] },
        ];
      }
    ).runs[0].results;

  it('keeps a fingerprint from tag to tag, and between images does not', async () => {
    const print = async (files: Files) =>
      resultsIn(await exported('sarif', await sessionWith(files)))[0]!.partialFingerprints;
    const first = caseFiles('sarif-image-tag/tag-aaa111');
    const named = (name: string) => ({
      'trivy.json': first['trivy.json']!.replace('ghcr.io/o/app:aaa111', name),
    });
    expect(await print(caseFiles('sarif-image-tag/tag-bbb222'))).toEqual(await print(first));
    expect(await print(named(`ghcr.io/o/app:c@${DIGEST}`))).toEqual(await print(first));
    expect(await print(named('ghcr.io/o/other:aaa111'))).not.toEqual(await print(first));
  });

  it.each([
    [caseFiles('npm-no-fix-available')['r.json']!, 'package-lock.json'],
    [caseFiles('deb-epoch-fix')['r.json']!, 'Dockerfile'],
    [A, 'README.md'],
  ])('points a piped report at a real file, with columns (%#)', async (report, uri) => {
    const cwd = folderWith({
      'a.txt': '',
      Dockerfile: '',
      'README.md': '',
      'package-lock.json': '',
    });
    const { stdout } = await riskdeck(['score', '-', '--format', 'sarif'], {
      cwd,
      stdin: Readable.from([Buffer.from(report)]),
    });
    expect(resultsIn(stdout)[0]!.locations[0].physicalLocation).toEqual({
      artifactLocation: { uri },
      region: { startLine: 1, startColumn: 1, endLine: 1, endColumn: 1 },
    });
  });

  it.each([
    [5000, false],
    [5001, true],
  ])('with %i results warns: %s', async (count, warns) => {
    const cwd = folderWith({
      'ids.txt': Array.from({ length: count }, (_, n) => cveId(n + 1)).join('\n'),
    });
    const { stdout, stderr } = await riskdeck(['score', 'ids.txt', '--format', 'sarif'], { cwd });
    expect([stdout, stderr].map((text) => text.includes('GitHub keeps only 5,000'))).toEqual([
      warns,
      warns,
    ]);
  });
});
