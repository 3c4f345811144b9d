import * as z from 'zod';
import { sha256Schema } from './contents';
import type { KindName } from './kinds';

export const approvalRulingSchema = z.object({
  status: z.enum(['approved', 'rejected', 'withdrawn']),
  reason: z.string(),
  date: z.iso.date(),
  /** The last day on which it holds. */
  expires: z.iso.date().nullable(),
});
export type ApprovalRuling = z.infer<typeof approvalRulingSchema>;

export const LOCKED_ABILITIES = [
  'hosts',
  'commands',
  'variables',
  'permissions',
  'hooks',
  'tools',
  'writes',
  'packages',
] as const;

const hashed = z.array(z.string().regex(/^\S+ {2}/, 'Expected a hash, two spaces and a name'));
const names = z.array(z.string());

/** All of an entry but its kind, which only the table of kinds can check. */
export const lockedSchema = z.object({
  name: z.string(),
  plugin: z.string().optional().describe('The plugin that a skill came in.'),
  source: z.string().describe('Where it was found. It tells namesakes apart.'),
  status: z.enum(['approved', 'rejected']),
  by: z.string().describe('A name that nobody has verified.'),
  date: z.iso.date(),
  expires: z.iso.date().optional().describe('The last day on which the ruling holds.'),
  reason: z.string(),
  digest: sha256Schema.describe('The content that the ruling is bound to.'),
  about: z.string().optional().describe('A fingerprint of its description, if it has one.'),
  capabilities: z
    .object({
      hosts: names,
      commands: names,
      variables: names,
      permissions: names,
      hooks: hashed.describe('A hash of what each runs, two spaces, and its name.'),
      tools: hashed.describe('A hash of each description, two spaces, and the name.'),
      writes: names,
      packages: names,
    })
    .partial()
    .optional(),
  files: hashed
    .optional()
    .describe(
      'The SHA-256 of each part, two spaces, and its path. A skill’s folder in a plugin has that skill’s digest.',
    ),
});
export type LockEntry = { kind: KindName } & z.infer<typeof lockedSchema>;
