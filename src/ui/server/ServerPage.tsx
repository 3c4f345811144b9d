import type { ReactNode } from 'react';
import { INCONCLUSIVE } from '../../engine/protocol/integrity';
import type { ServerView } from '../../engine/subjects/server/view';
import { FindingDetail } from '../findings/FindingDetail';
import { FindingsPage } from '../findings/FindingsPage';
import type { DescribeScore } from '../findings/view';
import type { Tab } from '../kit/Tabs';
import { Capabilities } from '../skill/Capabilities';
import { Coverage } from '../skill/Coverage';
import { passagesTab } from '../skill/Passages';
import { SkillEvidence } from '../skill/SkillEvidence';
import { sourceTab } from '../skill/SourceBrowser';
import type { DetailProps } from '../subject/kind';
import { SERVER } from './kind';
import { ScoreDetails } from './ScoreDetails';
import { ServerEvidence } from './ServerEvidence';
import { ServerScore } from './ServerScore';
import { Tools } from './Tools';

const describe: DescribeScore = ({ score, verdict }) =>
  verdict === INCONCLUSIVE ? `${score} (inconclusive)` : `${score} (grade ${verdict})`;

export function ServerPage({ view }: { view: ServerView }): ReactNode {
  const { tools, scan, assessment } = view;
  const scanned = scan && { ...view, ...scan };
  const tabs: (Tab | false | null)[] = [
    { key: 'tools', label: 'Tools', count: tools.length, content: <Tools view={view} /> },
    scanned && passagesTab(scanned),
    scanned && sourceTab(scanned),
    scanned &&
      (scanned.read.includes('source') || scanned.facts.dependencies.length > 0) && {
        key: 'capabilities',
        label: 'Capabilities',
        content: <Capabilities view={scanned} />,
      },
    scanned?.read.includes('source') === true && {
      key: 'coverage',
      label: 'Coverage',
      content: <Coverage view={scanned} />,
    },
    { key: 'score', label: 'Score details', content: <ScoreDetails view={view} /> },
  ];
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
      tabs={tabs}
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
      {detail.own ? (
        <SkillEvidence view={view} finding={detail.own} />
      ) : (
        <ServerEvidence detail={detail} />
      )}
    </FindingDetail>
  );
}
