import type { Tool } from '../tools';

/** The steps by which planted text can make an agent leak data, in order. */
export const STAGES = ['untrusted_content', 'private_data', 'sends_out'] as const;
export type Stage = (typeof STAGES)[number];

/** What one subject puts into an agent's hands. */
export interface Equipment {
  readonly tools: readonly Pick<Tool, 'name' | 'capabilities'>[];
  /** The servers that it starts, whose tools it does not itself define. */
  readonly servers: readonly string[];
  /** Why it may have more tools than these. */
  readonly gap: string | null;
}

export interface SetUpTool {
  readonly id: string;
  readonly name: string;
  readonly owner: string;
  readonly runsCode: boolean;
}

export interface SetUpView {
  readonly candidates: readonly { id: string; name: string; chosen: boolean }[];
  /** Switched-off tools stay listed. */
  readonly stages: Readonly<Record<Stage, readonly SetUpTool[]>>;
  readonly paths: number;
  readonly openPaths: number;
  /** The fewest further tools to switch off so that no path is open. */
  readonly toSwitchOff: readonly SetUpTool[];
  readonly collisions: readonly { name: string; owners: readonly string[] }[];
  /** Each names something chosen whose tools are not all known. */
  readonly gaps: readonly string[];
}
