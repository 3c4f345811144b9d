import { Package, Puzzle, Server, type LucideIcon } from 'lucide-react';
import type { SubjectCard } from '../../engine/workspace/views/summary';

interface KindWords {
  readonly one: string;
  readonly many: string;
  /** For counting subjects. */
  readonly noun: string;
  readonly icon: LucideIcon;
}

export const KIND_ORDER = ['skill', 'mcp_server', 'alerts'] as const;

export const KINDS: Readonly<Record<SubjectCard['kind'], KindWords>> = {
  skill: { one: 'Skill', many: 'Skills', noun: 'skill', icon: Puzzle },
  mcp_server: { one: 'MCP server', many: 'MCP servers', noun: 'MCP server', icon: Server },
  alerts: {
    one: 'Dependency alerts',
    many: 'Dependency alerts',
    noun: 'alert report',
    icon: Package,
  },
};

/** As the sidebar lists them. */
export function inListOrder(subjects: readonly SubjectCard[]): SubjectCard[] {
  return KIND_ORDER.flatMap((kind) => subjects.filter((subject) => subject.kind === kind));
}
