import type { ReactNode } from 'react';
import type { ServerFinding } from '../../engine/servers/model';
import { referenceLinks } from '../findings/references';
import { Facts } from '../kit/Figures';
import { Section } from '../kit/Section';
import { plainText, Text } from '../kit/Text';
import { sentenceCase } from '../kit/words';

const MOST_ENTRIES = 60;

function inWords(value: unknown): string {
  if (typeof value === 'string') return value;
  const flat = Array.isArray(value) && value.every((item) => typeof item !== 'object');
  return flat ? value.join(', ') : JSON.stringify(value, null, 1);
}

export function ServerEvidence({ finding }: { finding: ServerFinding }): ReactNode {
  const evidence = Object.entries(finding.evidence)
    .slice(0, MOST_ENTRIES)
    .filter(([, value]) => value != null)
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
            ['Evidence', strength && <Text>{sentenceCase(strength)}</Text>],
            ['Priority', finding.priority_score !== null && `${finding.priority_score} of 100`],
            ['References', referenceLinks(references)],
            ['Mitigations', referenceLinks(finding.mitigation_ids)],
          ]}
        />
      </Section>
    </>
  );
}
