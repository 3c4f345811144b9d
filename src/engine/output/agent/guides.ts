// The rubric and the procedure as an agent reads them, drawn from the tables that the page uses.
import { ASSET_CHOICES, BUCKETS, FLOORS, SIGNAL_LABELS, SIGNALS } from '../../protocol/alerts';
import { STEPS } from '../../protocol/procedure';
import { RUBRIC_VERSION } from '../../subjects/alerts/model/contract';
import type { AssetContext } from '../../subjects/alerts/model/facts';
import { FLOOR_RULES } from '../../subjects/alerts/rubric/floors';
import { judge } from '../../subjects/alerts/rubric/judge';
import { FLAG_RULES } from '../../subjects/alerts/table/quality-flags';

const EXAMPLES: readonly AssetContext[] = [
  {},
  { asset_criticality: 'tier_1', network_exposure: 'public_auth', lifecycle: 'production' },
  { asset_criticality: 'tier_3', network_exposure: 'internal', lifecycle: 'dev' },
];

function bucketTable(asset: AssetContext): string {
  const rows = SIGNALS.map((signal) => {
    const buckets = [true, null, false].map((reach) => judge({ signal }, reach, asset).bucket);
    return `| ${SIGNAL_LABELS[signal]} | ${buckets.join(' | ')} |`;
  });
  const title = Object.values(asset).join(', ') || 'no asset_context';
  const head = ['| Threat | Reachable | Undetermined | Not reachable |', '|---|---|---|---|'];
  return [`With ${title}:`, '', ...head, ...rows].join('\n');
}

const list = (lines: readonly string[]): string => lines.map((line) => `- ${line}`).join('\n');

export function rubricText(): string {
  const threats = SIGNALS.map((signal) => {
    const { value, rationale } = judge({ signal }, null, {}).factors.threat;
    return `${SIGNAL_LABELS[signal]}: ${value}. ${rationale}`;
  });
  const fields = Object.entries(ASSET_CHOICES).map(([name, all]) => `${name}: ${all.join(', ')}`);
  const floors = FLOORS.map((floor) => {
    const { atLeast, because } = FLOOR_RULES[floor];
    return `${floor}: at least ${atLeast}, because ${because}.`;
  });
  const flags = FLAG_RULES.map(({ flag, title }) => `${flag}: too many verdicts ${title}.`);
  return `# Risk-scoring rubric ${RUBRIC_VERSION}

This is Riskdeck's own rubric, and its verdicts may differ from those of k9's service. An alert gets one verdict for each execution context that it runs in. The buckets, most urgent first, are ${BUCKETS.join(', ')}. REVIEW means that evidence is missing: report it as open. Severity and CVSS are never inputs.

## What you supply

For each context, give reachability, which you determine with get_basis_procedure, and an asset_context. Take the contexts from the project's risk-context.yaml if it has one. Leave out a field that you do not know. With no field at all, production, tier_2 and internal are assumed.

${list([...fields, 'regulatory_scope: a list of names, such as PCI'])}

## Three factors

Threat comes from KEV and the EPSS percentile, under the advisory's strongest CVE. Watch is from 0.90 to below 0.99, and quiet is below 0.90.

${list(threats)}

Exposure is absent if the code is not reachable or the asset is isolated. It is present if the code is reachable and network_exposure is given, and otherwise unknown.

Impact is present with confidential or regulated data, or a regulatory scope. Failing that, it is absent for tier_3, for dev, and for tier_2 in staging; present if both tier and lifecycle are given; and otherwise unknown.

## The bucket

Absent exposure gives DEFER. Three factors present give FIX_TODAY, and two give SCHEDULE. So does impact that is not absent, with exposure present or an internet-facing asset. The rest is DEFER. Floors then raise it:

${list(floors)}

${EXAMPLES.map(bucketTable).join('\n\n')}

## Before you report

Resolve the quality_flags in batch_stats, or say why they stand.

${list(flags)}
`;
}

export function procedureText(token: string): string {
  const steps = STEPS.map(({ question, advice, answers }, index) => {
    const ways = answers.map(({ label, concludes }) =>
      concludes
        ? `   - ${label}: value ${String(concludes.value)}, basis ${concludes.basis}.`
        : `   - ${label}: go on.`,
    );
    return [`${index + 1}. ${question} ${advice}`, ...ways].join('\n');
  });
  return `# Determining reachability

Take each alert in each of its execution contexts through these questions, and stop at the first answer that gives a basis. Read the advisory with lookup_vulns first, then the code itself. A wrong "not reachable" defers a real flaw, so when in doubt answer undetermined. Say in your note which files and lines you read.

${steps.join('\n')}

basis_procedure_token: ${token}

Send this token with what you determine. It holds until this server stops. If you delegate, each worker reads this procedure and uses its own token.
`;
}
