import type { ReactNode } from 'react';
import { ACCEPTED } from '../../engine/protocol/decisions';
import { FindingDetail } from '../findings/FindingDetail';
import { FindingsPage } from '../findings/FindingsPage';
import type { DescribeScore } from '../findings/view';
import type { Tab } from '../kit/Tabs';
import { sentenceCase } from '../kit/words';
import type { DetailProps } from '../subject/kind';
import { Capabilities } from './Capabilities';
import { Coverage } from './Coverage';
import { SKILL } from './kind';
import { passagesTab } from './Passages';
import { SkillEvidence } from './SkillEvidence';
import { SkillScore } from './SkillScore';
import { sourceTab } from './SourceBrowser';
import type { PackageView } from './view';

const describe: DescribeScore = ({ score, verdict }) => `${score} (${sentenceCase(verdict)})`;

interface SkillPageProps {
  readonly view: PackageView;
  readonly kindLabel?: string;
  /** Goes above the score and the radar. */
  readonly lead?: ReactNode;
  /** Follows the findings. */
  readonly leadTab?: Tab;
  /** Goes beneath the sum. */
  readonly note?: ReactNode;
}

export function SkillPage(props: SkillPageProps): ReactNode {
  const { view, kindLabel = SKILL.one, lead, leadTab, note } = props;
  const { card, facts, assessment } = view;
  const tabs: (Tab | false)[] = [
    leadTab ?? false,
    passagesTab(view),
    sourceTab(view),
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
      kindLabel={kindLabel}
      current={{
        score: assessment.risk.score,
        verdict: card.verdict === ACCEPTED ? ACCEPTED : assessment.risk.recommendation,
      }}
      describe={describe}
      unlisted={assessment.unlisted}
      lead={lead}
      score={<SkillScore view={view}>{note}</SkillScore>}
      tabs={tabs}
    />
  );
}

export function SkillDetail({ view, detail }: DetailProps<PackageView>): ReactNode {
  if (detail.kind !== 'skill') return null;
  const { finding } = detail;
  return (
    <FindingDetail
      view={view}
      detail={detail}
      describe={describe}
      reason={finding.reason}
      remedy={finding.remedy}
    >
      <SkillEvidence view={view} finding={finding} />
    </FindingDetail>
  );
}
