import type { ReactNode } from 'react';
import { FACTOR_KEYS, FACTOR_LABELS } from '../../engine/protocol/servers';
import type { FindingScore } from '../../engine/subjects/server/model/assessment';
import type { ServerFindingDetail } from '../../engine/subjects/server/view';
import { referenceLinks } from '../findings/references';
import { Sum } from '../findings/Sum';
import { Facts } from '../kit/Figures';
import { Section } from '../kit/Section';
import { plainText, Text } from '../kit/Text';
import { sentenceCase } from '../kit/words';

const MOST_ENTRIES = 60;

/** Evidence is free-form: lists and records read as lines, and whatever is deeper as JSON. */
function inWords(value: unknown, depth = 0): string {
  if (typeof value === 'string') return value;
  if (typeof value !== 'object' || value === null || depth > 2) return JSON.stringify(value);
  if (Array.isArray(value)) {
    const flat = value.every((item) => typeof item !== 'object');
    return value.map((item) => inWords(item, depth + 1)).join(flat ? ', ' : '\n\n');
  }
  return Object.entries(value)
    .map(([key, item]) => `${key}: ${inWords(item, depth + 1)}`)
    .join('\n');
}

const rounded = (value: number): number => Number(value.toFixed(2));

function RiskTerms({ score: { risk, riskTerms } }: { score: FindingScore }): ReactNode {
  if (risk === null || riskTerms === null) return null;
  const { base, factors, chain } = riskTerms;
  return (
    <Section title="Its part of risk v2" hint="Base × (1 + the factors) × chain">
      <Sum
        label="Its part of risk v2"
        terms={[
          { label: 'Base, from its severity', value: String(base) },
          ...FACTOR_KEYS.filter((key) => factors[key] !== 0).map((key) => ({
            label: FACTOR_LABELS[key],
            value: `+${rounded(factors[key])}`,
          })),
          { label: 'Attack chain', value: `× ${rounded(chain)}` },
        ]}
        total={{ label: 'Risk', value: `= ${risk}` }}
      />
    </Section>
  );
}

export function ServerEvidence({ detail }: { detail: ServerFindingDetail }): ReactNode {
  const { finding, score, excerpts } = detail;
  const quoted = excerpts.some(({ lines }) => lines.length > 0);
  const evidence = Object.entries(finding.evidence)
    .slice(0, MOST_ENTRIES)
    .filter(([key, value]) => value != null && !(quoted && key === 'snippet'))
    .map(([key, value]) => [plainText(sentenceCase(key), 60), inWords(value)] as const)
    .filter(([, text]) => text !== '');
  const { tool, display_severity: shown, evidence_strength: strength } = finding;
  const references = [finding.cwe_id, finding.technique_id].filter((id) => id !== null);
  return (
    <>
      {evidence.length > 0 && (
        <Section title="Evidence">
          <Facts
            items={evidence.map(([label, text]) => [
              label,
              <Text className="mono verbatim">{text}</Text>,
            ])}
          />
        </Section>
      )}
      <RiskTerms score={score} />
      <Section title="Finding">
        <Facts
          items={[
            ['Analyzer', <Text className="mono">{finding.analyzer}</Text>],
            ['Tool', tool && <Text className="mono">{tool}</Text>],
            ['Confidence', `${Math.round(finding.confidence * 100)}%`],
            [
              'Severity',
              shown !== null &&
                shown !== finding.severity &&
                `${sentenceCase(finding.severity)} by rule, ${shown} by evidence`,
            ],
            ['Evidence', strength && sentenceCase(strength)],
            ['Priority', finding.priority_score !== null && `${finding.priority_score} of 100`],
            ['References', referenceLinks(references)],
            ['Mitigations', referenceLinks(finding.mitigation_ids)],
          ]}
        />
      </Section>
    </>
  );
}
