import { Package, Puzzle, Server, type LucideIcon } from 'lucide-react';
import type { SubjectCard, Tone } from '../../engine/protocol/views/summary';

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

const URGENCY: readonly Tone[] = ['danger', 'unknown', 'caution', 'ok'];

/** A skill held back only for what was not inspected ranks below one with a known weakness. */
function urgencyOf({ kind, tone }: SubjectCard): number {
  return URGENCY.indexOf(kind === 'skill' && tone === 'unknown' ? 'caution' : tone);
}

function byUrgency(a: SubjectCard, b: SubjectCard): number {
  // A skill's score is a risk; a server's runs the other way.
  const risk = ({ kind, score }: SubjectCard): number => (kind === 'skill' ? 1 : -1) * (score ?? 0);
  return urgencyOf(a) - urgencyOf(b) || risk(b) - risk(a);
}

/** By kind, and within a kind the most urgent first. */
export function inListOrder(subjects: readonly SubjectCard[]): SubjectCard[] {
  return KIND_ORDER.flatMap((kind) =>
    subjects.filter((subject) => subject.kind === kind).sort(byUrgency),
  );
}
