import type { ComponentProps, ReactNode } from 'react';
import { joinWithAnd } from '../../engine/protocol/text';
import type { PluginView } from '../../engine/subjects/plugin/view';
import { Text } from '../kit/Text';
import { SkillPage } from '../skill/SkillPage';
import { SkillRanking } from '../skill/SkillRanking';
import { Components } from './Components';
import { Startups } from './Startups';

export { SkillDetail } from '../skill/SkillPage';

export function PluginPage({ view }: { view: PluginView }): ReactNode {
  const { clients, skills, assessment } = view;
  const { countedSkill } = assessment;
  return (
    <SkillPage
      view={view}
      kindLabel={clients.length > 0 ? `Plugin for ${joinWithAnd(clients)}` : 'Plugin'}
      lead={<Startups view={view} />}
      leadTab={{ key: 'components', label: 'Components', content: <Components view={view} /> }}
      note={
        countedSkill !== null &&
        skills.length > 1 && (
          <p className="muted small">
            The sum holds the plugin’s own findings and those of its riskiest skill,{' '}
            <Text>{countedSkill}</Text>.
          </p>
        )
      }
    />
  );
}

export function PluginRanking({ cards }: ComponentProps<typeof SkillRanking>): ReactNode {
  return <SkillRanking cards={cards} noun="plugin" />;
}
