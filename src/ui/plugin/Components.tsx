import { useState, type ReactNode } from 'react';
import { COMPONENT_LABELS } from '../../engine/protocol/plugin-words';
import type { Component } from '../../engine/protocol/plugins';
import { formatCount } from '../../engine/protocol/text';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import type { PluginView } from '../../engine/subjects/plugin/view';
import { useSummary } from '../client/queries';
import { ToneIcon } from '../kit/Badge';
import { Facts } from '../kit/Figures';
import { Card } from '../kit/Section';
import { Text } from '../kit/Text';
import { Link } from '../route/Link';
import { subjectRoute } from '../route/route';
import { SKILL } from '../skill/kind';
import styles from './PluginPage.module.css';

const SHOWN = 6;

function Names({ items }: { items: readonly ReactNode[] }): ReactNode {
  const [all, setAll] = useState(items.length <= SHOWN + 1);
  return (
    <ul className={styles.names}>
      {(all ? items : items.slice(0, SHOWN)).map((item, index) => (
        <li key={index}>{item}</li>
      ))}
      {!all && (
        <li>
          <button type="button" className="muted" onClick={() => setAll(true)}>
            {formatCount(items.length - SHOWN)} more
          </button>
        </li>
      )}
    </ul>
  );
}

function SkillLink({ card }: { card: SubjectCard }): ReactNode {
  return (
    <Link to={subjectRoute(card.id)} title={card.verdict}>
      <ToneIcon tone={card.tone} /> <Text>{card.name}</Text>
    </Link>
  );
}

export function Components({ view }: { view: PluginView }): ReactNode {
  const cards = new Map(
    useSummary()?.subjects.map((card): [string | null, SubjectCard] => [card.id, card]),
  );
  const open = view.skills.flatMap(({ id }) => cards.get(id) ?? []).sort(SKILL.compare);
  const itemsOf = (kind: Component['kind']): ReactNode[] => {
    if (kind === 'skill' && open.length === view.skills.length)
      return open.map((card) => <SkillLink card={card} />);
    const names = view.components.filter((part) => part.kind === kind).map(({ name }) => name);
    return [...new Set(names)].map((name) => <Text>{name}</Text>);
  };
  const kinds = [...new Set(view.components.map(({ kind }) => kind))].filter(
    (kind) => kind !== 'inline_command',
  );
  const label = (kind: Component['kind']): string => COMPONENT_LABELS[kind].replace(/(?<!s)$/, 's');
  return (
    <Card title="Components" hint="All that it installs">
      {kinds.length === 0 ? (
        <p className="muted">No component was found.</p>
      ) : (
        <Facts items={kinds.map((kind) => [label(kind), <Names items={itemsOf(kind)} />])} />
      )}
    </Card>
  );
}
