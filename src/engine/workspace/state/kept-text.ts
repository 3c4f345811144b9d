import { sum } from '../../base/collections';
import { kindOf } from '../../subjects/table';
import type { Workspace } from './model';

/** In characters. A scan that several of the workspaces share counts once. */
export function keptTextIn(workspaces: readonly Workspace[]): number {
  const subjects = new Set(
    workspaces.flatMap(({ subjects: open, removed = [] }) =>
      open.concat(removed.map(({ subject }) => subject)),
    ),
  );
  const scans = new Set([...subjects].flatMap((one) => kindOf(one).keptFiles?.(one) ?? []));
  return sum([...scans].flat().map(({ text = '' }) => text.length));
}
