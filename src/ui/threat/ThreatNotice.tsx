import { useId, type ReactNode } from 'react';
import { disclosure } from '../../engine/terms/services';
import { counted, formatCount } from '../../engine/terms/text';
import type { AlertsView } from '../../engine/workspace/views/subject';
import { Notice } from '../kit/Notice';
import { Text } from '../kit/Text';
import type { Tone } from '../kit/tones';
import { STANDALONE } from '../share/startup';
import { useSettings } from '../state/settings';
import { useEngineQuery } from '../client/queries';
import { useFeeds, useFetching } from './fetching';
import { OptInButton } from './OptInButton';

interface Gap {
  readonly tone: Tone;
  readonly title: string;
  readonly effect: string;
  readonly optIn: 'feeds' | 'aliases';
}

/** The one thing most worth mending in the data that scored these alerts. */
function worstGap(view: AlertsView, unresolved: number): Gap | null {
  const { threat, withoutReading, withoutCve, stats } = view;
  const { kev, epss } = threat;
  const missing = { tone: 'unknown', optIn: 'feeds' } as const;
  const unread =
    withoutReading === 0
      ? 'Only the scanner’s own readings are in use.'
      : `The threat is unknown for ${formatCount(withoutReading)} of ${counted(stats.alerts_total, 'alert')}, which can hold them in Review.`;
  if (!kev && !epss) return { ...missing, title: 'No threat data.', effect: unread };
  if (!kev) {
    const effect = 'An exploited flaw can go unnoticed, so no alert counts as quiet.';
    return { ...missing, title: 'No KEV catalogue.', effect };
  }
  if (!epss) return { ...missing, title: 'No EPSS scores.', effect: unread };
  if (kev.stale || epss.stale) {
    const title = `The threat data is ${counted(Math.max(kev.ageDays ?? 0, epss.ageDays ?? 0), 'day')} old.`;
    return {
      tone: 'caution',
      optIn: 'feeds',
      title,
      effect: 'Flaws exploited since then do not show.',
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
  const { addresses } = useSettings();
  const id = useId();
  const fetchings = { feeds: useFeeds(), aliases: useFetching('aliases') };
  const { threat, withoutCve } = view;
  // Counting the look-ups reads every alert, so it waits until some may have been done.
  const mayBeDone = withoutCve > 0 && threat.resolvedAdvisories > 0;
  const lookUps = useEngineQuery(['lookUps'], (engine) => engine.lookUps(), mayBeDone);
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
      <p id={id} className="muted small">
        <Text>{disclosure(optIn, addresses)}</Text>
      </p>
    </Notice>
  );
}
