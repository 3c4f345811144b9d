import { Package, Puzzle, Server, type LucideIcon } from 'lucide-react';
import type { SubjectCard } from '../../engine/workspace/views/summary';

interface KindWords {
  readonly one: string;
  readonly many: string;
  readonly icon: LucideIcon;
}

export const KIND_ORDER = ['skill', 'mcp_server', 'alerts'] as const;

export const KINDS: Readonly<Record<SubjectCard['kind'], KindWords>> = {
  skill: { one: 'Skill', many: 'Skills', icon: Puzzle },
  mcp_server: { one: 'MCP server', many: 'MCP servers', icon: Server },
  alerts: { one: 'Dependency alerts', many: 'Dependency alerts', icon: Package },
};

/** As the sidebar lists them. */
export function inListOrder(subjects: readonly SubjectCard[]): SubjectCard[] {
  return KIND_ORDER.flatMap((kind) => subjects.filter((subject) => subject.kind === kind));
}
