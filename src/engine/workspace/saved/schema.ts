import * as z from 'zod';
import { Refusal } from '../../base/refusal';
import { isRecord, validate } from '../../base/validate';
import { kindOf, type Subject } from '../../subjects/table';
import { threatDataSchema } from '../../threat/model';
import { workspaceSchema } from '../state/model';
import { fromVersion1 } from './from-version-1';

export const SAVED_FORMAT = 'riskdeck-workspace';
export const SAVED_VERSION = 2;

/** One form serves the workspace file, browser storage and every kind of share. */
export const savedWorkspaceSchema = z.object({
  format: z.literal(SAVED_FORMAT),
  version: z.literal(SAVED_VERSION),
  workspace: workspaceSchema,
  threat: threatDataSchema,
  /** Set in a share. `view` is the sender's URL fragment: subject, filter, sort and selection. */
  shared: z.object({ createdOn: z.iso.date(), view: z.string() }).optional(),
});
export type SavedWorkspace = z.infer<typeof savedWorkspaceSchema>;

export function refuseNewerVersion(version: unknown): void {
  if (typeof version === 'number' && version > SAVED_VERSION) {
    throw new Refusal(
      'unsupported',
      `This workspace has format version ${version}, and this Riskdeck reads up to version ${SAVED_VERSION}. It was left untouched. Open it with a newer Riskdeck.`,
    );
  }
}

export function readSavedWorkspace(value: unknown): SavedWorkspace {
  if (isRecord(value)) refuseNewerVersion(value.version);
  // The shape of format 2 only adds to that of format 1.
  const isFirst = isRecord(value) && value.version === 1;
  const saved = validate(
    savedWorkspaceSchema,
    isFirst ? { ...value, version: 2 } : value,
    'Riskdeck workspace',
  );
  return isFirst ? { ...saved, workspace: fromVersion1(saved.workspace, saved.threat) } : saved;
}

export interface WorkspaceDocument {
  readonly kind: 'workspace';
  readonly source: string;
  readonly saved: SavedWorkspace;
}

/** A share's subjects each carry what scored them, so that nothing of the recipient's changes. */
export function subjectsOf(
  { workspace, threat, shared }: SavedWorkspace,
  today: string,
): Subject[] {
  if (!shared) return workspace.subjects;
  const world = { workspace, threat, today };
  return workspace.subjects.map((one) => kindOf(one).selfContained(world, one, shared.createdOn));
}
