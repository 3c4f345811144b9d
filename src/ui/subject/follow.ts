import type { Command } from '../../engine/workspace/commands/model';
import { runCommand } from '../client/changes';
import { navigate } from '../route/navigation';
import { subjectRoute } from '../route/route';

/** For a command after which this subject may live on under another's id. */
export function runAndFollow(command: Command, fallbackId: string): void {
  void runCommand(command).then((outcome) => {
    if (outcome?.changed) navigate(subjectRoute(outcome.subjectIds[0] ?? fallbackId), 'replace');
  });
}
