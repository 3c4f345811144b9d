import { Refusal } from '../../engine/base/refusal';
import {
  cluesIn,
  compareWorkspaces,
  diffAsJson,
  diffAsMarkdown,
  diffAsText,
  maskDiffs,
  Masker,
} from '../../engine/entries/diff';
import { isError } from '../../engine/protocol/problem';
import { isLockName, STANDARD_STREAM } from '../score/inputs';
import { writeToStream } from '../score/output';
import { EXIT, type ExitCode, type Host } from '../system/host';
import { layoutFor, type Messages, withoutLogCommands } from '../system/terminal';
import type { DiffRequest } from './options';
import { readInto } from './read';

/** A difference is no failure: the gate is `score --require-approval`. */
export async function diff(
  { before, after, format }: DiffRequest,
  host: Host,
  messages: Messages,
): Promise<ExitCode> {
  if (before === STANDARD_STREAM && after === STANDARD_STREAM)
    throw new Refusal('invalid', 'Standard input can be read only once. Give “-” once.');
  const earlier = await readInto([before], [], host, messages);
  const later = await readInto([after], [before].filter(isLockName), host, messages);
  const sessions = [earlier, later];
  const mask = new Masker(sessions.map(({ snapshot }) => cluesIn(snapshot.workspace.subjects)));
  const problems = sessions
    .flatMap((session) => session.problems)
    .map(({ source, level, message }) => ({
      source: mask.secrets(source),
      level,
      message: mask.secrets(message),
    }));
  for (const problem of problems) messages.problem(problem);
  // Compared with a side that did not load, everything would seem new or gone.
  if (
    sessions.some(
      (session) => session.problems.some(isError) && session.queries.cards().length === 0,
    )
  )
    return EXIT.badInput;
  if (later.snapshot.workspace.locks?.length && later.queries.cards().length === 0)
    throw new Refusal(
      'invalid',
      `${after} is a lock file, which can only be the earlier side. Give it first.`,
    );

  const diffs = maskDiffs(compareWorkspaces(earlier.snapshot, later.snapshot), mask);
  if (diffs.length === 0)
    throw new Refusal('invalid', 'Neither input holds a skill, a plugin or a server to compare.');
  const chunks =
    format === 'text'
      ? diffAsText(diffs, { ...layoutFor(host), clean: withoutLogCommands })
      : [(format === 'json' ? diffAsJson : diffAsMarkdown)(diffs, problems)];
  await writeToStream(chunks, host.stdout);
  return problems.some(isError) ? EXIT.badInput : EXIT.passed;
}
