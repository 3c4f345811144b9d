import type { ReactNode } from 'react';
import type { Passage } from '../../engine/protocol/findings';
import type { Topic } from '../../engine/protocol/passages';
import type { PackageParts } from '../../engine/subjects/skill/view';
import { PlaceLink } from '../findings/PlaceLink';
import { Tag } from '../kit/Badge';
import { Card } from '../kit/Section';
import type { Tab } from '../kit/Tabs';
import { Text } from '../kit/Text';
import styles from './Passages.module.css';

const TOPIC_LABELS: Readonly<Record<Topic, string>> = {
  secrets: 'Secrets',
  addresses: 'Outside addresses',
  rules: 'The agent’s rules',
  concealment: 'Concealment',
  persistence: 'Persistence',
  money: 'Money',
  damage: 'Damage',
};

function Passages(props: { view: PackageParts; passages: readonly Passage[] }): ReactNode {
  return (
    <Card
      title="What a reviewer should see"
      hint="Chosen for their wording and topics, most surprising first; never scored"
    >
      <ol className={styles.passages}>
        {props.passages.map((passage, index) => (
          <li key={index}>
            <blockquote>
              <Text>{passage.text}</Text>
            </blockquote>
            <p className={styles.about}>
              <span className="muted">
                <PlaceLink view={props.view} place={passage} />
              </span>
              {passage.topics.map((topic) => (
                <Tag key={topic}>{TOPIC_LABELS[topic]}</Tag>
              ))}
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}

export function passagesTab(view: PackageParts): Tab | false {
  const { passages = [] } = view.facts;
  return (
    passages.length > 0 && {
      key: 'passages',
      label: 'Worth reading',
      count: passages.length,
      content: <Passages view={view} passages={passages} />,
    }
  );
}
