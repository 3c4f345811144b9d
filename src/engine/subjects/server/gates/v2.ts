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
import { RISK_LEVELS, TILE_KEYS, TILES } from '../../../protocol/servers';
import type { ScoredServer } from '../model/assessment';
import { TILE_PENALTIES } from '../model/categories';
import { SEVERITY_OF } from '../model/rows';
import type { ScoreV2 } from '../model/scores';

function withV2(
  { facts, assessment: { score_v2 } }: ScoredServer,
  limit: string,
  judge: (v2: ScoreV2) => Outcome,
): Outcome {
  return score_v2
    ? judge(score_v2)
    : unknown(
        limit,
        facts.scan
          ? 'Score v2 is MCTS’s own, so a scan by Riskdeck has none. Gate on the overall score, or add an MCTS report.'
          : 'The report has no score v2. Scan again with --scoring both, in MCTS 0.1.3 or later.',
      );
}

const RISK_SCALE = 500;

export const minSecurityScore: Gate<ScoredServer> = defineGate({
  key: 'min_security_score',
  isForMcts: true,
  label: 'Minimum v2 security score',
  help: 'Fail a server whose v2 security score is below this.',
  input: { type: 'number', max: 100 },
  measure: 'Security score',
  judge: (minimum, scored) => [
    withV2(scored, `at least ${minimum}`, (v2) =>
      v2.security_score === null
        ? unknown(
            `at least ${minimum}`,
            'The report has no security score, since the scan had no benchmark corpus.',
          )
        : graded(atLeast(v2.security_score, minimum), v2.absolute_risk, RISK_SCALE),
    ),
  ],
  warn: (minimum) => [
    minimum === 0 && 'min_security_score of 0 can never fail a report that has score v2.',
  ],
});

function judgeRisk(maximum: number, scored: ScoredServer): Outcome[] {
  return [
    withV2(scored, `at most ${maximum}`, ({ absolute_risk: risk }) =>
      atMost(risk, maximum, risk + RISK_SCALE),
    ),
  ];
}

export const maxAbsoluteRisk: Gate<ScoredServer> = defineGate({
  key: 'max_absolute_risk',
  isForMcts: true,
  label: 'Most v2 risk',
  help: 'Fail a server whose absolute risk is above this.',
  input: { type: 'number', max: null },
  measure: 'Absolute risk',
  judge: judgeRisk,
});

export const maxWorstAbsoluteRisk: Gate<ScoredServer> = defineGate({
  key: 'max_worst_absolute_risk',
  isForMcts: true,
  label: 'Most v2 risk of the worst server',
  help: 'MCTS’s limit for scans of many servers. Every server is held to it.',
  input: { type: 'number', max: null },
  measure: 'Absolute risk',
  judge: judgeRisk,
});

export const maxRiskLevel: Gate<ScoredServer> = defineGate({
  key: 'max_risk_level',
  isForMcts: true,
  label: 'Highest v2 risk level',
  help: 'Fail a server whose risk level is above this.',
  input: { type: 'choice', choices: RISK_LEVELS },
  measure: 'Risk level',
  judge: (level, scored) => {
    const limit = `at most ${level}`;
    return [
      withV2(scored, limit, (v2) => {
        const above = RISK_LEVELS.indexOf(v2.risk_level) > RISK_LEVELS.indexOf(level);
        return graded(
          { value: v2.risk_level, limit, shortfall: Number(above) },
          v2.absolute_risk,
          RISK_SCALE,
        );
      }),
    ];
  },
  warn: (level) => [
    level === 'critical' && 'max_risk_level of critical can never fail a report that has score v2.',
  ],
});

export const minTile: Gate<ScoredServer> = defineGate({
  key: 'min_category_score_v2',
  isForMcts: true,
  label: 'Minimum v2 tiles',
  help: 'Fail a server when a tile is below its minimum.',
  input: {
    type: 'limits',
    keys: TILE_KEYS.map((key) => ({ key, label: TILES[key].label, max: 100 })),
  },
  measure: 'tile',
  judge: (minimums, scored) =>
    TILE_KEYS.flatMap((key) => {
      const minimum = minimums[key];
      if (minimum === undefined) return [];
      const { label } = TILES[key];
      const { tiles, unlisted, findings } = scored.assessment;
      const outcome = atLeast(tiles[key], minimum);
      const judged = withV2(scored, outcome.limit, () => {
        if (outcome.shortfall > 0) {
          // Penalties beyond 0 count towards the shortfall, so that each fix is seen to help.
          const lost = sum(
            findings.map(({ tile, counted, severity }) =>
              counted && tile === key ? TILE_PENALTIES[severity] : 0,
            ),
          );
          return { ...outcome, shortfall: (lost - (100 - minimum)) / Math.max(100, lost + 1) };
        }
        const hidden = unlisted
          ? sum(RISK_LEVELS.map((level) => unlisted[level] * TILE_PENALTIES[SEVERITY_OF[level]]))
          : 0;
        return Math.max(0, tiles[key] - hidden) < minimum
          ? unknown(
              outcome.limit,
              `${label} tile cannot be shown to be ${outcome.limit}: the report is truncated.`,
            )
          : outcome;
      });
      return [{ ...judged, part: { key, label } }];
    }),
  warn: (minimums) =>
    TILE_KEYS.map(
      (key) =>
        minimums[key] === 0 &&
        `min_category_score_v2 ${key}:0 can never fail a report that has score v2.`,
    ),
});
