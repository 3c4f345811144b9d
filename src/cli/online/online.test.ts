import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { cveId, dependabotExport, ghsaId, kevCatalogue } from '../../../tests/support/alert-files';
import { folderWith, riskdeck, scoreAsJson } from '../../../tests/support/command';
import { manifestOf } from '../../../tests/support/inputs';
import { startMockServices } from '../../../tests/support/mock-services';

const [exploited, quiet] = [cveId(1), cveId(2)];
const advisory = ghsaId(7);
const SERVER = `from mcp.server.fastmcp import FastMCP
mcp = FastMCP("sums")
@mcp.tool()
def add(a: int, b: int): return a + b
`;

async function setUp() {
  const affects = { ecosystem: 'PyPI', name: 'align', versions: ['1.0'], fixed: '1.1' };
  const services = await startMockServices({
    kev: [{ cve: exploited, ransomware: true }],
    epss: [exploited, quiet].map((cve) => ({ cve, percentile: 0.1 })),
    osv: [{ id: advisory, aliases: [exploited], affects }],
  });
  onTestFinished(() => services.close());
  const cwd = folderWith({
    'alerts.json': dependabotExport([
      { name: 'a', ghsa: advisory, cve: null },
      { name: 'b', ghsa: ghsaId(8), cve: quiet },
    ]),
    'kev.json': kevCatalogue([{ cve: cveId(3) }]),
    'plain/SKILL.md': manifestOf('plain'),
    'pinned/SKILL.md': manifestOf('pinned'),
    'pinned/requirements.txt': 'align==1.0\n',
    'server/server.py': SERVER,
    'server/pyproject.toml': '[project]\nname = "sums"\ndependencies = ["align==1.0", "mcp>=1"]\n',
    '.mcp.json': { mcpServers: { align: { command: 'uvx', args: ['align==1.0'] } } },
  });
  const env = Object.fromEntries([
    ['RISKDECK_CACHE_DIR', 'cache'],
    ...(['kev', 'epss', 'first', 'osv'] as const).map(
      (name) => [`RISKDECK_${name.toUpperCase()}_URL`, services.addresses[name]] as const,
    ),
  ]);
  const score = async (...args: string[]) => {
    const run = await scoreAsJson(args, { cwd, env });
    const asked = services.requests.splice(0).map(({ service }) => service);
    return {
      ...run,
      asked: asked.sort(),
      today: run.result.subjects.at(-1)?.batch_stats?.buckets.FIX_TODAY,
    };
  };
  return { services, cwd, env, score };
}

function passTime(hours: number) {
  vi.setSystemTime(Date.now() + hours * 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
}

describe('--online', () => {
  it('is needed for any request, and makes none that the inputs do not need', async () => {
    const { score } = await setUp();
    expect(await score('alerts.json', 'pinned')).toMatchObject({ asked: [] });
    expect(await score('plain', '--online')).toMatchObject({ asked: [], stderr: '' });
    expect(await score('alerts.json', 'kev.json', '--online')).toMatchObject({
      asked: ['epss', 'osv'],
      today: 0,
    });
  });

  it('downloads the feeds, resolves advisories, says what it sends, and keeps it all', async () => {
    const { score } = await setUp();
    const first = await score('alerts.json', '--online');
    expect(first).toMatchObject({ code: 0, asked: ['epss', 'kev', 'osv'], today: 1 });
    expect(first.stderr).toMatch(
      /nothing about your alerts.*127\.0\.0\.1[^]*ids of your advisories/,
    );
    expect(await score('alerts.json', '--online')).toMatchObject({
      asked: [],
      stdout: first.stdout,
    });
    passTime(13);
    expect(await score('alerts.json', '--online')).toMatchObject({ asked: ['epss', 'kev', 'osv'] });
  });

  it('falls back on an old copy, with a warning', async () => {
    const { score, services } = await setUp();
    await score('alerts.json', '--online');
    passTime(13);
    for (const service of ['kev', 'epss', 'osv'] as const) services.always(service, 403);
    expect(await score('alerts.json', '--online')).toMatchObject({
      code: 0,
      today: 1,
      stderr: expect.stringContaining('Using the copy downloaded on'),
    });
  });

  it('downloads again when the cache is damaged, or the mirror is another', async () => {
    const { score, cwd, services } = await setUp();
    await score('alerts.json', '--online');
    expect(
      (await score('alerts.json', '--online', '--kev-url', `${services.origin}/kev/b`)).asked,
    ).toEqual(['kev']);
    for (const name of readdirSync(join(cwd, 'cache')))
      writeFileSync(join(cwd, 'cache', name), '{"savedAt":');
    expect(await score('alerts.json', '--online')).toMatchObject({
      asked: ['epss', 'kev', 'osv'],
      today: 1,
    });
  });

  it('asks FIRST when the daily file cannot be had', async () => {
    const { score, services } = await setUp();
    services.always('epss', 404);
    expect(await score('alerts.json', '--online')).toMatchObject({
      code: 0,
      asked: expect.arrayContaining(['first']),
    });
  });

  it('exits with 2 and still reports when there is no catalogue at all', async () => {
    const { score, services } = await setUp();
    services.always('kev', 404);
    const { code, result } = await score(
      'alerts.json',
      '--online',
      '--fail-on-bucket',
      'FIX_TODAY',
    );
    expect(code).toBe(2);
    expect(result).toMatchObject({
      subjects: [{ kind: 'alerts' }],
      problems: [{ source: services.addresses.kev, level: 'error' }],
    });
  });

  it.each([
    ['pinned', 'skill'],
    ['server', 'mcp_server'],
    ['.mcp.json', 'mcp_server'],
  ])('opens the dependencies that %s pins as alerts that gates judge', async (input, own) => {
    const { code, result } = await (
      await setUp()
    ).score(input, '--online', '--fail-on-bucket', 'FIX_TODAY');
    expect(result.subjects.map(({ kind }) => kind)).toEqual([own, 'alerts']);
    expect(code).toBe(1);
  });

  it.each(['', 'ftp://mirror.example/'])('refuses the mirror address %j', async (address) => {
    const { cwd, env, services } = await setUp();
    const run = await riskdeck(['score', 'alerts.json', '--online', '--osv-url', address], {
      cwd,
      env,
    });
    expect(run).toMatchObject({ code: 2, stderr: expect.stringContaining('--osv-url') });
    expect(services.requests).toEqual([]);
  });
});
