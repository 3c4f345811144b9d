import { sum } from '../../../base/collections';
import {
  atLeast,
  atMost,
  defineGate,
  type Gate,
  graded,
  type Outcome,
  unknown,
} from '../../../policy/gate';
import { CATEGORIES, CATEGORY_KEYS } from '../../../protocol/categories';
import { RISK_LEVELS } from '../../../protocol/servers';
import type { ScoredServer, ServerAssessment } from '../model/assessment';
import type { Summary } from '../model/scores';
import { pointsOf } from '../score/legacy';

function countsOf({ trustMode, summary, display_summary }: ServerAssessment): Summary {
  return trustMode === 'enforce' ? (display_summary ?? summary) : summary;
}

export const minScore: Gate<ScoredServer> = defineGate({
  key: 'min_score',
  label: 'Minimum score',
  help: 'Fail a server whose overall score is below this.',
  input: { type: 'number', max: 100 },
  measure: 'Overall score',
  judge: (minimum, { assessment: { score } }) => [
    graded(atLeast(score.overall, minimum), score.raw_risk, 50),
  ],
  warn: (minimum) => [minimum === 0 && 'min_score of 0 can never fail.'],
});

export const failOnCritical: Gate<ScoredServer> = defineGate({
  key: 'fail_on_critical',
  label: 'Fail on critical',
  help: 'Fail a server that has any critical finding.',
  input: { type: 'switch' },
  measure: 'Critical count',
  judge: (_, { assessment }) => [atMost(countsOf(assessment).critical, 0)],
});

export const maxCritical: Gate<ScoredServer> = defineGate({
  key: 'max_critical',
  label: 'Most critical findings',
  help: 'Fail a server that has more critical findings than this.',
  input: { type: 'number', max: null },
  measure: 'Critical count',
  judge: (maximum, { assessment }) => [atMost(countsOf(assessment).critical, maximum)],
});

export const maxHigh: Gate<ScoredServer> = defineGate({
  key: 'max_high',
  label: 'Most high findings',
  help: 'Fail a server that has more high findings than this.',
  input: { type: 'number', max: null },
  measure: 'High count',
  judge: (maximum, { assessment }) => [atMost(countsOf(assessment).high, maximum)],
});

export const failOnCategory: Gate<ScoredServer> = defineGate({
  key: 'fail_on_category',
  label: 'Category limits',
  help: 'Fail a server when a category’s risk reaches its limit.',
  input: {
    type: 'limits',
    keys: CATEGORY_KEYS.map((key) => ({
      key,
      label: CATEGORIES[key].label,
      max: CATEGORIES[key].cap,
    })),
  },
  measure: 'risk',
  judge: (limits, { assessment }) =>
    CATEGORY_KEYS.flatMap((key): Outcome[] => {
      const limit = limits[key];
      if (limit === undefined) return [];
      const { label, cap } = CATEGORIES[key];
      const { categories, unlisted, findings } = assessment;
      const value = categories[key];
      const wording = { part: { key, label }, limit: `less than ${limit}` };
      if (value >= limit) {
        // Points beyond the cap count towards the shortfall, so that each fix is seen to help.
        const points = sum(
          findings.map((finding) => (finding.category === key ? finding.points : 0)),
        );
        return [
          {
            ...atMost(points, limit - 1, Math.max(cap, points + 1)),
            ...wording,
            value: String(value),
          },
        ];
      }
      const hidden = unlisted
        ? sum(RISK_LEVELS.map((level) => unlisted[level] * pointsOf(level)))
        : 0;
      return Math.min(cap, value + hidden) >= limit
        ? [
            {
              ...unknown(
                wording.limit,
                `${label} risk cannot be shown to be ${wording.limit}: the report is truncated.`,
              ),
              ...wording,
            },
          ]
        : [{ ...wording, value: String(value), shortfall: 0 }];
    }),
  warn: (limits) =>
    CATEGORY_KEYS.flatMap((key) => {
      const [limit, { cap }] = [limits[key], CATEGORIES[key]];
      return [
        limit === 0 &&
          `fail_on_category ${key}:0 can never pass, since the limit itself fails. Use 1 to allow no findings.`,
        limit !== undefined &&
          limit > cap &&
          `fail_on_category ${key}:${limit} can never fail, since the category is capped at ${cap}.`,
      ];
    }),
});
