import { useQuery } from '@tanstack/react-query';
import { useId, type ReactNode } from 'react';
import { counted } from '../../engine/protocol/text';
import type { AlertsView } from '../../engine/subjects/alerts/bindings/views';
import { callEngine } from '../client/connection';
import { Notice } from '../kit/Notice';
import type { Tone } from '../kit/tones';
import { STANDALONE } from '../client/startup';
import { useFeeds, useFetching } from './fetching';
import { OptInButton, OptInTerms } from './OptInButton';

interface Gap {
  readonly tone: Tone;
  readonly title: string;
  readonly effect: string;
  readonly optIn: 'feeds' | 'aliases';
}

const NO_KEV =
  'Without CISA’s list of exploited flaws, urgent alerts can be missed, and others stay in Review.';

/** The one thing most worth mending in the data that scored these alerts. */
function worstGap(view: AlertsView, unresolved: number): Gap | null {
  const { threat, withoutReading, withoutCve } = view;
  const { kev, epss } = threat;
  const missing = { tone: 'unknown', optIn: 'feeds' } as const;
  const unread =
    withoutReading === 0
      ? 'Only the scanner’s own readings are in use.'
      : `The threat is unknown for ${counted(withoutReading, 'alert')}, and that can hold a verdict in Review.`;
  if (!kev)
    return { ...missing, title: epss ? 'No KEV catalogue.' : 'No threat data.', effect: NO_KEV };
  if (!epss) return { ...missing, title: 'No EPSS scores.', effect: unread };
  if (kev.stale || epss.stale) {
    const days = Math.max(kev.ageDays ?? 0, epss.ageDays ?? 0);
    const title = `${days === kev.ageDays ? 'KEV' : 'EPSS'} is ${counted(days, 'day')} old.`;
    return {
      tone: 'caution',
      optIn: 'feeds',
      title,
      effect: 'The verdicts miss whatever attackers have taken up since.',
    };
  }
  if (withoutCve === 0 || unresolved === 0) return null;
  return {
    tone: 'unknown',
    optIn: 'aliases',
    title: `${counted(withoutCve, 'alert has', 'alerts have')} no CVE.`,
    effect: 'KEV and EPSS know a flaw only by its CVE, which OSV may have.',
  };
}

export function ThreatNotice({ view }: { view: AlertsView }): ReactNode {
  const id = useId();
  const fetchings = { feeds: useFeeds(), aliases: useFetching('aliases') };
  const { threat, withoutCve } = view;
  const mayBeDone = withoutCve > 0 && threat.resolvedAdvisories > 0;
  // Counting the look-ups reads every alert, so a what-if must not repeat it.
  const lookUps = useQuery({
    queryKey: ['lookUps', withoutCve, threat.resolvedAdvisories],
    queryFn: () => callEngine((engine) => engine.lookUps()),
    staleTime: 'static',
    enabled: mayBeDone,
  }).data;
  const gap = worstGap(view, mayBeDone ? (lookUps?.advisories ?? 0) : withoutCve);
  if (gap === null || STANDALONE) return null;
  const { tone, title, effect, optIn } = gap;
  return (
    <Notice
      tone={tone}
      title={title}
      actions={<OptInButton optIn={optIn} fetching={fetchings[optIn]} disclosureId={id} />}
    >
      {effect}
      <OptInTerms id={id} optIn={optIn} />
    </Notice>
  );
}
