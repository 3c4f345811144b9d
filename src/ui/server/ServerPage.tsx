import type { ReactNode } from 'react';
import { INCONCLUSIVE } from '../../engine/protocol/integrity';
import type { ServerView } from '../../engine/subjects/server/view';
import { FindingDetail } from '../findings/FindingDetail';
import { FindingsPage } from '../findings/FindingsPage';
import type { DescribeScore } from '../findings/view';
import type { DetailProps } from '../subject/kind';
import { SERVER } from './kind';
import { ScoreDetails } from './ScoreDetails';
import { ServerEvidence } from './ServerEvidence';
import { ServerScore } from './ServerScore';
import { Tools } from './Tools';

const describe: DescribeScore = ({ score, verdict }) =>
  verdict === INCONCLUSIVE ? `${score} (inconclusive)` : `${score} (grade ${verdict})`;

export function ServerPage({ view }: { view: ServerView }): ReactNode {
  const { facts, assessment } = view;
  return (
    <FindingsPage
      view={view}
      kindLabel={SERVER.one}
      current={{
        score: assessment.score.overall,
        verdict: assessment.inconclusive === null ? assessment.grade : INCONCLUSIVE,
      }}
      describe={describe}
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

export function ServerDetail({ view, detail }: DetailProps<ServerView>): ReactNode {
  if (detail.kind !== 'mcp_server') return null;
  const { description, recommendation } = detail.finding;
  return (
    <FindingDetail
      view={view}
      detail={detail}
      describe={describe}
      reason={description}
      remedy={recommendation}
    >
      <ServerEvidence detail={detail} />
    </FindingDetail>
  );
}
