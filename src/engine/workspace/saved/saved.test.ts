import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { workspaceJsonSchema } from '../../../../scripts/docs/workspace-schema';
import { expectVersionOne, expectVersionTwo, frozen } from '../../../../tests/support/frozen';
import { scoredReport } from '../../../../tests/support/engine-scored';
import { mctsFinding } from '../../../../tests/support/mcts-reports';
import { drop, must, sessionWith } from '../../../../tests/support/session';

const FILE = frozen('version-1.riskdeck.json');

describe('the workspace file', () => {
  it('opens the frozen version 1 whole', async () => {
    const session = await sessionWith({ 'team.riskdeck.json': FILE });
    expectVersionOne(session);
    expect(session.save()).toMatchObject({ ...FILE, version: 2 });
  });

  it('opens the frozen version 2 whole', async () => {
    expectVersionTwo(await sessionWith({ 'team.json': frozen('version-2.riskdeck.json') }));
  });

  it('has a JSON Schema that is up to date (npm run docs:schema)', () => {
    expect(readFileSync('docs/workspace.schema.json', 'utf8')).toBe(workspaceJsonSchema());
  });

  it('keeps a key named __proto__ in a finding’s evidence', async () => {
    const evidence = JSON.parse('{"__proto__":"kept"}') as Record<string, unknown>;
    const findings = [mctsFinding('command_execution', 'high', { evidence })];
    const session = await sessionWith({ 'report.json': scoredReport({ findings }) });
    const reopened = await sessionWith({ 'team.riskdeck.json': session.save() });
    expect(JSON.stringify(reopened.save())).toContain('"__proto__":"kept"');
  });

  it('refuses a newer version and changes nothing', async () => {
    const session = await sessionWith({ 'team.riskdeck.json': FILE });
    const outcome = await drop(session, { 'next.riskdeck.json': { ...FILE, version: 3 } });
    expect(outcome.changed).toBe(false);
    expect(session.summary().problems).toMatchObject([
      { level: 'error', message: expect.stringContaining('version 3') },
    ]);
  });

  it('imports again without doubling, and never over work that differs', async () => {
    const session = await sessionWith({ 'team.riskdeck.json': FILE });
    const names = () => session.summary().subjects.map(({ name }) => name);
    const [, ...others] = names();
    must(session, {
      type: 'renameSubject',
      subjectId: session.summary().subjects[0]!.id,
      name: 'Mine',
    });
    expect((await drop(session, { 'team.riskdeck.json': FILE })).changed).toBe(false);
    expect(names()).toEqual(['Mine', ...others]);
  });

  it('takes only the subjects from a share, scored by their own evidence', async () => {
    const sender = await sessionWith({ 'team.riskdeck.json': FILE });
    const recipient = await sessionWith({
      'share.json': { ...sender.excerpt(), shared: { createdOn: '2026-08-05', view: '' } },
    });
    const verdicts = (of: typeof sender) =>
      of.summary().subjects.map(({ verdict, score }) => [verdict, score]);
    expect(verdicts(recipient)).toEqual(verdicts(sender));
    expect(recipient.snapshot).toMatchObject({
      threat: { kev: null },
      workspace: { vex: [], baselines: [], riskContext: null },
    });
    expect(recipient.snapshot.workspace.policy).toEqual({});
  });
});
