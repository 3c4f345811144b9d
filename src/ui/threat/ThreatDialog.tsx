import { useId, type ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import type { OptIn } from '../../engine/protocol/services';
import { counted } from '../../engine/protocol/text';
import type { FeedStatus } from '../../engine/threat/status';
import type { PageSummary } from '../../worker/api';
import { useAnswer } from '../client/queries';
import { Tag, VerdictBadge } from '../kit/Badge';
import { Dialog } from '../kit/Dialog';
import { Failure, Notice } from '../kit/Notice';
import { Section } from '../kit/Section';
import { Text } from '../kit/Text';
import { sentenceCase } from '../kit/words';
import { closeDialog } from '../state/dialogs';
import { useFeeds, useFetching, type Fetching } from './fetching';
import { Mirrors } from './Mirrors';
import { OptInButton, OptInTerms } from './OptInButton';
import { describeAge, sourceName } from './ThreatSources';
import styles from './ThreatDialog.module.css';

function Standing({ feed, pending }: { feed: FeedStatus | null; pending: boolean }): ReactNode {
  if (pending) return <Tag tone="accent">Downloading…</Tag>;
  if (feed === null) return <VerdictBadge tone="unknown">Not loaded</VerdictBadge>;
  const age = sentenceCase(describeAge(feed));
  return feed.stale ? <VerdictBadge tone="caution">{age}</VerdictBadge> : <Tag>{age}</Tag>;
}

interface FeedProps {
  readonly name: string;
  readonly about: string;
  readonly feed: FeedStatus | null;
  readonly fetching: Fetching;
}

function Feed({ name, about, feed, fetching: { pending, failure } }: FeedProps): ReactNode {
  const held = feed && [
    counted(feed.entries, 'CVE') + (feed.complete ? '' : ' (an excerpt)'),
    feed.date && formatDay(feed.date),
    sourceName(feed),
  ];
  return (
    <li className="stack">
      <div className="cluster">
        <div className="grow">
          <p className="row-title">{name}</p>
          <Text className="muted small anywhere">{held?.filter(Boolean).join(' · ') ?? about}</Text>
        </div>
        <Standing feed={feed} pending={pending} />
      </div>
      {failure !== null && (
        <Notice tone="danger" role="alert" title="The download failed.">
          <Text>{failure}</Text> {feed && 'The last good data is still in use.'}
        </Notice>
      )}
    </li>
  );
}

interface OfferProps {
  readonly optIn: OptIn;
  readonly fetching: Pick<Fetching, 'start' | 'pending'>;
}

function Offer({ optIn, fetching }: OfferProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.offer}>
      <OptInButton
        optIn={optIn}
        fetching={fetching}
        disclosureId={id}
        primary={optIn === 'feeds'}
      />
      <OptInTerms id={id} optIn={optIn} />
    </div>
  );
}

interface LookUpProps {
  readonly title: string;
  readonly optIn: OptIn;
  readonly fetching: Fetching;
  /** How many ids it would send. */
  readonly ids: number;
  readonly children: string;
}

function LookUp({ title, optIn, fetching, ids, children }: LookUpProps): ReactNode {
  const { message, failure } = fetching;
  return (
    <Section title={title}>
      <p className="muted">{children}</p>
      {ids > 0 && <Offer optIn={optIn} fetching={fetching} />}
      {message !== null && <Notice role="status">{message}</Notice>}
      <Failure title="The look-up failed." message={failure} />
    </Section>
  );
}

export function ThreatDialog({ summary }: { summary: PageSummary }): ReactNode {
  const { threat, subjects, shared } = summary;
  const feeds = useFeeds();
  const first = useFetching('epss_api');
  const aliases = useFetching('aliases');
  const { cves = 0, advisories = 0 } = useAnswer('lookUps') ?? {};
  const apart = shared !== null || subjects.some(({ role }) => role !== 'own');
  return (
    <Dialog title="Threat data" size="medium" onClose={closeDialog}>
      <p className="muted">
        Verdicts rest on what attackers exploit. Nothing is fetched until you ask.
        {apart && ' Sample and shared subjects keep the data that came with them.'}
      </p>
      <ul className={styles.feeds} aria-label="Feeds">
        <Feed
          name="CISA KEV"
          about="Flaws that are known to be exploited"
          feed={threat.kev}
          fetching={feeds.kev}
        />
        <Feed
          name="FIRST EPSS"
          about="How likely each flaw is to be exploited soon"
          feed={threat.epss}
          fetching={feeds.epss}
        />
      </ul>
      <Offer optIn="feeds" fetching={feeds} />
      <p className="visually-hidden" role="status">
        {feeds.kev.message} {feeds.epss.message}
      </p>
      {feeds.epss.failure !== null && (
        <LookUp title="Without the daily file" optIn="first" fetching={first} ids={cves}>
          {cves > 0
            ? `FIRST’s API can be asked about ${counted(cves, 'CVE')} of yours with no score.`
            : 'No CVE of yours lacks a score, so there is nothing to ask FIRST’s API.'}
        </LookUp>
      )}
      <LookUp title="Advisories with no CVE" optIn="aliases" fetching={aliases} ids={advisories}>
        {advisories > 0
          ? `KEV and EPSS know a flaw only by its CVE. OSV may have one for ${counted(advisories, 'advisory', 'advisories')} of yours.`
          : 'None of yours waits for a look-up in OSV.'}
      </LookUp>
      <Section title="Offline">
        <p className="muted">
          Drop the KEV catalogue (JSON or CSV) and the daily EPSS file anywhere on the page. They
          work with no network, and stay in this browser as downloads do.
        </p>
      </Section>
      <Mirrors />
    </Dialog>
  );
}
