import * as z from 'zod';
import { compareText, unique } from '../../../base/collections';
import { fingerprint } from '../../../base/hash';
import { text } from '../../../base/shapes';
import { anyCase } from '../../../base/validate';
import { SEVERITIES } from '../../../protocol/severity';
import type { SkillFinding } from '../../../protocol/findings';
import { categoryOfRule } from './rules';

const MATCH_CHARACTERS = 100;
const REFERENCE = /^(?:CWE-|OWASP|ASI\d|LLM\d|MCP\d|AML\.)/;

/** Any letter case; a missing one is LOW. An unknown word is refused, since it may mean the worst. */
const severitySchema = z.preprocess(
  (value) => (value == null || value === '' ? 'LOW' : value),
  anyCase(SEVERITIES),
);

const issueLocationSchema = z.object({
  file: text,
  start_line: z.number().nullish(),
  end_line: z.number().nullish(),
});

/** One row of `issues` or `suppressed`. */
export const issueSchema = z.object({
  id: z.string(),
  severity: severitySchema,
  confidence: z.number().nullish(),
  location: issueLocationSchema.nullish(),
  category: text,
  pattern: text,
  finding: text,
  explanation: text,
  remediation: text,
  code_snippet: text,
  tags: z.array(z.string()).nullish(),
  suppression_reason: text,
});
export type Issue = z.infer<typeof issueSchema>;

export function asSuppressed(issue: Issue): Issue {
  return { ...issue, suppression_reason: issue.suppression_reason ?? 'Suppressed by a baseline' };
}

export function findingsOf(
  issues: readonly Issue[],
  isExecutable: (file: string) => boolean,
): SkillFinding[] {
  const files = unique(issues.map(fileOf)).sort(compareText);
  const ranks = new Map(files.map((file, rank) => [file, rank]));
  return issues.map((issue) => ({
    ...findingOf(issue),
    traits: {
      match: matchOf(issue),
      fileRank: ranks.get(fileOf(issue)) ?? 0,
      inExecutable: isExecutable(fileOf(issue)),
    },
  }));
}

export function findingOf(issue: Issue): SkillFinding {
  const { id, location, confidence, suppression_reason: suppression } = issue;
  const snippet = issue.finding || issue.code_snippet;
  const place = {
    file: fileOf(issue),
    line: location?.start_line ?? null,
    ...(location?.end_line != null && { endLine: location.end_line }),
    ...(snippet && { snippet }),
  };
  return {
    ruleId: id,
    severity: issue.severity,
    message: issue.pattern || issue.explanation || issue.category || id,
    family: issue.category ?? 'Other',
    category: categoryOfRule(id),
    reason: issue.explanation ?? '',
    remedy: issue.remediation ?? '',
    references: (issue.tags ?? []).filter((tag) => REFERENCE.test(tag)),
    locations: place.file === '' ? [] : [place],
    ...(confidence != null && { confidence }),
    ...(suppression != null && { suppression }),
  };
}

function fileOf(issue: Issue): string {
  return issue.location?.file ?? '';
}

function matchOf(issue: Issue): string | null {
  const start = (issue.finding ?? '').trim().slice(0, 2 * MATCH_CHARACTERS);
  // Python counts characters, where a string's length counts UTF-16 units.
  return start === '' ? null : fingerprint(Array.from(start).slice(0, MATCH_CHARACTERS).join(''));
}
