import { RotateCcw, Route } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { rowsWhere } from '../../engine/protocol/query';
import { counted } from '../../engine/protocol/text';
import { runCommand } from '../client/changes';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { Tabs, type Tab } from '../kit/Tabs';
import { Link } from '../route/Link';
import { gatesTab } from '../subject/Gates';
import { IntegrityNotice } from '../subject/IntegrityNotice';
import { RescanPanel } from '../subject/RescanPanel';
import { SubjectHeader } from '../subject/SubjectHeader';
import { trendTab } from '../trend/Trends';
import { FindingList } from './FindingList';
import { FixPlanDialog } from './FixPlanDialog';
import { RadarCard } from './RadarCard';
import type { DescribeScore, FindingsView } from './view';
import styles from './FindingsPage.module.css';
import { useChanges } from './useChanges';

const DISMISSED = rowsWhere({ decision: ['accepted', 'false_positive'] });

interface ScoreProps {
  readonly view: FindingsView;
  /** After decisions, before the what-if. */
  readonly current: Parameters<DescribeScore>[0];
  readonly describe: DescribeScore;
}

function ScoreNotices({ view, current, describe }: ScoreProps): ReactNode {
  const { card, assessment, rescan, whatIf, withDismissed } = view;
  const now = describe(current);
  const changes = useChanges(card, rescan !== null);
  const reset = (): void => void runCommand({ type: 'resetWhatIf', subjectId: card.id });
  return (
    <>
      <RescanPanel
        rescan={rescan}
        reopened={view.reopened}
        changes={changes}
        isSettled={card.approval?.status === 'approved'}
      >
        {rescan &&
          (rescan.earlier.score === current.score
            ? `The score is still ${now}.`
            : `The score went from ${describe(rescan.earlier)} to ${now}.`)}
      </RescanPanel>
      {withDismissed && (
        <Notice>
          The score is <strong>{now}</strong> without the{' '}
          <Link to={{ tab: '', row: null, query: DISMISSED }}>
            {counted(view.dismissed, 'dismissed finding')}
          </Link>
          , and <strong>{describe(withDismissed)}</strong> with{' '}
          {view.dismissed === 1 ? 'it' : 'them'}.
        </Notice>
      )}
      {whatIf && (
        <Notice
          tone="accent"
          title="What-if:"
          actions={
            <Button icon={RotateCcw} onClick={reset}>
              Reset
            </Button>
          }
        >
          with {counted(whatIf.fixed, 'finding')} fixed, the score{' '}
          {whatIf.score === current.score ? 'stays at' : `goes from ${now} to`}{' '}
          <strong>{describe(whatIf)}</strong>.
          {view.gates.length > 0 && ' The gates follow the what-if.'}
        </Notice>
      )}
      {assessment.caveat !== null && <Notice tone="caution">{assessment.caveat}</Notice>}
    </>
  );
}

interface FindingsPageProps extends ScoreProps {
  readonly kindLabel: string;
  /** The report leaves its findings out, so a count of none or an empty radar would mislead. */
  readonly unlisted?: boolean;
  /** Goes above the score and the radar. */
  readonly lead?: ReactNode;
  /** The card beside the radar. */
  readonly score: ReactNode;
  /** Those between the findings and the gates. */
  readonly tabs: readonly (Tab | false | null)[];
}

/** What a skill's page and a server's have in common. */
export function FindingsPage(props: FindingsPageProps): ReactNode {
  const { view, kindLabel, current, describe, unlisted, lead, score, tabs } = props;
  const { card, gates, rescan } = view;
  const [planning, setPlanning] = useState(false);
  const findings: Tab = {
    key: '',
    label: 'Findings',
    count: unlisted ? undefined : view.list.total,
    content: <FindingList view={view} />,
  };
  return (
    <>
      <SubjectHeader
        kindLabel={kindLabel}
        integrity={view.assessment.integrity}
        view={view}
        actions={
          view.list.total > 0 && (
            <Button icon={Route} onClick={() => setPlanning(true)}>
              Shortest way to pass
            </Button>
          )
        }
      />
      <IntegrityNotice card={card} standing={view.assessment} />
      <ScoreNotices view={view} current={current} describe={describe} />
      {lead}
      {unlisted ? (
        score
      ) : (
        <div className={styles.scoreAndRadar}>
          {score}
          <RadarCard view={view} />
        </div>
      )}
      <Tabs tabs={[findings, ...tabs, rescan && trendTab(card.id), gatesTab(gates)]} />
      {planning && <FixPlanDialog view={view} onClose={() => setPlanning(false)} />}
    </>
  );
}
