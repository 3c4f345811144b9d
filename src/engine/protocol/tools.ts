/** What a tool lets an agent do. Shown, and never scored. */
export const TOOL_CAPABILITIES = [
  'private_data',
  'untrusted_content',
  'sends_out',
  'runs_code',
  'destroys',
] as const;
export type ToolCapability = (typeof TOOL_CAPABILITIES)[number];

export const CAPABILITY_LABELS: Readonly<Record<ToolCapability, string>> = {
  private_data: 'Reads private data',
  untrusted_content: 'Takes in untrusted content',
  sends_out: 'Sends data out',
  runs_code: 'Runs code',
  destroys: 'Destroys',
};

/** A tool of any server, whether Riskdeck scanned it or MCTS did. */
export interface Tool {
  readonly name: string;
  readonly description: string;
  readonly capabilities: readonly ToolCapability[];
  readonly file: string | null;
  readonly line: number | null;
}

/** What of a server can be read, from the most telling to the least. */
export const SERVER_INPUTS = ['source', 'tool_list', 'settings'] as const;
export type ServerInput = (typeof SERVER_INPUTS)[number];

export const INPUT_LABELS: Readonly<Record<ServerInput, string>> = {
  source: 'its source',
  tool_list: 'its tool list',
  settings: 'a client’s settings',
};
