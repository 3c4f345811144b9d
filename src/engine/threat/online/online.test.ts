import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { cveId, epssCsv, ghsaId, kevCatalogue, today } from '../../../../tests/support/alert-files';
import {
  startMockServices,
  type Fault,
  type MockServices,
} from '../../../../tests/support/mock-services';
import { DEFAULT_ADDRESSES, disclosure } from '../../protocol/services';
import { downloadEpss, downloadKev } from './feeds';
import { lookUpEpss } from './first';
import { resolveAliases } from './osv';
import type { OnlineOptions } from '../../io/http/request';
import { lookUpDependencies } from '../../subjects/alerts/scanners/osv-look-up';

const serials = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const affects = { ecosystem: 'PyPI', name: 'ledger', versions: ['1.1'], fixed: '1.4' };
const patience = { backoffMilliseconds: 1 };

let mock: MockServices;
let options: OnlineOptions;

beforeEach(async () => {
  mock = await startMockServices({
    kev: [{ cve: cveId(1), ransomware: true }, { cve: cveId(2) }],
    epss: serials(240).map((n) => ({ cve: cveId(n), percentile: n / 1000 })),
    osv: [
      { id: ghsaId(1), aliases: [cveId(1)], related: [cveId(9)], affects },
      { id: 'PYSEC-2031-1', aliases: [cveId(1)], affects },
      { id: ghsaId(2), upstream: [cveId(2)], affects },
    ],
    osvPageSize: 2,
  });
  options = { fetch, addresses: mock.addresses, patience };
});

afterEach(async () => {
  vi.useRealTimers();
  await mock.close();
});

/** Options whose fetch answers by itself, so the default addresses are never contacted. */
function faked(answer: (address: string, init: RequestInit) => Response | Promise<Response>) {
  const asked: string[] = [];
  const fake: OnlineOptions['fetch'] = (address, init) => {
    asked.push(address);
    return Promise.resolve(answer(address, init));
  };
  return { asked, options: { fetch: fake, addresses: DEFAULT_ADDRESSES, patience } };
}

describe('downloads', () => {
  test.each<Fault>([500, 'cut-off', 'short-page', 'malformed', 'drop'])(
    'recover from %s',
    async (fault) => {
      mock.script('kev', fault);
      mock.script('epss', fault);
      const [kev, epss] = [await downloadKev(options), await downloadEpss(options)];
      expect([kev.entries.length, epss.cves.length, mock.requests.length]).toEqual([2, 240, 4]);
      expect([kev, epss]).toMatchObject([
        { complete: true, date: today() },
        { complete: true, date: today() },
      ]);
    },
  );

  test.each([
    [503, 3],
    [404, 1],
  ])('give up on status %i after %i tries', async (status, tries) => {
    mock.always('kev', status);
    await expect(downloadKev(options)).rejects.toThrow(`status ${status}`);
    expect(mock.requests).toHaveLength(tries);
  });

  test('fail on a feed that is older or much shorter than the one that is held', async () => {
    const [kev, epss] = [await downloadKev(options), await downloadEpss(options)];
    const fake = faked(() => Response.json(kevCatalogue([{ cve: cveId(1) }], '2020-01-01')));
    await expect(downloadKev(fake.options, kev)).rejects.toThrow(/older/);
    const cut = faked(() => new Response(epssCsv([{ cve: cveId(1), percentile: 0.5 }])));
    await expect(downloadEpss(cut.options, epss)).rejects.toThrow(/cut off/);
    expect(await downloadEpss(options, epss)).toEqual(epss);
  });

  test('time out, and can be cancelled', async () => {
    mock.always('kev', 'hang');
    await expect(
      downloadKev({ ...options, patience: { attempts: 1, silenceMilliseconds: 20 } }),
    ).rejects.toThrow(/silent/);
    const stop = new AbortController();
    const download = downloadKev({ ...options, signal: stop.signal });
    stop.abort();
    await expect(download).rejects.toMatchObject({ name: 'AbortError' });
  });

  test('wait as long as a 429 asks, within reason', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const busy = (seconds: string) =>
      new Response(null, { status: 429, headers: { 'retry-after': seconds } });
    const replies = [busy('7'), Response.json(kevCatalogue([{ cve: cveId(1) }])), busy('3600')];
    const fake = faked(() => replies.shift()!);
    const mirrored = { ...fake.options, addresses: mock.addresses };
    const download = downloadKev(mirrored);
    await vi.advanceTimersByTimeAsync(6900);
    expect(fake.asked).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(200);
    expect((await download).entries).toHaveLength(1);
    await expect(downloadKev(mirrored)).rejects.toThrow(/wait of 3600 seconds/);
  });

  test('wait out a 429 whose Retry-After the browser hides', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const replies = [
      new Response(null, { status: 429 }),
      Response.json(kevCatalogue([{ cve: cveId(1) }])),
    ];
    const fake = faked(() => replies.shift()!);
    const download = downloadKev({ ...fake.options, addresses: mock.addresses, patience: {} });
    await vi.advanceTimersByTimeAsync(9900);
    expect(fake.asked).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(700);
    expect((await download).entries).toHaveLength(1);
  });

  test('give an OSV batch the 35 seconds that it may take', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const slow = (_: string, { signal }: RequestInit) =>
      new Promise<Response>((resolve, reject) => {
        signal?.addEventListener('abort', () => reject(new Error('Aborted.')));
        setTimeout(() => resolve(Response.json({ results: [{}] })), 35_000);
      });
    const pin = {
      ecosystem: 'npm',
      name: 'kit',
      version: '1.0.0',
      manifest: 'package.json',
    } as const;
    const asked = lookUpDependencies('notes', [pin], {
      ...options,
      fetch: slow,
      patience: { attempts: 1 },
    });
    await vi.advanceTimersByTimeAsync(35_000);
    expect((await asked).inconclusive).toBeUndefined();
  });

  test("fall back to the archive's latest day, at hosts that the button names", async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2031-01-01T08:00:00Z') });
    const fake = faked((address) =>
      address.endsWith('/2030/epss_scores-2030-12-30.csv.gz')
        ? new Response(epssCsv([{ cve: cveId(1), percentile: 0.5 }], '2030-12-30'))
        : new Response(null, { status: 404 }),
    );
    expect([(await downloadEpss(fake.options)).date, fake.asked.length]).toEqual(['2030-12-30', 4]);
    await expect(downloadKev(fake.options)).rejects.toThrow(/cisa.gov answered/);
    for (const address of fake.asked)
      expect(disclosure('feeds', DEFAULT_ADDRESSES)).toContain(new URL(address).host);
  });

  test('never go from a mirror to a public host', async () => {
    const fake = faked(() => new Response(null, { status: 404 }));
    await expect(downloadEpss({ ...fake.options, addresses: mock.addresses })).rejects.toThrow();
    expect(fake.asked).toEqual([mock.addresses.epss]);
  });
});

describe('FIRST', () => {
  const cves = serials(250).map(cveId);

  test('is asked for CVEs only, a hundred at a time, and a short page is followed up', async () => {
    mock.script('first', 'short-page');
    const { scores, failed, problem } = await lookUpEpss(
      [...cves, ghsaId(1), cveId(1).toLowerCase()],
      options,
    );
    expect([scores.cves, scores.complete, failed, problem]).toEqual([
      cves.slice(0, 240),
      false,
      [],
      null,
    ]);
    const sizes = mock.requests.map(({ path }) => path.split(',').length);
    expect(sizes.sort((a, b) => a - b)).toEqual([50, 100, 100, 100]);
  });

  test('is never sent more than 2,000 characters of ids', async () => {
    const long = serials(100).map((n) => `CVE-2031-${10 ** 14 + n}`);
    expect((await lookUpEpss(long, options)).problem).toBeNull();
    expect(mock.requests).toHaveLength(2);
  });

  test('reports a partial answer, and fails when there is none', async () => {
    mock.always('first', 'short-page');
    const { scores, failed, problem } = await lookUpEpss(cves.slice(0, 4), options);
    expect([scores.cves.length, failed, problem]).toEqual([
      3,
      [cveId(4)],
      expect.stringMatching(/1 of 4 CVEs/),
    ]);
    mock.always('first', 500);
    await expect(lookUpEpss(cves, options)).rejects.toThrow(/status 500/);
  });
});

describe('OSV', () => {
  test('gives aliases and upstream ids, and is not sent CVEs or bare numbers', async () => {
    const ids = [ghsaId(1).toUpperCase(), ghsaId(2), ghsaId(3), cveId(1), '1488'];
    expect(await resolveAliases(ids, options)).toEqual({
      aliases: [
        { id: ghsaId(1), aliases: [cveId(1)] },
        { id: ghsaId(2), aliases: [cveId(2)] },
        { id: ghsaId(3), aliases: [] },
        { id: '1488', aliases: [] },
      ],
      failed: [],
      problem: null,
    });
    expect(mock.requests).toHaveLength(3);
  });

  test('is asked a few ids at a time, with progress, and one failure costs one id', async () => {
    const open = { now: 0, most: 0 };
    const fake = faked(async (address) => {
      open.most = Math.max(open.most, ++open.now);
      await new Promise((resolve) => setTimeout(resolve));
      open.now--;
      return new Response(null, { status: address.endsWith(ghsaId(7)) ? 500 : 404 });
    });
    const onProgress = vi.fn();
    const { aliases, failed } = await resolveAliases(serials(30).map(ghsaId), {
      ...fake.options,
      onProgress,
    });
    expect([aliases.length, failed, open.most]).toEqual([29, [ghsaId(7)], 6]);
    expect(onProgress).toHaveBeenLastCalledWith(expect.objectContaining({ done: 30, total: 30 }));
  });

  test('a wrong address is not taken for advisories with no aliases', async () => {
    const wrong = { ...options, addresses: { ...mock.addresses, osv: `${mock.origin}/elsewhere` } };
    await expect(resolveAliases(serials(10).map(ghsaId), wrong)).rejects.toThrow(/Check the OSV/);
  });

  test('is left alone once it is plainly down', async () => {
    const fake = faked(() => Promise.reject(new TypeError('offline')));
    await expect(resolveAliases(serials(500).map(ghsaId), fake.options)).rejects.toThrow(
      /could not be reached/,
    );
    expect(fake.asked.length).toBeLessThan(40);
  });

  const pin = { ecosystem: 'pypi', name: 'ledger', version: '1.1', manifest: 'requirements.txt' };

  test("pages through a skill's dependencies, and sends no paths", async () => {
    mock.script('osv', 'short-page');
    const facts = await lookUpDependencies('notes', [{ ...pin, name: 'sound' }, pin], options);
    const details = {
      versions: ['1.1'],
      fixVersions: ['1.4'],
      manifests: [{ path: pin.manifest }],
    };
    expect(facts).toMatchObject({
      name: 'notes',
      inconclusive: undefined,
      accounting: { records: 3, merged: 1 },
      alerts: [
        { key: `pypi:ledger:${ghsaId(1)}`, details },
        { key: `pypi:ledger:${ghsaId(2)}`, details },
      ],
    });
    expect(JSON.stringify(mock.requests)).not.toMatch(/requirements|notes/);
  });

  test('a partial look-up is inconclusive, and a failed one is an error', async () => {
    mock.always('osv', 500);
    mock.script('osv', 'ok');
    const { alerts, inconclusive } = await lookUpDependencies('notes', [pin], options);
    expect([alerts.length, inconclusive]).toEqual([
      2,
      expect.stringMatching(/1 of 1 dependency.*2 advisories/),
    ]);
    await expect(lookUpDependencies('notes', [pin], options)).rejects.toThrow(/status 500/);
  });
});
