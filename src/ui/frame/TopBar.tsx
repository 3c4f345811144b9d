import { clsx } from 'clsx';
import { PanelLeft, Radar, ShieldCheck } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { counted } from '../../engine/protocol/text';
import type { PageSummary } from '../../worker/api';
import { useShortcut } from '../keyboard/shortcuts';
import { browse } from '../intake/add';
import { ToneIcon } from '../kit/Badge';
import { Button, ButtonLink, IconButton } from '../kit/Button';
import { Link } from '../route/Link';
import { navigate, useRoutePart } from '../route/navigation';
import { OVERVIEW, POLICY } from '../route/route';
import { STANDALONE } from '../client/startup';
import { openDialog } from '../state/dialogs';
import { WorkspaceTools } from './lazyViews';
import frameStyles from './Frame.module.css';
import styles from './TopBar.module.css';

/** The age of the older feed, or what is missing. */
function threatAge({ threat: { kev, epss }, subjects, shared }: PageSummary): string {
  if (shared) return 'as shared';
  const feeds = [kev, epss].filter((feed) => feed !== null);
  if (feeds.length === 0)
    return subjects.some(({ role }) => role === 'sample') ? 'sample only' : 'none';
  const only = feeds.length === 1 ? `${kev ? 'KEV' : 'EPSS'} only, ` : '';
  const ages = feeds.map(({ ageDays }) => ageDays).filter((age) => age !== null);
  if (ages.length < feeds.length) return `${only}undated`;
  const oldest = Math.max(...ages);
  return only + (oldest <= 0 ? 'today' : `${counted(oldest, 'day')} old`);
}

interface TopBarProps {
  readonly summary: PageSummary;
  /** False on the empty page, which does without the menus. */
  readonly inUse: boolean;
}

export function TopBar({ summary, inUse }: TopBarProps): ReactNode {
  const subject = useRoutePart('subject');
  const tab = useRoutePart('tab');
  const { threat } = summary;
  const stale = threat.kev?.stale === true || threat.epss?.stale === true;
  const openThreat = (): void => openDialog({ name: 'threat' });
  useShortcut('addFiles', () => browse('files'), !STANDALONE);
  useShortcut('threat', openThreat, !STANDALONE);
  useShortcut('policy', () => navigate(POLICY));
  useShortcut('overview', () => navigate(OVERVIEW));
  useShortcut('help', () => openDialog({ name: 'keys' }));

  return (
    <header className={styles.topBar} data-part="top-bar">
      <Button className={styles.skipLink} onClick={() => document.querySelector('main')?.focus()}>
        Skip to content
      </Button>
      {summary.subjects.length > 0 && (
        <IconButton
          className={frameStyles.drawerButton}
          icon={PanelLeft}
          label="Subjects"
          onClick={() => openDialog({ name: 'subjects' })}
        />
      )}
      <Link className={styles.brand} to={OVERVIEW}>
        <svg viewBox="0 0 24 24" aria-hidden>
          <rect width="24" height="24" rx="6" />
          <path d="M6.5 7.5h11M6.5 12H14M6.5 16.5h4" />
        </svg>
        <span data-part="button-label">Riskdeck</span>
      </Link>
      {!STANDALONE && (
        <Button variant="ghost" onClick={openThreat}>
          {stale ? <ToneIcon tone="caution" /> : <Radar />}
          <span data-part="button-label">
            Threat data{' '}
            <span className={clsx(styles.threatAge, 'muted')}>{threatAge(summary)}</span>
          </span>
        </Button>
      )}
      <ButtonLink
        variant="ghost"
        to={POLICY}
        aria-current={subject === null && tab === POLICY.tab ? 'page' : undefined}
      >
        <ShieldCheck />
        <span data-part="button-label">Policy</span>
      </ButtonLink>
      {inUse && (
        <Suspense>
          <WorkspaceTools summary={summary} />
        </Suspense>
      )}
    </header>
  );
}
