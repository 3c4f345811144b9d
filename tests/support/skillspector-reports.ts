import type { Severity } from '../../src/engine/protocol/severity';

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
  /** The score that the report states. Without one it states 0 for no issues, and else none. */
  score?: number;
  era?: 'A' | 'B' | 'C';
  version?: string;
  name?: string;
  scannedAt?: string;
  issues?: readonly SkillIssue[];
  suppressed?: readonly SkillIssue[];
  /** Fields of `analysis_completeness`. */
  completeness?: Record<string, unknown>;
}

/** A report, of era C unless told otherwise. Files ending in .py or .sh are executable. */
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
  const { score = issues.length === 0 ? 0 : undefined } = options;
  if (score === undefined) return { ...unscored, risk_assessment: undefined };
  const worst = WORST_FIRST.find((level) => issues.some(({ severity }) => severity === level));
  const partial = era === 'C' && unscored.analysis_completeness?.is_complete === false;
  return {
    ...unscored,
    risk_assessment: {
      score,
      severity: score > 80 ? 'CRITICAL' : score > 50 ? 'HIGH' : score > 20 ? 'MEDIUM' : 'LOW',
      recommendation: score > 50 ? 'DO_NOT_INSTALL' : score > 20 || partial ? 'CAUTION' : 'SAFE',
      ...(era === 'C' && { max_issue_severity: worst ?? 'NONE' }),
    },
  };
}

const WORST_FIRST = ['CRITICAL', 'HIGH', 'MEDIUM', 'LOW'];
