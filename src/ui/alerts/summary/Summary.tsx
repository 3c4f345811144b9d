import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { BUCKET_LABELS, BUCKETS, type Bucket } from '../../../engine/protocol/alerts';
import { rowsWhere } from '../../../engine/protocol/query';
import { counted, formatCount } from '../../../engine/protocol/text';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { ToneIcon } from '../../kit/Badge';
import { Text } from '../../kit/Text';
import { BUCKET_TONES } from '../../kit/tones';
import { Link } from '../../route/Link';
import { useRoute } from '../../route/navigation';
import { subjectRoute, withFilter } from '../../route/route';
import { ThreatSources } from '../../threat/ThreatSources';
import { toRows } from '../parts/desk';
import { formatShare } from '../parts/words';
import { ContextBars } from './ContextBars';
import figuresStyles from '../../kit/Figures.module.css';
import styles from './Summary.module.css';
import { ProjectFindings } from '../project/ProjectFindings';

const CONTEXTS_SHOWN = 4;

function BucketTile({ view, bucket }: { view: AlertsView; bucket: Bucket }): ReactNode {
  const { tab, query } = useRoute();
  const count = view.stats.buckets[bucket];
  const was = view.whatIf?.baseline[bucket] ?? count;
  const dismissed = count - view.openBuckets[bucket];
  const chosen = tab === '' && query.filters.bucket?.join() === bucket;
  return (
    <li>
      <Link
        to={toRows(chosen ? withFilter(query, 'bucket', []) : rowsWhere({ bucket: [bucket] }))}
        aria-current={chosen || undefined}
      >
        <span className={clsx(styles.tileLabel, 'muted small')}>
          <ToneIcon tone={BUCKET_TONES[bucket]} /> {BUCKET_LABELS[bucket]}
        </span>{' '}
        <span className={figuresStyles.statValue} data-part="stat-value">
          {formatCount(count)}
        </span>{' '}
        {was !== count && (
          <span className="toned small" data-tone="accent">
            was {formatCount(was)}{' '}
          </span>
        )}
        {dismissed > 0 && <span className="muted small">{formatCount(dismissed)} dismissed</span>}
      </Link>
    </li>
  );
}

function Provenance({ view }: { view: AlertsView }): ReactNode {
  const { producers, accountingText, noise, stats, threat, card, skillId } = view;
  const scored = stats.alerts_total > 0;
  return (
    <>
      <p>
        <Text>{`${producers.join(', ')}, ${accountingText}.`}</Text>{' '}
        {noise.deferred > 0 && (
          <>
            <strong>{formatShare(noise.fraction)}</strong> can wait in every context.{' '}
          </>
        )}
        {skillId !== null && <Link to={subjectRoute(skillId)}>Open the skill</Link>}
      </p>
      {view.project && (
        <p>
          Project: <ProjectFindings project={view.project} />
        </p>
      )}
      {scored && (
        <p className="muted">
          {view.stated ? (
            <Text>{`Shown as k9 gave them (rubric ${view.rubricVersion}). A what-if uses Riskdeck’s own.`}</Text>
          ) : (
            <>
              Scored by Riskdeck’s own rubric, not by k9’s service.{' '}
              <ThreatSources threat={threat} role={card.role} />
            </>
          )}
        </p>
      )}
    </>
  );
}

interface SummaryProps {
  readonly view: AlertsView;
  /** Notices of the evidence that is missing. */
  readonly children: ReactNode;
}

/** The counts and where they come from, between the verdict and the list. */
export function Summary({ view, children }: SummaryProps): ReactNode {
  const { contexts, list } = view;
  if (list.total === 0)
    return (
      <>
        <Provenance view={view} />
        {children}
      </>
    );
  const idleGlobs = view.globs.filter(({ alerts }) => alerts === 0).length;
  const hidden = contexts.length - CONTEXTS_SHOWN;
  return (
    <section className={styles.alertsSummary} aria-label="Summary">
      <ul className={styles.bucketTiles} aria-label="Verdicts per bucket">
        {BUCKETS.map((bucket) => (
          <BucketTile key={bucket} view={view} bucket={bucket} />
        ))}
      </ul>
      <div className={clsx(styles.summaryContexts, 'small')}>
        <ContextBars contexts={contexts.slice(0, CONTEXTS_SHOWN)} />
        {hidden > 0 && (
          <Link className="muted" to={{ tab: 'contexts', row: null }}>
            {counted(hidden, 'more context')}
          </Link>
        )}
        {idleGlobs > 0 && (
          <p className={styles.tileLabel}>
            <ToneIcon tone="caution" />
            <Link to={{ tab: 'contexts', row: null }}>
              {counted(idleGlobs, 'context path')} matched no alert
            </Link>
          </p>
        )}
        {view.card.fromScanner && view.riskContext === null && (
          <p className="muted">
            <Link to={{ tab: 'contexts', row: null }}>Define contexts</Link>, or drop a
            risk-context.yaml.
          </p>
        )}
      </div>
      <div className={clsx(styles.summaryProvenance, 'small')}>
        <Provenance view={view} />
      </div>
      <div className={clsx(styles.summaryGaps, 'small')}>{children}</div>
    </section>
  );
}
