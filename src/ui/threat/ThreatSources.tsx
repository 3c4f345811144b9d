import type { ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import { hostOf } from '../../engine/protocol/services';
import { counted } from '../../engine/protocol/text';
import type { SubjectCard } from '../../engine/protocol/views/summary';
import type { FeedStatus, ThreatStatus } from '../../engine/threat/status';
import { Text } from '../kit/Text';

export function describeAge({ ageDays, date }: FeedStatus): string {
  if (ageDays === null) return date === null ? 'undated' : `dated ${formatDay(date)}`;
  return ageDays === 0 ? 'dated today' : `${counted(ageDays, 'day')} old`;
}

/** The host of an address, or a file's name. */
export function sourceName({ source }: FeedStatus): string {
  return hostOf(source) || source;
}

function describeFeed(name: string, feed: FeedStatus | null): string {
  if (feed === null) return `no ${name}`;
  return `${name}${feed.complete ? '' : ' excerpt'} from ${sourceName(feed)}, ${describeAge(feed)}`;
}

/** The data that scored one subject, in a line. */
export function ThreatSources(props: {
  threat: ThreatStatus;
  role: SubjectCard['role'];
}): ReactNode {
  const { kev, epss } = props.threat;
  if (kev === null && epss === null) return null;
  if (props.role === 'sample') return 'The sample’s KEV and EPSS are invented.';
  const feeds = `${describeFeed('KEV', kev)}; ${describeFeed('EPSS', epss)}.`;
  return (
    <Text className="anywhere">
      {props.role === 'shared' ? `As shared: ${feeds}` : `Data: ${feeds}`}
    </Text>
  );
}
