import { LIMITS } from '../../base/limits';
import { Refusal } from '../../base/refusal';
import type { Task } from '../../protocol/progress';
import { gunzip } from './gzip';
import { Budget, normalisePaths, type Member } from './member';
import { containerOf } from './signatures';

/** Where a file lies: inside how many archives, and on whose budget. Null outside any archive. */
export type Enclosure = { readonly level: number; readonly budget: Budget } | null;

export type Unpacked = { readonly enclosure: Enclosure } & (
  | { readonly kind: 'file'; readonly bytes: Uint8Array }
  | { readonly kind: 'archive'; readonly members: readonly Member[] }
);

/** Takes off any gzip and lists a zip or tar. Other content comes back as it is. */
export async function unpack(bytes: Uint8Array, outer: Enclosure, task: Task): Promise<Unpacked> {
  const container = containerOf(bytes);
  if (!container) return { kind: 'file', bytes, enclosure: outer };
  const enclosure = { level: (outer?.level ?? 0) + 1, budget: outer?.budget ?? new Budget() };
  if (enclosure.level > LIMITS.archiveLevels) {
    throw new Refusal(
      'limit',
      `It lies inside ${LIMITS.archiveLevels} archives, which is the limit. Unpack the outer ones first.`,
    );
  }
  const content = container === 'gzip' ? await gunzip(bytes, enclosure.budget, task) : bytes;
  // A tar and the gzip around it are one level.
  if (container === 'gzip' && containerOf(content) !== 'tar') {
    return unpack(content, enclosure, task);
  }
  const members =
    container === 'zip'
      ? await (await import('./zip')).listZip(content, enclosure.budget, task)
      : await (await import('./tar')).listTar(content, enclosure.budget);
  return { kind: 'archive', members: normalisePaths(members), enclosure };
}

/** Lets through what must end more than one member: a cancellation, or an archive's limit. */
export function rethrowIfFatal(error: unknown, enclosure: Enclosure, task: Task): void {
  task.signal?.throwIfAborted();
  if (enclosure?.budget.isOverdrawn) throw error;
}
