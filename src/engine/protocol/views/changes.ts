import type { Severity } from '../severity';

/** In the order in which they are shown. */
export const ABILITY_NOUNS = {
  hosts: 'host',
  commands: 'command',
  variables: 'variable',
  permissions: 'permission',
  hooks: 'hook',
  tools: 'tool',
  writes: 'write',
  packages: 'package',
  /** A host that its text names, and its code is not seen to reach. */
  mentions: 'host in its text',
  description: 'description',
} as const;
export type AbilityKind = keyof typeof ABILITY_NOUNS;

type Movement = 'added' | 'changed' | 'removed';

export const MOVEMENT_LABELS: Readonly<Record<Movement, string>> = {
  added: 'New',
  changed: 'Changed',
  removed: 'Removed',
};

export interface AbilityChange {
  readonly kind: AbilityKind;
  readonly change: Movement;
  readonly name: string;
  /** A hook's command or a tool's description. A lock file does not have the earlier one. */
  readonly before?: string;
  readonly after?: string;
  readonly file?: string;
  readonly line?: number | null;
}

export interface DiffLine {
  readonly sign: '+' | '-' | ' ';
  /** In the later file, or for a removed line in the earlier. */
  readonly line: number;
  readonly text: string;
}

export interface FileChange {
  readonly path: string;
  readonly change: Movement;
  /** Runs of changed lines, each with a few around it. */
  readonly hunks: readonly (readonly DiffLine[])[];
  /** Why there are no lines to show. */
  readonly note?: string;
}

export interface FindingChange {
  readonly change: Movement;
  readonly severity: Severity;
  readonly title: string;
  readonly place: string;
}

/** What one version has that another did not, the most telling first. */
export interface Changes {
  readonly against: 'approved' | 'last' | 'lock' | 'nothing';
  readonly abilities: readonly AbilityChange[];
  /** Null against a lock file, which holds none. */
  readonly findings: readonly FindingChange[] | null;
  /** Null where a version has no hashes: a report, a share or a scan by the first release. */
  readonly files: readonly FileChange[] | null;
}

/** "New host". */
export function abilityLabel({ kind, change }: AbilityChange): string {
  return `${MOVEMENT_LABELS[change]} ${ABILITY_NOUNS[kind]}`;
}
