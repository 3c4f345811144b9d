import { describe, expect, it } from 'vitest';
import { scoredReport } from '../../../../../tests/support/engine-scored';
import { mctsFinding } from '../../../../../tests/support/mcts-reports';
import { standingOf } from './standing';

type Options = Parameters<typeof scoredReport>[0];
const factorsOf = (analyzer: string, more: Record<string, unknown>, options: Options = {}) =>
  scoredReport({ ...options, findings: [mctsFinding(analyzer, 'high', more)] }).score_v2
    .top_contributors![0]!.factors;

describe('score v2', () => {
  it('works out a report in full', () => {
    const { score_v2 } = scoredReport({
      findings: [
        // 100 × (1 + 0.5 + 0.5 + 0.2 + 0.5 + 0.4 + 0.25 + 0.25 + 0.1) = 370; × 1.15 = 425.5 in decimals.
        mctsFinding('command_execution', 'critical', { tool: 'send_note', confidence: 1 }),
        // 2 × (1 + 0.05 + 0.35 + 0.2 + 1 + 0.2 + 0.25 + 0.25 + 0.1) = 6.8.
        mctsFinding('supply_chain', 'low', { confidence: 0.5 }),
        mctsFinding('attack_chains', 'critical'),
      ],
      paths: [['read_note', 'list_notes', 'send_note']],
    });
    expect(score_v2).toMatchObject({
      absolute_risk: 432,
      risk_range: [404, 460],
      risk_range_confidence: 'medium',
      confidence_score: 84,
      risk_level: 'high',
      security_score: 18,
      legacy_overall: 36,
      dimension_scores: { blast_radius: 100, exploitability: 37, threat_maturity: 13 },
      top_contributors: [
        { risk_contribution: 425, confidence: 85, chain_factor: 1.15 },
        { risk_contribution: 7, confidence: 50, chain_factor: 1 },
        { type: 'attack_chain', hop_count: 2 },
      ],
      basis: {
        scorable_count: 2,
        excluded_non_scorable: 1,
        severity_counts: { critical: 1, low: 1 },
      },
    });
  });

  it.each([
    ['jailbreak', {}, {}, { exploitability: 0.3, attack_preconditions: 0.5, threat_maturity: 0.3 }],
    [
      'jailbreak',
      { exploitability_class: 'odd', threat_maturity: '' },
      {},
      { exploitability: 0.05, threat_maturity: 0.3 },
    ],
    [
      'prompt_injection',
      { risk_tags: ['reachability_tag', 'exposure_tag'] },
      {},
      { exposure: 0.2 },
    ],
    ['skill_md', {}, { scope: 'live' }, { reachability: 0.5 }],
    ['skill_md', { reachability_tag: 'odd' }, { scope: 'live' }, { reachability: 0.35 }],
    ['skill_md', {}, { scope: 'config-static' }, { attack_preconditions: 0.1 }],
    ['skill_md', { destructive: true }, { scope: 'config-static' }, { attack_preconditions: 0.25 }],
    ['skill_md', { ciafc_hints: ['integrity'] }, {}, { business_impact: 0.25 }],
    ['skill_md', { tools_on_path: ['a', 'a'] }, {}, { blast_radius: 0.5 }],
    ['skill_md', {}, { tools: [] }, { blast_radius: 0 }],
    ['constructor', { exposure_tag: '__proto__' }, {}, { exploitability: 0.05, exposure: 0.2 }],
  ])('gives %s with %j under %j the factors %j', (analyzer, evidence, options, expected) => {
    expect(factorsOf(analyzer, { evidence }, options)).toMatchObject(expected);
  });

  it('shares a chain factor between findings with one id', () => {
    const findings = [
      mctsFinding('skill_md', 'high', { id: 'same', tool: 'a' }),
      mctsFinding('skill_md', 'low', { id: 'same' }),
      mctsFinding('skill_md', 'low', { id: 'other', tool: 'a' }),
    ];
    const listed = scoredReport({ findings, paths: [['a', 'b', 'c', 'd']] }).score_v2
      .top_contributors!;
    expect(listed.slice(0, 3).map(({ chain_factor }) => chain_factor)).toEqual([1.35, 1.35, 1]);
  });

  it.each([
    [0, 'low', 100],
    [99, 'low', 55],
    [179, 'medium', 55],
    [249, 'medium', 45],
    [314, 'critical', 36],
    [372, 'high', 27],
    [590, 'high', 18],
    [591, 'critical', 9],
    [2261, 'critical', 0],
  ])('ranks a risk of %i as %s, scoring %i', (risk, risk_level, security_score) => {
    expect(standingOf(risk, scoredReport().score_v2)).toMatchObject({ risk_level, security_score });
  });

  it('uses the plain bands when the scan had no corpus', () => {
    const stated = {
      ...scoredReport().score_v2,
      benchmark_corpus_version: null,
      security_score: null,
    };
    expect(standingOf(314, stated)).toMatchObject({ risk_level: 'high', security_score: null });
  });
});
