import * as z from 'zod';
import { anyCase, isRecord } from '../../../base/validate';
import { SEVERITIES } from '../../../protocol/severity';
import { RECOMMENDATIONS, type SkillFacts } from '../model/facts';
import type { SkillFile } from '../../../protocol/findings';
import { completenessOf } from './coverage';
import { eraOf } from './formulas';
import { asSuppressed, findingsOf, issueSchema } from './issues';

const ROW_LIMIT = 10_000;

const exceptionSchema = z.object({
  reason_code: z.string().nullish(),
  path: z.string().nullish(),
  fatal: z.boolean().nullish(),
});

export const reportSchema = z.object({
  skill: z
    .object({
      name: z.string().nullish(),
      source: z.string().nullish(),
      scanned_at: z.string().nullish(),
    })
    .nullish(),
  risk_assessment: z
    .object({
      score: z.int(),
      severity: anyCase(SEVERITIES).optional(),
      recommendation: anyCase(RECOMMENDATIONS).optional(),
      max_issue_severity: anyCase([...SEVERITIES, 'NONE']).optional(),
    })
    .nullish(),
  components: z
    .array(
      z.object({
        path: z.string(),
        executable: z.boolean().nullish(),
        size_bytes: z.number().nullish(),
      }),
    )
    .default([]),
  issues: z.array(issueSchema.extend({ occurrences: z.unknown().optional() })),
  suppressed_count: z.number().optional(),
  suppressed: z.array(issueSchema).optional(),
  metadata: z
    .object({
      has_executable_scripts: z.boolean().nullish(),
      skillspector_version: z.string().nullish(),
      llm_degraded: z.boolean().nullish(),
    })
    .nullish(),
  execution_successful: z.boolean().nullish(),
  analysis_completeness: z
    .object({
      is_complete: z.boolean().nullish(),
      execution_successful: z.boolean().nullish(),
      entirely_uninspected_files: z.number().nullish(),
      ledger_exceptions: z.array(exceptionSchema).nullish(),
    })
    .nullish(),
});
type Report = z.infer<typeof reportSchema>;

/** What a multi-skill report says again about one of its skills. */
export interface Repeated {
  readonly risk_score?: number;
  readonly max_risk_score?: number;
}

export function looksLikeReport(value: unknown): boolean {
  if (!isRecord(value)) return false;
  if (isRecord(value.metadata) && 'skillspector_version' in value.metadata) return true;
  const marks = ['skill', 'risk_assessment', 'components', 'issues'];
  return marks.filter((key) => key in value).length >= 2;
}

export function factsOf(report: Report, fallbackName: string, repeated: Repeated = {}): SkillFacts {
  const { skill, risk_assessment: stated, metadata, analysis_completeness: coverage } = report;
  const version = metadata?.skillspector_version ?? '';
  const era = eraOf(version, {
    countsEveryHit:
      stated?.max_issue_severity !== undefined ||
      report.issues.some(({ occurrences }) => occurrences !== undefined),
    statesCompleteness: coverage != null,
  });
  const exceptions = coverage?.ledger_exceptions ?? [];
  const completeness = completenessOf(era, {
    failed: report.execution_successful === false || coverage?.execution_successful === false,
    fatal: exceptions.some(({ fatal }) => fatal),
    llmDegraded: metadata?.llm_degraded === true,
    unreadFiles: coverage?.entirely_uninspected_files ?? 0,
    complete: coverage?.is_complete !== false,
  });
  const executables = new Set(
    report.components.filter(({ executable }) => executable).map(({ path }) => path),
  );
  const issues = [
    ...report.issues.map((issue) => ({ ...issue, suppression_reason: null })),
    ...(report.suppressed ?? []).map(asSuppressed),
  ];
  const counts = report.suppressed &&
    report.suppressed_count !== undefined && {
      suppressed_count: report.suppressed_count,
    };
  const named = skill?.name && skill.name !== 'unknown' ? skill.name : undefined;
  return {
    name: named ?? fallbackName,
    description: '',
    origin: {
      producer: 'skillspector',
      format: 'json',
      era,
      version,
      scannedAt: skill?.scanned_at ?? null,
      stated: stated ? { ...stated, ...counts, ...repeated } : null,
      listing: era === 'C' && issues.length >= ROW_LIMIT ? 'truncated' : 'whole',
      ...completeness,
    },
    hasExecutableScripts: metadata?.has_executable_scripts ?? executables.size > 0,
    findings: findingsOf(issues, (file) => executables.has(file)),
    // SkillSpector can call a skill SAFE despite a minor exception, which then marks no file.
    files: filesOf(report, completeness.incomplete === null ? [] : exceptions),
    inventory: null,
    dependencies: [],
  };
}

function filesOf(
  report: Report,
  exceptions: readonly z.infer<typeof exceptionSchema>[],
): SkillFile[] {
  const files = new Map<string, SkillFile>();
  for (const { path, size_bytes: bytes, executable } of report.components) {
    files.set(path, {
      path,
      bytes: bytes ?? 0,
      executable: executable ?? false,
      status: 'inspected',
    });
  }
  for (const { path, reason_code: code } of exceptions) {
    if (!path) continue;
    const reason = `SkillSpector did not read all of it${code ? ` (${code})` : ''}`;
    const known = files.get(path) ?? { path, bytes: 0, executable: false };
    files.set(path, { ...known, status: 'not_inspected', reason });
  }
  return [...files.values()];
}
