import type { ComponentKind, MarketplaceEntry } from './plugins';

export const COMPONENT_LABELS: Readonly<Record<ComponentKind, string>> = {
  hook: 'Hook',
  mcp_server: 'MCP server',
  language_server: 'Language server',
  monitor: 'Monitor',
  install_script: 'Install script',
  inline_command: 'Inline command',
  instructions: 'Instructions',
  settings: 'Settings',
  skill: 'Skill',
  command: 'Command',
  agent: 'Agent',
  output_style: 'Output style',
  workflow: 'Workflow',
  program: 'Program',
  app: 'App',
};

/** Whether an entry will still install the same code tomorrow. */
export const PIN_LABELS: Readonly<Record<MarketplaceEntry['pin'], string>> = {
  commit: 'Pinned to a commit',
  digest: 'Pinned to a digest',
  version: 'Pinned to a version',
  ref: 'Not pinned: a tag or branch can move',
  none: 'Not pinned',
};

export const UNREAD_LABELS: Readonly<Record<MarketplaceEntry['status'], string>> = {
  elsewhere: 'Hosted elsewhere',
  missing: 'Not at its path',
  here: 'Not in this workspace',
};
