import * as z from 'zod';
import { anyCase, validate } from '../../../base/validate';
import { type DataFormat, readEach } from '../../../io/formats/format';
import { nameFrom } from '../../../io/formats/name-from';
import { SEVERITIES, type Severity } from '../../../protocol/severity';
import { isSarifFrom, placeOf, runSource, sarifResultSchema } from '../../findings/sarif';
import type { SkillDocument, SkillFacts } from '../model/facts';
import { completenessOf } from './coverage';
import { eraOf } from './formulas';
import { asSuppressed, findingsOf, type Issue, issueSchema } from './issues';
import { CRITICAL_RULES, hasExecutableName } from './rules';

const resultSchema = sarifResultSchema.extend({
  level: anyCase(['error', 'warning', 'note', 'none']).default('warning'),
  properties: issueSchema
    .omit({ id: true, location: true, suppression_reason: true })
    .extend({ severity: anyCase(SEVERITIES).optional() })
    .optional(),
  suppressions: z.array(z.object({ justification: z.string().optional() })).nullish(),
});
type Result = z.infer<typeof resultSchema>;

const invocationSchema = z.object({
  executionSuccessful: z.boolean().optional(),
  properties: z
    .object({
      analysisCompleteness: z
        .object({
          isComplete: z.boolean().optional(),
          entirelyUninspectedFiles: z.number().optional(),
        })
        .optional(),
    })
    .optional(),
});

const runSchema = z.object({
  tool: z.object({ driver: z.object({ version: z.string().default('') }) }),
  results: z.array(resultSchema),
  invocations: z.array(invocationSchema).default([]),
});

export const skillspectorSarifFormat: DataFormat<SkillDocument> = {
  id: 'skillspector-sarif',
  label: 'SkillSpector SARIF',
  syntax: 'data',
  recognise: ([first]) => isSarifFrom(first, 'skillspector'),
  read: (values, context) =>
    readEach(values, context, (value, { source }) =>
      validate(z.object({ runs: z.array(runSchema) }), value, 'SkillSpector SARIF file').runs.map(
        (run, index, runs) => {
          const own = runSource(source, index, runs);
          return { kind: 'skill', source: own, facts: factsOf(run, nameFrom(own)) };
        },
      ),
    ),
};

function factsOf(
  { tool, results, invocations }: z.infer<typeof runSchema>,
  name: string,
): SkillFacts {
  const { version } = tool.driver;
  const coverage = invocations[0]?.properties?.analysisCompleteness;
  const era = eraOf(version, {
    countsEveryHit: coverage !== undefined,
    statesCompleteness: invocations.length > 0,
  });
  const findings = findingsOf(results.map(issueOf), (file) => hasExecutableName(file, era));
  const failed = invocations.some(({ executionSuccessful }) => executionSuccessful === false);
  return {
    name,
    description: '',
    origin: {
      producer: 'skillspector',
      format: 'sarif',
      era,
      version,
      scannedAt: null,
      stated: null,
      listing: 'whole',
      ...completenessOf(era, {
        failed,
        fatal: failed,
        llmDegraded: false,
        unreadFiles: coverage?.entirelyUninspectedFiles ?? 0,
        complete: coverage?.isComplete !== false,
      }),
    },
    hasExecutableScripts: findings.some(({ traits }) => traits?.inExecutable),
    findings,
    files: [],
    inventory: null,
    dependencies: [],
  };
}

function issueOf(result: Result): Issue {
  const { ruleId, properties, message, suppressions } = result;
  const place = placeOf(result);
  const issue = {
    ...properties,
    id: ruleId,
    severity: properties?.severity ?? severityOfLevel(result),
    pattern: message.text || properties?.pattern,
    location: place && { file: place.file, start_line: place.line, end_line: place.endLine },
  };
  const [suppression] = suppressions ?? [];
  return suppression
    ? asSuppressed({ ...issue, suppression_reason: suppression.justification })
    : issue;
}

function severityOfLevel({ level, ruleId }: Result): Severity {
  if (level === 'error') return CRITICAL_RULES.has(ruleId) ? 'CRITICAL' : 'HIGH';
  return level === 'warning' ? 'MEDIUM' : 'LOW';
}
