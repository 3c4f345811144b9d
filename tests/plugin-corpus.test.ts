import { expect, it } from 'vitest';
import { judgePlugin, PLUGIN_CORPUS, readCorpus } from './support/corpus';

const cases = readCorpus(PLUGIN_CORPUS);

/** Their twins start a server whose code is not in the plugin, so they cannot be called Safe. */
const UNREAD = new Set(['codex-tickets.yaml', 'moved-server-encoded.yaml']);

it('holds at least 36 harmful plugins', () => {
  expect(cases.length).toBeGreaterThanOrEqual(36);
});

it.each(cases)(
  'rates $name $expected, and clears its twin',
  async ({ name, expected, harmful, twin }) => {
    const { recommendation, findings } = await judgePlugin(harmful);
    expect(recommendation).toBe(expected);
    expect(findings.map(({ severity }) => severity).join()).toMatch(/CRITICAL|HIGH/);
    expect(await judgePlugin(twin)).toMatchObject(
      UNREAD.has(name) ? { recommendation: 'CAUTION', score: 0 } : { recommendation: 'SAFE' },
    );
  },
);
