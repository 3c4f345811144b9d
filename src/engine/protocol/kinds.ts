/** The `kind` of a subject, as saved workspaces and the result JSON spell it. */
export const KIND_NAMES = ['skill', 'plugin', 'marketplace', 'mcp_server', 'alerts'] as const;
export type KindName = (typeof KIND_NAMES)[number];

/** The sample and shared subjects bring their own evidence and never mix with the user's. */
export const ROLES = ['own', 'sample', 'shared'] as const;
export type Role = (typeof ROLES)[number];
