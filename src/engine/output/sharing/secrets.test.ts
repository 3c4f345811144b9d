import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { cveId, dependabotExport } from '../../../../tests/support/alert-files';
import { decide, exported, jobOf } from '../../../../tests/support/exporting';
import { mctsFinding, mctsReport } from '../../../../tests/support/mcts-reports';
import { fixture } from '../../../../tests/support/read-alerts';
import { sessionWith } from '../../../../tests/support/session';
import { skillIssue, skillspectorReport } from '../../../../tests/support/skillspector-reports';
import { Masker } from '../../subjects/masking/masker';
import type { Session } from '../../workspace/session';
import { maskerFor } from '../exports/export';
import { resultsOf } from '../exports/results';
import { EXPORTS } from '../table';
import { previewShare } from './preview';

const CASES = ['secrets', 'more-secrets'].flatMap((name) =>
  fixture(`sharing/${name}.tsv`)
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t') as [secret: string, line: string]),
);
const LINES = CASES.map(([, line]) => line);

it.each(CASES)('masks %s by its own line alone: %s', (secret, line) => {
  const [before = '', after = ''] = line.split(secret);
  const masked = new Masker(null).text(line);
  // Neither end of it may be left beside the text around it.
  expect(masked).not.toContain(secret);
  expect(masked.indexOf('[masked]')).toBeLessThanOrEqual(before.length);
  expect(masked.split('[masked]').at(-1)!.length).toBeLessThanOrEqual(after.length);
});

const withAlerts = (files: Record<string, unknown>) =>
  sessionWith({ 'alerts.json': dependabotExport(LINES.map(() => ({}))), ...files });

const PLACES: Record<string, () => Promise<Session>> = {
  source: () =>
    withAlerts({
      'server.json': mctsReport({
        findings: LINES.map((_, at) =>
          mctsFinding('command_execution', 'high', { location: { file: 'a.sh', line: at + 1 } }),
        ),
        sourceFiles: { 'a.sh': LINES.join('\n') },
      }),
      'skill.json': skillspectorReport({
        issues: LINES.map((match) => skillIssue('P1', 'HIGH', { match })),
      }),
    }),
  async note() {
    const session = await withAlerts({});
    LINES.forEach((line, at) => decide(session, 0, cveId(at + 1), 'fix', `Seen: ${line}`));
    return session;
  },
  'file’s name': () =>
    sessionWith({
      'alerts.json': dependabotExport(LINES.map((line) => ({ manifest: `${line}/package.json` }))),
      'skill.json': skillspectorReport({
        issues: LINES.map((line) => skillIssue('P1', 'HIGH', { file: `scripts/${line}` })),
      }),
      ...Object.fromEntries(LINES.map((line) => [line, 'not a report'])),
    }),
};

const leaksIn = (text: string) =>
  CASES.filter(([secret]) =>
    [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)].some((form) =>
      text.includes(form),
    ),
  );

describe.each(Object.entries(PLACES))('a secret in a %s', (_, make) => {
  let session: Session;
  beforeAll(async () => {
    session = await make();
  });

  it('is in the workspace, for a start', () => {
    expect(leaksIn(JSON.stringify(session.save())).length).toBeGreaterThan(CASES.length * 0.9);
  });

  it.each(EXPORTS.map(({ id }) => id))('is not in %s', async (id) => {
    expect(leaksIn(await exported(id, session))).toEqual([]);
  });

  it('is not in the link or the preview, and moves no score', async () => {
    const { linkPayload, ...preview } = await previewShare(jobOf(session));
    const data = gunzipSync(Buffer.from(linkPayload!.split('.')[2]!, 'base64url')).toString();
    expect(leaksIn(data + JSON.stringify(preview))).toEqual([]);
    expect(preview.changedScores).toEqual([]);
  });
});

it('does not let a source line mask an advisory’s id or a version elsewhere', async () => {
  const sourceFiles = { 'a.py': `password = "${cveId(1)}"\nsecret = "10.20.30-rc1"` };
  const session = await withAlerts({ 'server.json': mctsReport({ sourceFiles }) });
  const text = `Upgrade to 10.20.30-rc1 for ${cveId(1)}`;
  expect(maskerFor(resultsOf(session)).text(text)).toBe(text);
});
