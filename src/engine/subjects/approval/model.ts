import * as z from 'zod';
import { type Contents, sha256Schema } from '../../protocol/contents';
import type { Inventory } from '../../protocol/findings';
import { approvalRulingSchema, type LockEntry } from '../../protocol/lock';
import { stampField } from '../kind/stamp';
import type { Identity } from '../kind/subject';

export const approvalSchema = approvalRulingSchema.extend({ digest: sha256Schema, ...stampField });
/** A ruling on one version. */
export type Approval = z.infer<typeof approvalSchema>;

/** A lock file that has been added to a workspace. */
export interface HeldLock {
  readonly source: string;
  readonly entries: LockEntry[];
}
export type Locks = readonly HeldLock[] | undefined;

export interface LockDocument extends HeldLock {
  readonly kind: 'lock';
}

/** The package behind a subject's findings. Only Riskdeck's own scans have `contents`. */
export interface Package {
  readonly name: string;
  readonly description: string;
  readonly within?: { readonly kind: string; readonly name: string };
  readonly contents?: Contents;
  readonly files: readonly { readonly path: string; readonly text?: string; unkept?: boolean }[];
  readonly inventory: Inventory | null;
}

export interface Approvable extends Identity {
  readonly kind: LockEntry['kind'];
  /** Every record, those that were replaced included. */
  readonly approvals?: readonly Approval[];
}

export function pluginOf({ within }: Pick<Package, 'name' | 'within'>): string | undefined {
  return within?.kind === 'plugin' ? within.name : undefined;
}

export function joinHashed(hash: string, name: string): string {
  return `${hash}  ${name}`;
}

export function splitHashed(line: string): { hash: string; name: string } {
  const gap = line.indexOf('  ');
  return { hash: line.slice(0, gap), name: line.slice(gap + 2) };
}
