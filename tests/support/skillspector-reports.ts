import { assessSkill } from '../../src/engine/subjects/skill/assess';
import { factsOf, reportSchema } from '../../src/engine/subjects/skill/skillspector/report';
import type { Severity } from '../../src/engine/protocol/severity';

// The stated scores come from the engine, so these reports test everything but its arithmetic.

export type SkillIssue = ReturnType<typeof skillIssue>;

interface IssueOptions {
  file?: string;
  line?: number;
  confidence?: number;
  /** The matched text. */
  match?: string | null;
  message?: string;
}

export function skillIssue(id: string, severity: Severity, options: IssueOptions = {}) {
  const {
    file = 'SKILL.md',
    line = 1,
    confidence = 1,
    match = `${id} at ${file}:${line}`,
  } = options;
  return {
    id,
    category: 'Example family',
    pattern: options.message ?? `Pattern of ${id}`,
    severity,
    confidence,
    location: { file, start_line: line, end_line: null },
    finding: match,
    explanation: 'Why it matters.',
    remediation: 'What to do about it.',
    code_snippet: match,
  };
}

const RULES = [
  ['EA3', 'LOW'],
  ['E1', 'MEDIUM'],
  ['AST4', 'MEDIUM'],
  ['P1', 'HIGH'],
  ['PE3', 'HIGH'],
] as const;

/** Distinct issues, the same on every call. */
export function manySkillIssues(count: number): SkillIssue[] {
  return Array.from({ length: count }, (_, index) => {
    const [id, severity] = RULES[index % RULES.length]!;
    return skillIssue(id, severity, {
      file: `scripts/step_${index % 20}.py`,
      line: index + 1,
      confidence: 0.8,
    });
  });
}

interface Options {
  era?: 'A' | 'B' | 'C';
  version?: string;
  name?: string;
  scannedAt?: string;
  issues?: readonly SkillIssue[];
  suppressed?: readonly SkillIssue[];
  /** Fields of `analysis_completeness`. */
  completeness?: Record<string, unknown>;
}

/** An honest report, of era C unless told otherwise. Files ending in .py or .sh are executable. */
export function skillspectorReport(options: Options = {}) {
  const { era = 'C', name = 'note-taker', issues = [], suppressed = [] } = options;
  const paths = new Set(['SKILL.md', ...issues.map(({ location }) => location.file)]);
  const components = [...paths].map((path) => ({
    path,
    executable: /\.(?:py|sh)$/.test(path),
    size_bytes: 100,
  }));
  const unscored = {
    skill: {
      name,
      source: `skills/${name}`,
      scanned_at: options.scannedAt ?? '2026-06-01T09:00:00+00:00',
    },
    components,
    issues: issues.map((issue) => ({
      ...issue,
      ...(era === 'C' && { occurrences: [issue.location] }),
    })),
    metadata: {
      has_executable_scripts: components.some(({ executable }) => executable),
      skillspector_version: options.version ?? (era === 'A' ? '2.2.3' : '2.9.6'),
    },
    ...(era !== 'A' && {
      suppressed_count: suppressed.length,
      suppressed: suppressed.map((issue) => ({ ...issue, suppression_reason: 'Reviewed' })),
      execution_successful: true,
      analysis_completeness: {
        is_complete: era === 'C',
        entirely_uninspected_files: 0,
        ...options.completeness,
      },
    }),
  };
  const facts = factsOf(reportSchema.parse(unscored), name);
  // With no issue, nothing in the unscored report shows its era.
  const origin = facts.origin.producer === 'skillspector' ? { ...facts.origin, era } : facts.origin;
  const { risk, worstSeverity } = assessSkill({ ...facts, origin });
  const partial = era === 'C' && unscored.analysis_completeness?.is_complete === false;
  return {
    ...unscored,
    risk_assessment: {
      ...risk,
      recommendation: partial && risk.recommendation === 'SAFE' ? 'CAUTION' : risk.recommendation,
      ...(era === 'C' && { max_issue_severity: worstSeverity ?? 'NONE' }),
    },
  };
}
