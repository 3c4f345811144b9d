import { localToday } from '../../engine/base/days';
import { addIntake, type InputDocument, intake } from '../../engine/entries/inputs';
import { Session } from '../../engine/entries/session';
import { toInputs } from '../score/inputs';
import type { Host } from '../system/host';
import type { Messages } from '../system/terminal';

/** A session that holds what the paths yield. The `locks` are left out of any folder that they lie in. */
export async function readInto(
  paths: readonly string[],
  locks: readonly string[],
  host: Host,
  messages: Messages,
  isWanted: (document: InputDocument) => boolean = () => true,
): Promise<Session> {
  const { documents, problems } = await intake(toInputs(paths, host, [...locks]), {
    onProgress: messages.progress,
    loadParserFile: host.loadParserFile,
  });
  const session = new Session({ today: localToday });
  addIntake(session, { documents: documents.filter(isWanted), problems });
  messages.clearProgress();
  return session;
}
