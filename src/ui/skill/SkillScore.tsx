import type { ReactNode } from 'react';
import type { SkillView } from '../../engine/workspace/views/subject';
import { SeverityBadge } from '../kit/Badge';
import { Meter, Stat } from '../kit/Figures';
import { Card } from '../kit/Section';
import { Text } from '../kit/Text';
import { sentenceCase } from '../kit/words';
import './SkillScore.css';

/** Where Caution and Do not install begin. */
export const BAND_MARKS = [0.2, 0.5];

export function SkillScore({ view }: { view: SkillView }): ReactNode {
  const { risk, sum, published, worstSeverity, integrity, inconclusive, unscanned } =
    view.assessment;
  const { origin } = view.facts;
  const stated = origin.producer === 'skillspector' ? origin.stated?.score : undefined;
  const disputed = integrity.status === 'mismatch' && stated !== undefined && stated !== risk.score;
  return (
    <Card title="Risk score" hint="0 to 100; lower is better">
      <div className="skill-stats">
        <Stat
          label={disputed ? 'Recomputed' : 'Score'}
          value={unscanned ? 'None' : risk.score}
          unit={unscanned ? undefined : inconclusive === null ? '/100' : '/100, inconclusive'}
        />
        {disputed && <Stat label="Stated" value={<s className="muted">{stated}</s>} />}
        {published && (
          <Stat
            label="Published formula"
            value={published.score}
            unit={sentenceCase(published.recommendation)}
          />
        )}
        <Stat
          label="Worst finding"
          value={worstSeverity ? <SeverityBadge severity={worstSeverity} /> : 'None'}
        />
      </div>
      <div className="stack tight">
        <Meter share={risk.score / 100} tone={view.card.tone} marks={BAND_MARKS} />
        <p className="skill-bands muted">
          <span>0 Safe</span> <span>21 Caution</span> <span>51 Do not install</span>
        </p>
      </div>
      <table className="sum small" aria-label="The sum, term by term">
        <tbody>
          {sum.terms.map(({ label, value }, index) => (
            <tr key={index}>
              <th scope="row">
                <Text>{label}</Text>
              </th>
              <td>{value}</td>
            </tr>
          ))}
          {sum.terms.length === 0 && (
            <tr>
              <th scope="row">No finding adds points</th>
              <td>+0</td>
            </tr>
          )}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{sum.formula}</th>
            <td>= {sum.result.score}</td>
          </tr>
        </tfoot>
      </table>
    </Card>
  );
}
