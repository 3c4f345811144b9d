import { describe, expect, it } from 'vitest';
import { jobOf } from '../../../tests/support/exporting';
import { drop, dropFolder, onlyId, TODAY } from '../../../tests/support/session';
import {
  exportScript,
  NEW_HOST_LINE,
  OTHER_SKILL,
  SKILL,
  SKILL_2,
  under,
} from '../../../tests/support/versions';
import { Advice } from '../output/advice/advice';
import { prepareShare } from '../output/sharing/redact';
import { type ApprovalRequest, changesOf, lockEntries, ruleOn, writeLock } from './approvals';
import { replyTo } from './records/reply';
import { readSavedWorkspace } from './saved/schema';
import { Session } from './session';

const OPTIONS = { today: () => TODAY };
const LOCK = 'riskdeck.lock.json';

async function sessionOn(files: Record<string, string>, options = OPTIONS) {
  const session = new Session(options);
  await dropFolder(session, 'publish', files);
  return session;
}

function rule(session: Session, status: ApprovalRequest['status'], expires: string | null = null) {
  const request = { subjectIds: [onlyId(session)], status, reason: 'Read it.', expires };
  expect(session.attempt((snapshot) => ruleOn(snapshot, request), 'Security team').changed).toBe(
    true,
  );
  return session;
}

const cardOf = (session: Session) => session.summary().subjects[0]!;
const statusOf = (session: Session) => cardOf(session).approval!.status;
const badgesOf = (session: Session) => new Advice(session).overview().map(({ badge }) => badge);

describe('an approval', () => {
  it('leaves the verdict alone, and a change puts the subject back in the queue', async () => {
    const session = await sessionOn(SKILL);
    const { verdict, score, tone } = cardOf(session);
    expect(cardOf(rule(session, 'approved'))).toMatchObject({
      verdict,
      score,
      tone,
      approval: { status: 'approved' },
    });
    expect(badgesOf(session)).toEqual([]);
    await dropFolder(session, 'publish', { ...SKILL, 'notes.txt': '' });
    expect(badgesOf(session)).toContain('Changed');
  });

  it('holds on its last day and no longer', async () => {
    let today = TODAY;
    const session = rule(await sessionOn(SKILL, { today: () => today }), 'approved', TODAY);
    expect(statusOf(session)).toBe('approved');
    today = '2026-08-06';
    expect([statusOf(session), badgesOf(session)[0]]).toEqual(['expired', 'Expired']);
  });

  it('is what later versions are compared with, however many and after saving', async () => {
    const session = rule(await sessionOn(SKILL), 'approved');
    for (const line of ['# two', '# three', '# four'])
      await dropFolder(session, 'publish', {
        ...SKILL,
        'scripts/export.py': exportScript(NEW_HOST_LINE, line),
      });
    const opened = Session.open(
      readSavedWorkspace(JSON.parse(JSON.stringify(session.save()))),
      OPTIONS,
    );
    expect(changesOf(opened.snapshot, onlyId(opened))).toMatchObject({
      against: 'approved',
      abilities: [{ name: 'mirror.example.net' }],
    });
    expect(lockEntries(opened.snapshot)).toMatchObject([
      { capabilities: { hosts: ['wiki.example.com'] } },
    ]);
  });

  it('can be withdrawn, and an old lock file does not bring it back', async () => {
    const session = rule(await sessionOn(SKILL), 'approved');
    const lock = writeLock(session.snapshot);
    await drop(rule(session, 'withdrawn'), { [LOCK]: lock });
    expect([statusOf(session), lockEntries(session.snapshot)]).toEqual(['none', []]);
  });

  it('comes from a lock file that was added first, and exports as it came', async () => {
    const lock = writeLock(rule(await sessionOn(SKILL), 'approved').snapshot);
    const session = new Session(OPTIONS);
    await drop(session, { [LOCK]: lock });
    await dropFolder(session, 'publish', SKILL);
    expect([statusOf(session), writeLock(session.snapshot)]).toEqual(['approved', lock]);
  });

  it('gives way to a later one in a colleague’s lock file', async () => {
    const mine = rule(await sessionOn(SKILL), 'approved');
    const theirs = rule(await sessionOn(SKILL_2, { today: () => '2026-08-09' }), 'approved');
    await drop(mine, { [LOCK]: writeLock(theirs.snapshot) });
    expect([statusOf(mine), writeLock(mine.snapshot)]).toEqual([
      'changed',
      writeLock(theirs.snapshot),
    ]);
  });

  it('yields to a colleague’s rejection in either order, until it is made again', async () => {
    const [one, other] = [
      rule(await sessionOn(SKILL), 'approved'),
      rule(await sessionOn(SKILL), 'rejected'),
    ];
    const [fromOne, fromOther] = [one.save(), other.save()];
    await drop(one, { 'theirs.json': fromOther });
    await drop(other, { 'theirs.json': fromOne });
    expect([statusOf(one), statusOf(other)]).toEqual(['rejected', 'rejected']);
    await drop(other, { 'again.json': rule(one, 'approved').save() });
    expect(statusOf(other)).toBe('approved');
  });

  it.each([false, true])(
    'comes back in the reply to a share (without code: %s)',
    async (withoutCode) => {
      const sender = new Session(OPTIONS);
      await drop(sender, { [LOCK]: writeLock(rule(await sessionOn(SKILL), 'approved').snapshot) });
      for (const files of [SKILL, { ...SKILL, 'a.txt': '' }, SKILL_2])
        await dropFolder(sender, 'publish', files);
      const { saved } = prepareShare(jobOf(sender, { withoutCode }));
      expect(JSON.stringify(saved)).not.toMatch(/"parts"|"locks"|"approvedScan"/);
      const reader = Session.open(saved, OPTIONS);
      expect(statusOf(reader)).toBe('changed');
      await drop(sender, {
        'reply.json': replyTo(saved.workspace, rule(reader, 'approved').snapshot.workspace),
      });
      expect(statusOf(sender)).toBe('approved');
      expect(lockEntries(sender.snapshot).map(({ digest }) => digest)).toEqual([
        cardOf(sender).approval!.digest,
      ]);
    },
  );
});

describe('a skill that has left a repository', () => {
  const WHOLE = { ...under('skills/publish', SKILL), ...under('skills/tidy', OTHER_SKILL) };
  const goneIn = (session: Session) =>
    session.summary().subjects.flatMap(({ name, goneOn }) => (goneOn ? name : []));

  it('is marked as gone until it returns', async () => {
    const session = new Session(OPTIONS);
    await dropFolder(session, 'repo', WHOLE);
    await dropFolder(session, 'repo-2', under('skills/publish', SKILL));
    expect([goneIn(session), badgesOf(session)]).toEqual([['tidy'], ['Gone']]);
    await dropFolder(session, 'repo', WHOLE);
    expect(goneIn(session)).toEqual([]);
  });

  it('is not inferred from one skill that is added alone', async () => {
    const session = new Session(OPTIONS);
    await dropFolder(session, 'repo', WHOLE);
    await dropFolder(session, 'publish', SKILL_2);
    expect(goneIn(session)).toEqual([]);
  });
});
