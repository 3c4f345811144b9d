import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refusal } from '../../engine/base/refusal';
import { lockEntries, ruleOn, writeLock } from '../../engine/entries/approvals';
import { cluesIn, Masker } from '../../engine/entries/diff';
import { isError } from '../../engine/protocol/problem';
import { warnOfPartialSkills } from '../score/inputs';
import { writeToFile, writeToStream } from '../score/output';
import { EXIT, type ExitCode, type Host } from '../system/host';
import { inert, type Messages } from '../system/terminal';
import type { ApproveRequest } from './options';
import { readInto } from './read';

/** Rules on everything that the paths hold, or else leaves the lock as it was. */
export async function approve(
  request: ApproveRequest,
  host: Host,
  messages: Messages,
): Promise<ExitCode> {
  const { paths, lock, status, reason, by, expires = null } = request;
  const unchanged = `${lock} was not changed.`;
  const hasLock = existsSync(resolve(host.cwd, lock));
  const session = await readInto(
    hasLock ? [...paths, lock] : paths,
    [lock],
    host,
    messages,
    (document) => (document.source === lock ? document.kind === 'lock' : 'facts' in document),
  );
  const problems = [...session.problems, ...warnOfPartialSkills(paths, host)];
  for (const problem of problems) messages.problem(problem);
  if (problems.some(isError)) throw new Refusal('invalid', unchanged);
  if (hasLock && !session.snapshot.workspace.locks?.length)
    throw new Refusal('invalid', `${lock} is not a lock file. Name another with --lock.`);

  const all = session.queries.cards();
  const cards = all.filter(({ approval }) => approval);
  const plugins = new Set(cards.map(({ id }) => id));
  for (const path of paths) {
    if (cards.some(({ source }) => source.startsWith(path.replace(/\/$/, '')))) continue;
    // A tool list or a settings file may have joined the server that it is about.
    if (all.some(({ source }) => source.startsWith(path)) || cards.length === 0) {
      const advice = 'Give the package itself: a report does not say exactly what was scanned.';
      throw new Refusal(
        'invalid',
        `${path} holds no skill, plugin or server. ${advice} ${unchanged}`,
      );
    }
  }
  const subjectIds = cards
    .filter(({ holderId = '' }) => !plugins.has(holderId))
    .map(({ id }) => id);
  const before = lockEntries(session.snapshot);
  const outcome = session.attempt(
    (snapshot) => ruleOn(snapshot, { subjectIds, status, reason, expires }),
    by,
  );
  const mask = new Masker(cluesIn(session.snapshot.workspace.subjects));
  if (!outcome.changed)
    throw new Refusal('not_allowed', `${mask.secrets(outcome.message)} ${unchanged}`);
  await writeToFile([writeLock(session.snapshot)], lock, host);

  const ruled = cards.filter(({ id }) => outcome.subjectIds.includes(id));
  const kept = new Set(lockEntries(session.snapshot).map(({ digest }) => digest));
  const lines = [
    ...ruled.map(
      ({ name, source, verdict, approval }) =>
        `${name} (${source}, ${approval?.digest.slice(0, 12) ?? ''}) is ${status}. Its verdict: ${verdict}.`,
    ),
    ...before
      .filter(({ digest }) => !kept.has(digest))
      .map(
        ({ name, source, digest }) =>
          `${name} (${source}, ${digest.slice(0, 12)}) is no longer approved.`,
      ),
  ];
  await writeToStream(
    lines.map((line) => `${inert(mask.secrets(line))}\n`),
    host.stdout,
  );
  for (const { source, verdict, reason: why } of ruled.filter(
    ({ tone }) => status === 'approved' && tone === 'danger',
  ))
    messages.say(
      'warning',
      `${mask.secrets(source)}: It is approved against its verdict. ${verdict}: ${mask.secrets(why)}`,
    );
  messages.say('note', `Wrote ${lock}.`);
  return EXIT.passed;
}
