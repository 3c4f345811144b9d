import type { ReactNode } from 'react';
import type { SkillView } from '../../engine/protocol/views/subject';
import { FindingsPage } from '../findings/FindingsPage';
import type { Tab } from '../kit/Tabs';
import { Capabilities } from './Capabilities';
import { Coverage } from './Coverage';
import { SkillScore } from './SkillScore';
import { SourceBrowser } from './SourceBrowser';

export function SkillPage({ view }: { view: SkillView }): ReactNode {
  const { files, facts } = view;
  const tabs: (Tab | false)[] = [
    files.some(({ hasText }) => hasText) && {
      key: 'source',
      label: 'Source',
      content: <SourceBrowser view={view} />,
    },
    {
      key: 'capabilities',
      label: 'Capabilities',
      count: facts.inventory?.observed.length,
      content: <Capabilities view={view} />,
    },
    { key: 'coverage', label: 'Coverage', content: <Coverage view={view} /> },
  ];
  return (
    <FindingsPage
      view={view}
      score={<SkillScore view={view} />}
      tabs={tabs.filter((tab) => tab !== false)}
    />
  );
}
