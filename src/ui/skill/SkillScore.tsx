import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ACCEPTED } from '../../engine/protocol/decisions';
import { Sum } from '../findings/Sum';
import { SeverityBadge } from '../kit/Badge';
import { Meter, Stat } from '../kit/Figures';
import { Card } from '../kit/Section';
import { sentenceCase } from '../kit/words';
import type { PackageView } from './view';
import styles from './SkillScore.module.css';

/** Where Caution and Do not install begin. */
export const BAND_MARKS = [0.2, 0.5];

export function SkillScore({
  view,
  children,
}: {
  view: PackageView;
  children?: ReactNode;
}): ReactNode {
  const { risk, sum, published, worstSeverity, integrity, inconclusive, unscanned, unlisted } =
    view.assessment;
  const { origin } = view.facts;
  const stated = origin.producer === 'skillspector' ? origin.stated?.score : undefined;
  const disputed = integrity.status === 'mismatch' && stated !== undefined && stated !== risk.score;
  const isAccepted = view.card.verdict === ACCEPTED;
  const lowestBand = isAccepted ? ACCEPTED : inconclusive === null ? 'Safe' : 'Low';
  return (
    <Card title="Risk score" hint="0 to 100; lower is better">
      <div className={styles.skillStats}>
        <Stat
          label={disputed ? 'Recomputed' : 'Score'}
          value={unscanned ? 'None' : risk.score}
          unit={unscanned ? undefined : inconclusive === null ? '/100' : '/100, inconclusive'}
        />
        {disputed && <Stat label="Stated" value={<s className="muted">{stated}</s>} />}
        {published && (
          <Stat
            label="Published formula"
            value={<span className="muted">{published.score}</span>}
            unit={
              published.recommendation === 'SAFE'
                ? lowestBand
                : sentenceCase(published.recommendation)
            }
          />
        )}
        <Stat
          label="Worst finding"
          value={
            worstSeverity ? (
              <SeverityBadge severity={worstSeverity} />
            ) : unlisted ? (
              'Not listed'
            ) : (
              'None'
            )
          }
        />
      </div>
      <div className="stack tight">
        <Meter share={risk.score / 100} tone={view.card.tone} marks={BAND_MARKS} />
        <p className={clsx(styles.skillBands, 'muted')}>
          <span>0 {lowestBand}</span> <span>21 Caution</span> <span>51 Do not install</span>
        </p>
      </div>
      {!unscanned && !unlisted && (
        <Sum
          label="The sum, term by term"
          terms={
            sum.terms.length > 0 ? sum.terms : [{ label: 'No finding adds points', value: '+0' }]
          }
          total={{ label: sum.formula, value: `= ${sum.result.score}` }}
        />
      )}
      {published && published.score !== risk.score && (
        <p className="muted small">
          The verdict follows the report’s own formula. The published one gives every finding its
          full points.
        </p>
      )}
      {children}
    </Card>
  );
}
