import type { ReactNode } from 'react';
import { standingOf } from '../../engine/protocol/views/standing';
import { counted, formatCount } from '../../engine/protocol/text';
import type { SubjectCard, Tone } from '../../engine/protocol/views/summary';
import type { PageSummary } from '../../worker/api';
import { useAnswer } from '../client/queries';
import { Page, PageHeader } from '../page/Page';
import { Problems } from '../intake/Problems';
import { ToneIcon } from '../kit/Badge';
import { Stat } from '../kit/Figures';
import { Tabs, type Tab } from '../kit/Tabs';
import { useRoute } from '../route/navigation';
import { KIND_ORDER, KINDS, ofKind } from '../kinds/table';
import { SearchBox } from '../list/SearchBox';
import { trendTab } from '../trend/Trends';
import { Hits } from './Hits';
import { Attachments } from './Attachments';
import { Queue } from './Queue';
import { SampleNotice } from './SampleNotice';
import styles from './OverviewPage.module.css';
import { approvable, Approvals } from './Approvals';

const STANDINGS: readonly (readonly [Tone, string])[] = [
  ['danger', 'Act now'],
  ['unknown', 'Unresolved'],
  ['caution', 'Caution'],
  ['ok', 'Clear'],
];

function Tally({ label, count }: { label: ReactNode; count: number }): ReactNode {
  return (
    <li>
      <Stat label={label} value={formatCount(count)} unit={count === 1 ? 'subject' : 'subjects'} />
    </li>
  );
}

function Standings({ subjects }: { subjects: readonly SubjectCard[] }): ReactNode {
  const failing = subjects.filter(({ failedGates }) => failedGates > 0).length;
  const mismatched = subjects.filter(({ integrity }) => integrity === 'mismatch').length;
  return (
    <ul className={styles.standings} aria-label="Subjects by verdict">
      {STANDINGS.map(([tone, label]) => (
        <Tally
          key={tone}
          label={
            <>
              <ToneIcon tone={tone} /> {label}
            </>
          }
          count={subjects.filter((card) => standingOf(card) === tone).length}
        />
      ))}
      {failing > 0 && <Tally label="Failing a gate" count={failing} />}
      {mismatched > 0 && <Tally label="Score mismatch" count={mismatched} />}
    </ul>
  );
}

function rankingTabs(subjects: readonly SubjectCard[]): Tab[] {
  return KIND_ORDER.flatMap((kind) => {
    const { ranking } = KINDS[kind];
    const cards = ofKind(subjects, kind);
    if (!ranking || cards.length < 2) return [];
    const { tab, label, List } = ranking;
    return { key: tab, label, count: cards.length, content: <List cards={cards} /> };
  });
}

/** Apart from the page, so that a keystroke does not count and rank every subject again. */
function UnlessSearching({ children }: { children: ReactNode }): ReactNode {
  const words = useRoute().query.search;
  return words.trim() === '' ? children : <Hits words={words} />;
}

export function OverviewPage({ summary }: { summary: PageSummary }): ReactNode {
  const { subjects, problems, attachments } = summary;
  // Files that did not load have their own card.
  const queue = useAnswer('overview')?.filter(({ subject, parts }) => subject ?? parts);
  const trends = useAnswer('trends', null) ?? [];
  const census = KIND_ORDER.flatMap((kind) => {
    const { length } = subjects.filter((card) => card.kind === kind);
    return length === 0 ? [] : counted(length, KINDS[kind].noun);
  });
  const toApprove = approvable(subjects);
  const tabs: (Tab | false)[] = [
    { key: '', label: 'Queue', count: queue?.length, content: queue && <Queue items={queue} /> },
    ...rankingTabs(subjects),
    toApprove.length > 0 && {
      key: 'approvals',
      label: 'Approvals',
      count: toApprove.length,
      content: <Approvals cards={toApprove} />,
    },
    trends.length > 0 && trendTab(null),
    attachments.length > 0 && {
      key: 'attachments',
      label: attachments.some(({ kind }) => kind === 'lock')
        ? 'Attached files'
        : 'VEX and baselines',
      count: attachments.length,
      content: <Attachments attachments={attachments} />,
    },
  ];
  return (
    <Page title="Overview">
      <PageHeader title="Overview" about={census.join(' · ')} className={styles.overviewHead}>
        <SearchBox label="Search packages, advisories, hosts, tools, rules" />
      </PageHeader>
      <SampleNotice subjects={subjects} />
      <Problems problems={problems} />
      <UnlessSearching>
        <Standings subjects={subjects} />
        <Tabs tabs={tabs} />
      </UnlessSearching>
    </Page>
  );
}
