import * as z from 'zod';

/** In the order in which they are shown. */
export const COMPONENT_KINDS = [
  'hook',
  'mcp_server',
  'language_server',
  'monitor',
  'install_script',
  'inline_command',
  'instructions',
  'settings',
  'skill',
  'command',
  'agent',
  'output_style',
  'workflow',
  'program',
  'app',
] as const;
export type ComponentKind = (typeof COMPONENT_KINDS)[number];

const componentSchema = z.object({
  kind: z.enum(COMPONENT_KINDS),
  name: z.string(),
  /** Relative to the plugin's folder. */
  file: z.string(),
  line: z.number().nullable(),
  /** Set for what runs or is loaded without anyone asking, such as "When a session starts". */
  when: z.string().optional(),
  /** The command, address or prompt. */
  runs: z.string().optional(),
  /** Set for an MCP server whose code is elsewhere: in a registry, at an address or on the machine. */
  unread: z.boolean().optional(),
});
export type Component = z.infer<typeof componentSchema>;

const partSchema = z.object({
  hasExecutableScripts: z.boolean(),
  /** Indices into the plugin's findings. One that two parts share is listed by both. */
  findings: z.array(z.number()),
});

/** What a plugin has beyond the facts of a skill. */
export const pluginDetailsSchema = z.object({
  /** The agents that it has a manifest for, such as "Claude Code". */
  clients: z.array(z.string()),
  components: z.array(componentSchema),
  /** The other plugins that are installed along with it. */
  needs: z.array(z.string()).optional(),
  /** Everything outside its skills. */
  own: partSchema,
  skills: z.array(partSchema.extend({ name: z.string(), folder: z.string() })),
});
export type PluginDetails = z.infer<typeof pluginDetailsSchema>;

export const marketplaceEntrySchema = z.object({
  name: z.string(),
  description: z.string(),
  status: z.enum(['here', 'elsewhere', 'missing']),
  /** A folder of the marketplace, or a repository, package or address. */
  address: z.string(),
  pin: z.enum(['commit', 'digest', 'version', 'ref', 'none']),
  /** The name of the plugin that it installs, if that is here. */
  plugin: z.string().optional(),
});
export type MarketplaceEntry = z.infer<typeof marketplaceEntrySchema>;
