import { FlaskConical, FolderGit2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { BUCKET_LABELS, BUCKETS, type BucketCounts } from '../../engine/protocol/alerts';
import { formatCount, joinWithAnd } from '../../engine/protocol/text';
import type { AlertsView } from '../../engine/subjects/alerts/bindings/views';
import { useShortcut } from '../keyboard/shortcuts';
import { Button } from '../kit/Button';
import { Tabs, type Tab } from '../kit/Tabs';
import { rowTarget } from '../list/ticks';
import { currentRoute } from '../route/navigation';
import { gatesTab } from '../subject/Gates';
import { IntegrityNotice } from '../subject/IntegrityNotice';
import { RescanPanel } from '../subject/RescanPanel';
import { SubjectHeader } from '../subject/SubjectHeader';
import { ThreatNotice } from '../threat/ThreatNotice';
import { trendTab } from '../trend/Trends';
import { FixList } from './advice/FixList';
import { Questions } from './advice/Questions';
import { Contexts } from './contexts/Contexts';
import { clearDesk, closeWhatIf, openWhatIf, setRecording, useDesk } from './parts/desk';
import { ALERTS } from './kind';
import { VerdictList } from './list/VerdictList';
import { ReachabilityDialog } from './reachability/ReachabilityDialog';
import { VexStatements } from './reachability/VexStatements';
import { QualityFlags } from './summary/QualityFlags';
import { Statistics } from './summary/Statistics';
import { Summary } from './summary/Summary';
import { Scenarios } from './what-if/Scenarios';
import { WhatIfNotice } from './what-if/WhatIfNotice';
import { WhatIfPanel } from './what-if/WhatIfPanel';
import { ProjectDialog } from './project/ProjectDialog';
import { AgentRecords } from './reachability/AgentRecords';

function describeMovement(earlier: BucketCounts, now: BucketCounts): string {
  const moved = BUCKETS.filter((bucket) => earlier[bucket] !== now[bucket]).map(
    (bucket, index) =>
      `${BUCKET_LABELS[bucket]}${index === 0 ? ' went' : ''} from ${formatCount(earlier[bucket])} to ${formatCount(now[bucket])}`,
  );
  return moved.length === 0 ? 'Each bucket holds as many as before.' : `${joinWithAnd(moved)}.`;
}

/** Only the open tab is rendered, so the others ask nothing of the worker. */
function tabsOf(view: AlertsView): (Tab | false | null)[] {
  const { list, contexts, scenarios, vex, editable } = view;
  const statements = vex.applied + vex.unusedCount;
  const scored = list.total > 0;
  return [
    { key: '', label: 'Verdicts', count: list.total, content: <VerdictList view={view} /> },
    scored && { key: 'fixes', label: 'Fix list', content: <FixList view={view} /> },
    scored &&
      editable && { key: 'questions', label: 'Questions', content: <Questions view={view} /> },
    scored && {
      key: 'contexts',
      label: 'Contexts',
      count: contexts.filter(({ id }) => id !== '').length || undefined,
      content: <Contexts view={view} />,
    },
    scored &&
      editable && {
        key: 'scenarios',
        label: 'Scenarios',
        count: scenarios.length || undefined,
        content: <Scenarios view={view} />,
      },
    statements > 0 && { key: 'vex', label: 'VEX', content: <VexStatements view={view} /> },
    { key: 'statistics', label: 'Statistics', content: <Statistics view={view} /> },
    view.rescan && trendTab(view.card.id),
    gatesTab(view.gates),
  ];
}

export function AlertsPage({ view }: { view: AlertsView }): ReactNode {
  const { card, list, rescan, whatIf, stats } = view;
  const editable = view.editable && list.total > 0;
  const openings = useDesk((desk) => desk.whatIfOpenings);
  const recording = useDesk((desk) => desk.recording);
  const [addingProject, setAddingProject] = useState(false);
  const open = editable && openings > 0;
  useEffect(() => clearDesk, []);
  useShortcut('whatIf', openWhatIf, editable);
  useShortcut(
    'reachability',
    () => {
      const { row } = currentRoute();
      setRecording(useDesk.getState().selected ?? (row === null ? null : rowTarget(card.id, row)));
    },
    editable,
  );

  return (
    <>
      <SubjectHeader
        kindLabel={ALERTS.one}
        integrity={view.integrity}
        view={view}
        actions={
          editable && (
            <>
              {view.skillId === null && (
                <Button icon={FolderGit2} onClick={() => setAddingProject(true)}>
                  Add the project
                </Button>
              )}
              <Button
                icon={FlaskConical}
                aria-expanded={open}
                onClick={open ? closeWhatIf : openWhatIf}
              >
                What-if
              </Button>
            </>
          )
        }
      />
      <WhatIfNotice view={view} />
      <IntegrityNotice card={card} standing={view} />
      <RescanPanel rescan={rescan} reopened={view.reopened}>
        {rescan && describeMovement(rescan.earlier, whatIf?.baseline ?? stats.buckets)}
      </RescanPanel>
      <Summary view={view}>
        {card.role === 'own' && list.total > 0 && !view.stated && <ThreatNotice view={view} />}
        <AgentRecords view={view} />
        <QualityFlags view={view} />
      </Summary>
      <Tabs tabs={tabsOf(view)} />
      {open && <WhatIfPanel view={view} openings={openings} />}
      {addingProject && <ProjectDialog view={view} onClose={() => setAddingProject(false)} />}
      {recording && <ReachabilityDialog target={recording} />}
    </>
  );
}
