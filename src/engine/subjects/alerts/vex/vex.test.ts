import { describe, expect, test } from 'vitest';
import { cveId, ghsaId } from '../../../../../tests/support/alert-files';
import { alertOf, drop, fixture } from '../../../../../tests/support/read-alerts';
import { BASES, BASIS_VALUES } from '../../../protocol/alerts';
import { UNDETERMINED, type Alert } from '../model/facts';
import { applyVex } from './apply';
import { coversVersion } from './meaning';
import type { VexDocument, VexStatement } from './model';
import { openVexStatement } from './statement';
import { unusedByProject } from './fates';
import type { Scanned } from './products';

const idsOf = ({ vulnId, aliases = [] }: Alert) => [vulnId, ...aliases];
const KIT = alertOf({ id: ghsaId(1), aliases: [cveId(1)], versions: ['1.0.0'] });

const SHOP = { name: 'shop:1', product: { images: ['shop@sha256:00'] }, adopted: ['*'] };

function run(
  alerts: readonly Alert[],
  documents: VexDocument[],
  scanned: Scanned = { name: 'shop' },
) {
  const outcome = applyVex(alerts, documents, idsOf, scanned);
  return { ...outcome, unused: unusedByProject(documents, [outcome])[0]! };
}

function apply(alert: Alert, ...statements: Partial<VexStatement>[]) {
  const filled = statements.map((statement) => ({
    ids: [cveId(1).toLowerCase()],
    packages: ['pkg:npm/kit'],
    status: 'not_affected',
    justification: 'vulnerable_code_not_in_execute_path',
    ...statement,
  }));
  const documents = [{ source: 'v.json', statements: filled }];
  const { effects, applied, unused } = run([alert], documents, SHOP);
  expect(applied + unused.length).toBe(statements.length);
  const reachable = effects.get(0)?.[0]?.reachable;
  return {
    basis: reachable?.basis,
    note: reachable?.note,
    why: unused.map(({ why }) => why).join(' '),
  };
}

test.each<[Partial<VexStatement>, string]>([
  [{}, 'unreachable_from_entrypoint'],
  [{ justification: 'component_not_present' }, 'code_not_loaded'],
  [{ justification: 'code_not_present' }, 'code_not_loaded'],
  [
    { justification: 'vulnerable_code_cannot_be_controlled_by_adversary' },
    'no_attacker_controlled_input',
  ],
  [{ packages: [] }, 'unreachable_from_entrypoint'],
  [{ packages: ['pkg:npm/kit@v1.0.0?arch=all'] }, 'unreachable_from_entrypoint'],
  [{ packages: ['pkg:oci/shop@sha256%3A00'] }, 'unreachable_from_entrypoint'],
  [{ versions: ['vers:npm/>=0.9|<1.1'] }, 'unreachable_from_entrypoint'],
])('%j sets %s under an alias', (statement, basis) => {
  expect(apply(KIT, statement)).toMatchObject({ basis, why: '' });
});

test.each<[Partial<VexStatement>, RegExp]>([
  [{ ids: [cveId(2)] }, /No alert has this id/],
  [{ packages: ['pkg:npm/other'] }, /speaks of pkg:npm\/other/],
  [{ packages: ['pkg:pypi/kit'] }, /speaks of pkg:pypi\/kit/],
  [{ packages: ['pkg:oci/another-image'] }, /another-image/],
  [{ packages: ['urn:cdx:0000/1#part'], link: 'urn:cdx:0000/1#part' }, /another BOM/],
  [{ packages: ['pkg:npm/kit@2.0.0'] }, /another version/],
  [{ justification: 'inline_mitigations_already_exist' }, /does not speak of reachability/],
  [{ justification: undefined }, /no justification/],
  [{ status: 'fixed' }, /"fixed" does not speak/],
])('%j sets nothing, and says why', (statement, why) => {
  expect(apply(KIT, statement)).toEqual({ why: expect.stringMatching(why) });
});

test('the latest statement wins, whatever the order', () => {
  const earlier = { timestamp: '2031-01-02T01:00:00+05:00' };
  const later = { timestamp: '2031-01-01T23:00:00.123456789Z' };
  expect(apply(KIT, { ...later, status: 'affected' }, earlier)).toEqual({
    why: expect.stringMatching(/later statement/),
  });
  expect(apply(KIT, later, { ...earlier, status: 'affected' }).basis).toBeDefined();
});

test('every installed version must be covered', () => {
  const twice = alertOf({ versions: ['1.0.0', '2.0.0'] });
  const [one, two] = [{ packages: ['pkg:npm/kit@1.0.0'] }, { packages: ['pkg:npm/kit@2.0.0'] }];
  expect(apply(twice, one)).toEqual({ why: expect.stringMatching(/only some/) });
  expect(apply(twice, one, two)).toMatchObject({ basis: 'unreachable_from_entrypoint', why: '' });
});

test("a request's alert matches by its key, and the missing version is noted", () => {
  const request = { key: `npm:kit:${cveId(1)}`, vulnId: cveId(1) };
  const versioned = { packages: ['pkg:npm/kit@1.0.0'] };
  expect(apply(request, versioned).note).toMatch(/gives no version/);
  expect(
    apply(request, { packages: ['pkg:npm/kit@2.0.0'], status: 'affected' }, versioned).basis,
  ).toBeUndefined();
});

test('reads version ranges', () => {
  const covered = ['0.9', '1.0', '1.5', '1.9', '2.0', '2.5', '3.1', '4.0', '5'].filter((version) =>
    coversVersion('npm', 'vers:npm/>=1.0|!=1.5|<2.0|3.1|>4.0', version),
  );
  expect(covered).toEqual(['1.0', '1.9', '3.1', '5']);
});

describe('files', () => {
  test('OpenVEX gives the subcomponent, and passes its timestamp down', async () => {
    const { vex } = await drop(
      fixture('scans/openvex.json').replace('not_affected', 'NOT_AFFECTED'),
    );
    expect(vex[0]?.statements).toMatchObject([
      {
        ids: [cveId(1), ghsaId(1)],
        packages: ['pkg:npm/%40shop/cart@1.4.0'],
        status: 'not_affected',
        timestamp: '2031-01-10T00:00:00Z',
      },
      { ids: [cveId(3)], packages: ['pkg:npm/left-tab'], timestamp: '2031-01-11T00:00:00Z' },
    ]);
  });

  test("a CycloneDX analysis applies to the same file's alerts", async () => {
    const { subjects, vex } = await drop(fixture('scans/cyclonedx.json'));
    expect([...run(subjects[0]!.alerts, vex, subjects[0]).effects.keys()]).toEqual([2]);
  });

  test('a stand-alone CycloneDX VEX makes no subject, and a linked purl is resolved', async () => {
    const analysis = { state: 'not_affected', justification: 'code_not_reachable' };
    const affects = [{ ref: 'urn:cdx:0000/1#pkg%3Anpm%2Fkit%401.0.0' }];
    const { subjects, vex } = await drop({
      bomFormat: 'CycloneDX',
      vulnerabilities: [{ id: cveId(1), analysis, affects }],
    });
    expect([subjects, run([KIT], vex).applied]).toEqual([[], 1]);
  });
});

describe("Riskdeck's own statements", () => {
  const answers = BASES.flatMap((basis) => BASIS_VALUES[basis].map((value) => ({ value, basis })));
  const contextOf = (index: number) => `place; ${index}`;
  const write = (alert: Alert) =>
    answers.map((reachable, index) =>
      openVexStatement({
        alert,
        project: 'shop',
        context: contextOf(index),
        reachable,
        action: 'Upgrade.',
      }),
    );
  const read = async (statements: unknown[]) =>
    (await drop({ '@context': 'https://openvex.dev/ns/v0.2.0', statements })).vex;

  test.each<Alert>([
    KIT,
    alertOf({ ecosystem: 'maven', name: 'com.example:till', versions: ['1', '2'] }),
    alertOf({ ecosystem: '', name: 'odd name' }),
    alertOf({ name: '' }),
    { key: 'alert-7', vulnId: cveId(1) },
    { key: `Some.Thing:kit:${cveId(1)}`, vulnId: cveId(1) },
  ])('give $key back every answer in its own context', async (alert) => {
    const bystander = { ...alert, key: `${alert.key}-2` };
    const { effects, unused } = run([alert, bystander], await read(write(alert)));
    expect([unused, effects.size]).toEqual([[], 1]);
    expect(effects.get(0)).toMatchObject(
      answers.map((reachable, index) => ({ context: contextOf(index), reachable })),
    );
  });

  test('yield to an edited status, and name a context that is not there', async () => {
    const unreachable = write(KIT)[1];
    expect(run([KIT], await read([{ ...unreachable, status: 'affected' }])).applied).toBe(0);
    const elsewhere = {
      ...KIT,
      bindings: [{ context: 'web', asset: {}, reachable: UNDETERMINED }],
    };
    expect(run([elsewhere], await read([unreachable])).unused[0]?.why).toMatch(
      /no execution context/,
    );
  });
});
