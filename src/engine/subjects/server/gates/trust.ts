import { matchChoice } from '../../../base/validate';
import { atMost, defineGate, defineSetting, type Gate, unknown } from '../../../policy/gate';
import { EVIDENCE_STRENGTHS, TRUST_MODES } from '../../../protocol/servers';
import { counted } from '../../../protocol/text';
import type { ScoredServer } from '../model/assessment';
import type { ServerFacts, ServerFinding } from '../model/facts';
import { isSecurityFinding } from '../model/rows';

function strengthOf({
  evidence_strength: strength,
}: Pick<ServerFinding, 'evidence_strength'>): number {
  return EVIDENCE_STRENGTHS.indexOf(matchChoice(EVIDENCE_STRENGTHS, strength) ?? 'weak');
}

export const failOnPriority: Gate<ScoredServer> = defineGate({
  key: 'fail_on_priority_min',
  isForMcts: true,
  label: 'Failing priority',
  help: 'Under the trust mode enforce, fail a server that has a finding of this priority or more.',
  input: { type: 'number', max: 100 },
  measure: 'Priority findings',
  judge: (priority, { facts, assessment }, policy) => {
    const limit = `none from priority ${priority}`;
    if (assessment.trustMode !== 'enforce') {
      const message = 'Priorities are not judged, since the trust mode is not enforce.';
      return [{ value: 'not judged', limit, shortfall: 0, message }];
    }
    const needed = strengthOf({ evidence_strength: policy.min_evidence_strength ?? null });
    const open = facts.findings.filter(
      (finding, index) => assessment.findings[index]?.counted && isSecurityFinding(finding),
    );
    const { length } = open.filter(
      (finding) => (finding.priority_score ?? -1) >= priority && strengthOf(finding) >= needed,
    );
    if (length === 0 && facts.truncated) {
      return [unknown(limit, 'Priorities cannot be judged: the report is truncated.')];
    }
    if (open.length > 0 && facts.findings.every((finding) => finding.priority_score === null)) {
      return [
        unknown(
          limit,
          'The report has no priorities. Scan again with a trust mode, and use the JSON report.',
        ),
      ];
    }
    const message = `${counted(length, 'finding has', 'findings have')} a priority of ${priority} or more; the policy allows none.`;
    return [{ ...atMost(length, 0), limit, message }];
  },
  warn: (_, { findings_trust_mode: mode }) => [
    mode === undefined &&
      'fail_on_priority_min can never fail unless the scan or this policy sets findings_trust_mode to enforce.',
    mode !== undefined &&
      mode !== 'enforce' &&
      `fail_on_priority_min can never fail while findings_trust_mode is ${mode}.`,
  ],
});

export const minEvidenceStrength = defineSetting(
  {
    key: 'min_evidence_strength',
    isForMcts: true,
    label: 'Least evidence for priority',
    help: 'Let the priority gate count only findings with at least this evidence.',
    input: { type: 'choice', choices: EVIDENCE_STRENGTHS },
  },
  (policy) =>
    policy.fail_on_priority_min === undefined &&
    'min_evidence_strength has no effect without fail_on_priority_min.',
);

export const trustMode = defineSetting(
  {
    key: 'findings_trust_mode',
    isForMcts: true,
    label: 'Trust mode',
    help: 'Score by display severity (enforce) or by the original one, whatever the scan did.',
    input: { type: 'choice', choices: TRUST_MODES },
  },
  () => false,
);

function isListed(names: readonly string[], { name, target }: ServerFacts): boolean {
  return names.includes(name) || names.includes(target);
}

export const allowedServers: Gate<ScoredServer> = defineGate({
  key: 'allowed_servers',
  label: 'Allowed servers',
  help: 'Fail a server unless its name or target is listed.',
  input: { type: 'names' },
  measure: 'Server',
  judge: (names, { facts }) => [
    {
      value: facts.name,
      limit: 'one on the allow list',
      shortfall: Number(!isListed(names, facts)),
    },
  ],
  warn: (names, { blocked_servers: blocked = [] }) => {
    const barred = new Set(blocked);
    return [
      names.every((name) => barred.has(name)) &&
        'allowed_servers can never pass with blocked_servers, which blocks all of them.',
    ];
  },
});

export const blockedServers: Gate<ScoredServer> = defineGate({
  key: 'blocked_servers',
  label: 'Blocked servers',
  help: 'Fail a server whose name or target is listed.',
  input: { type: 'names' },
  measure: 'Server',
  judge: (names, { facts }) => [
    {
      value: facts.name,
      limit: 'one that is not blocked',
      shortfall: Number(isListed(names, facts)),
    },
  ],
});
