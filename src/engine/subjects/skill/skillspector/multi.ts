import * as z from 'zod';
import { Refusal } from '../../../base/refusal';
import { anyCase, isRecord, validate } from '../../../base/validate';
import type { FormatContext } from '../../../io/formats/format';
import { nameFrom } from '../../../io/formats/name-from';
import { SEVERITIES } from '../../../protocol/severity';
import { counted, truncate } from '../../../protocol/text';
import type { SkillDocument, SkillFacts, SkillspectorOrigin } from '../model/facts';
import { factsOf, type Repeated, reportSchema } from './report';

/** A whole report, a summary of one, or a stub for a skill that failed or was left out. */
const entrySchema = reportSchema.partial({ issues: true }).extend({
  name: z.string().nullish(),
  path: z.string().nullish(),
  risk_score: z.int().nullish(),
  risk_severity: anyCase(SEVERITIES).nullish(),
  finding_count: z.int().min(0).nullish().catch(null),
  error: z.unknown().optional(),
  reason: z.unknown().optional(),
});
type Entry = z.infer<typeof entrySchema>;

const multiSkillSchema = z.object({
  skill_count: z.number().optional(),
  max_risk_score: z.number().nullish(),
  skills: z.array(entrySchema),
});

export function isMultiSkill(value: unknown): boolean {
  return isRecord(value) && value.multi_skill === true;
}

export function readMultiSkill(value: unknown, { source, warn }: FormatContext): SkillDocument[] {
  const report = validate(multiSkillSchema, value, 'SkillSpector multi-skill report');
  const { skills, skill_count: count = skills.length, max_risk_score: highest } = report;
  if (skills.length === 0) {
    throw new Refusal(
      'empty',
      'This multi-skill report lists no skill. Scan a folder that holds some.',
    );
  }
  if (count !== skills.length) {
    warn(
      `The report counts ${counted(count, 'skill')} and lists ${skills.length}. Scan any others singly.`,
    );
  }
  // The overall maximum is checked on the worst skill, if every skill's score is there to see.
  const worst = skills.reduce((a, b) => ((scoreOf(b) ?? 0) > (scoreOf(a) ?? 0) ? b : a));
  const allScored = count <= skills.length && skills.every((entry) => scoreOf(entry) !== undefined);
  const checkable = highest != null && (allScored || highest < (scoreOf(worst) ?? 0));

  return skills.map((entry, index) => {
    const name =
      entry.name || nameFrom(entry.path ?? '') || `Unscanned skills (entry ${index + 1})`;
    const repeated: Repeated = {
      ...(entry.risk_score != null && { risk_score: entry.risk_score }),
      ...(checkable && entry === worst && { max_risk_score: highest }),
    };
    return {
      kind: 'skill',
      source: `${source}/${entry.path?.replace(/^\.?\//, '') || name}`,
      facts: entryFacts(entry, name, repeated),
    };
  });
}

function scoreOf(entry: Entry): number | undefined {
  return entry.error ? undefined : (entry.risk_score ?? entry.risk_assessment?.score);
}

function entryFacts(entry: Entry, name: string, repeated: Repeated): SkillFacts {
  const score = scoreOf(entry);
  const stated =
    entry.risk_assessment ??
    (score === undefined
      ? null
      : { score, ...(entry.risk_severity && { severity: entry.risk_severity }) });
  const facts = factsOf(
    { ...entry, risk_assessment: stated, issues: entry.issues ?? [] },
    name,
    repeated,
  );
  if (entry.issues || facts.origin.producer !== 'skillspector') return facts;
  const origin: SkillspectorOrigin = {
    ...facts.origin,
    listing: 'summary',
    ...(entry.finding_count != null && { statedFindings: entry.finding_count }),
    incomplete: score === undefined ? whyUnscanned(entry) : facts.origin.incomplete,
  };
  return { ...facts, origin };
}

function whyUnscanned({ error, reason }: Entry): string {
  const cause = [error, reason].find((text) => typeof text === 'string');
  const detail = cause ? ` (${truncate(cause, 200)})` : '';
  return `SkillSpector ${error ? 'failed to scan' : 'did not scan'} this${detail}. Scan it on its own.`;
}
