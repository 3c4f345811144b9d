import type { Command } from '../../src/engine/workspace/commands';
import { Session } from '../../src/engine/workspace/session';
import { fileInput, take } from './inputs';

export const TODAY = '2026-08-05';

/** File names with their content; anything but text or bytes is written as JSON. */
export type Files = Record<string, unknown>;

export async function drop(session: Session, files: Files) {
  const inputs = Object.entries(files).map(([path, content]) =>
    fileInput(
      path,
      typeof content === 'string' || content instanceof Uint8Array
        ? content
        : JSON.stringify(content),
    ),
  );
  return session.add(await take(...inputs));
}

export async function sessionWith(files: Files, today = () => TODAY) {
  const session = new Session({ today });
  await drop(session, files);
  return session;
}

/** Runs a command that is expected to be allowed. */
export function must(session: Session, command: Command) {
  const outcome = session.run(command);
  if (!outcome.changed) throw new Error(outcome.message);
  return outcome;
}
