import { existsSync, realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import type { Input } from '../../engine/entries/inputs';
import type { Results } from '../../engine/entries/outputs';
import { LOCK_FILE } from '../../engine/protocol/approval';
import type { Problem } from '../../engine/protocol/problem';
import type { Host } from '../system/host';

/** Links are never followed, but an agent follows them, so such a skill would pass the gate unseen. */
export function skillsBehindLinks(inputs: readonly Input[], { cwd }: Host): Problem[] {
  const folders = inputs.filter((input) => input.kind === 'folder');
  const scanned = folders.map(({ path }) => realpathSync(resolve(cwd, path)) + sep);
  const isUnseen = (link: string): boolean =>
    existsSync(resolve(cwd, link, 'SKILL.md')) &&
    !scanned.some((folder) => (realpathSync(resolve(cwd, link)) + sep).startsWith(folder));
  return folders
    .flatMap(({ path, files }) =>
      files.flatMap((file) => (file.linkTarget === undefined ? [] : join(path, file.path))),
    )
    .filter(isUnseen)
    .map((source) => ({
      source,
      level: 'error',
      message:
        'This link leads to a skill that was not scanned, so its approval is unknown. Name it among the inputs.',
    }));
}

export function warnOfNoRulings(subjects: Results['subjects']): Problem[] {
  if (subjects.some(({ card }) => card.approval?.ruling)) return [];
  const message = `No lock file was given, so nothing is approved. Name ${LOCK_FILE} among the inputs.`;
  return [{ source: '--require-approval', level: 'warning', message }];
}
