import type { ReactNode } from 'react';
import type { Factor, NistAssessment } from '../../../engine/subjects/alerts/model/contract';
import type { BindingDetail } from '../../../engine/subjects/alerts/bindings/views';
import { Facts, Meter } from '../../kit/Figures';
import { Section } from '../../kit/Section';
import { Text } from '../../kit/Text';
import { sentenceCase } from '../../kit/words';
import styles from './detail.module.css';

const FACTORS = ['threat', 'exposure', 'impact'] as const;

function FactorValue({ factor: { value, confidence, rationale } }: { factor: Factor }): ReactNode {
  return (
    <>
      <p>
        <span className="row-title">{sentenceCase(value)}</span>
        {confidence && <span className="muted">, {confidence} confidence</span>}
      </p>
      <Text className="muted small">{rationale}</Text>
    </>
  );
}

export function Factors({ detail: { verdict, floors } }: { detail: BindingDetail }): ReactNode {
  const floorList = (
    <ul className="stack tight">
      {floors.map(({ floor, explanation }, index) => (
        <li key={index}>
          <p>
            <Text className="small">{explanation}</Text>
          </p>
          <Text className="mono muted anywhere">{floor}</Text>
        </li>
      ))}
    </ul>
  );
  return (
    <Section title="Why" className={styles.bindingFacts}>
      <Facts
        items={[
          ...FACTORS.map(
            (name) => [sentenceCase(name), <FactorValue factor={verdict.factors[name]} />] as const,
          ),
          ['Floors', floors.length > 0 ? floorList : <span className="muted">None</span>],
        ]}
      />
    </Section>
  );
}

export function Risk({ assessment }: { assessment: NistAssessment | null }): ReactNode {
  if (assessment === null) return null;
  const { nist_800_30_qualitative: bands, nist_800_30_semi_quantitative: scores } = assessment;
  const level = (stage: 'inherent' | 'residual'): ReactNode => (
    <span className={styles.riskLevel}>
      <span className="numeric">
        {scores[stage].composite} <Text className="muted">{bands[stage].label}</Text>
      </span>
      <Meter share={scores[stage].composite / 100} />
    </span>
  );
  return (
    <Section
      title="NIST SP 800-30 risk"
      hint="Out of 100; lower is better"
      className={styles.bindingFacts}
    >
      <Facts
        items={[
          ['Inherent', level('inherent')],
          ['Residual', level('residual')],
          ['Retired', scores.retired],
          ['Confidence', scores.confidence && sentenceCase(scores.confidence)],
        ]}
      />
    </Section>
  );
}
