/** Each kind adds its name to this, in its own `kind.ts`. The table of kinds must then list it. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- The kinds fill it.
export interface KindNames {}

/** The `kind` of a subject, as saved workspaces and the result JSON spell it. */
export type KindName = keyof KindNames;

/** The sample and shared subjects bring their own evidence and never mix with the user's. */
export const ROLES = ['own', 'sample', 'shared'] as const;
export type Role = (typeof ROLES)[number];
