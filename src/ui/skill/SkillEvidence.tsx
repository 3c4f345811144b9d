import type { ReactNode } from 'react';
import type { Confidence, SkillFinding } from '../../engine/protocol/findings';
import { Code } from '../findings/Code';
import { PlaceLink } from '../findings/PlaceLink';
import { referenceLinks } from '../findings/references';
import type { FindingsView } from '../findings/view';
import { Facts } from '../kit/Figures';
import { Section } from '../kit/Section';
import { useShown } from '../kit/ShowMore';
import { Text } from '../kit/Text';
import codeStyles from '../findings/Code.module.css';
import styles from './SkillEvidence.module.css';

const STEP = 60;
const CERTAINTY: Readonly<Record<Confidence, string>> = {
  high: 'High',
  medium: 'Medium: it may have an honest reason',
  low: 'Low: a loose match, which cannot block by itself',
};

function Decoded({ text }: { text: string }): ReactNode {
  const lines = text.split('\n');
  const [shown, more] = useShown(lines.length, STEP, STEP);
  return (
    <div className={codeStyles.codeBox}>
      <Code lines={lines.slice(0, shown)} firstLine={null} />
      {more}
    </div>
  );
}

export function SkillEvidence(props: { view: FindingsView; finding: SkillFinding }): ReactNode {
  const { view, finding } = props;
  const { decoded, flow = [], confidence, certainty } = finding;
  return (
    <>
      {decoded && (
        <Section title="Decoded text" hint="What the hidden or encoded part says">
          <Decoded text={decoded} />
        </Section>
      )}
      {flow.length > 0 && (
        <Section title="Flow" hint="Where the data comes from, and where it goes">
          <ol className={styles.flow}>
            {flow.slice(0, STEP).map((step, index) => (
              <li key={index} className="stack tight">
                <p>
                  <Text>{step.step}</Text>{' '}
                  <span className="muted">
                    <PlaceLink view={view} place={step} />
                  </span>
                </p>
                {step.snippet && step.snippet !== flow[index - 1]?.snippet && (
                  <div className={codeStyles.codeBox}>
                    <Code
                      path={step.file}
                      lines={step.snippet.trim().split('\n', 5)}
                      firstLine={null}
                    />
                  </div>
                )}
              </li>
            ))}
          </ol>
        </Section>
      )}
      <Section title="Rule">
        <Facts
          items={[
            ['Id', <Text className="mono">{finding.ruleId}</Text>],
            ['Family', finding.family],
            [
              'Confidence',
              certainty
                ? CERTAINTY[certainty]
                : confidence !== undefined && `${Math.round(confidence * 100)}%`,
            ],
            ['References', referenceLinks(finding.references)],
          ]}
        />
      </Section>
    </>
  );
}
