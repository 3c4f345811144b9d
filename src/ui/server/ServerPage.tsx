import type { ReactNode } from 'react';
import type { ServerView } from '../../engine/protocol/views/subject';
import { FindingsPage } from '../findings/FindingsPage';
import { ScoreDetails } from './ScoreDetails';
import { ServerScore } from './ServerScore';
import { Tools } from './Tools';

export function ServerPage({ view }: { view: ServerView }): ReactNode {
  const { facts } = view;
  return (
    <FindingsPage
      view={view}
      score={<ServerScore view={view} />}
      tabs={[
        {
          key: 'tools',
          label: 'Tools',
          count: facts.tools.length,
          content: <Tools facts={facts} />,
        },
        { key: 'score', label: 'Score details', content: <ScoreDetails view={view} /> },
      ]}
    />
  );
}
