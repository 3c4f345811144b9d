import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ACCEPTED } from '../../engine/protocol/decisions';
import { PARTITION_KEYS, PARTITIONS, TILE_KEYS, TILES } from '../../engine/protocol/servers';
import { formatCount, joinWithAnd } from '../../engine/protocol/text';
import {
  CAPABILITY_LABELS,
  INPUT_LABELS,
  type ServerInput,
  TOOL_CAPABILITIES,
} from '../../engine/protocol/tools';
import type { ServerView } from '../../engine/subjects/server/view';
import { VerdictBadge } from '../kit/Badge';
import { Meter } from '../kit/Figures';
import { Section } from '../kit/Section';
import type { Tone } from '../kit/tones';
import { sentenceCase } from '../kit/words';
import figuresStyles from '../kit/Figures.module.css';
import sectionStyles from '../kit/Section.module.css';
import styles from './ServerScore.module.css';

const LEVEL_TONES = {
  low: 'neutral',
  medium: 'caution',
  high: 'high',
  critical: 'danger',
} as const;

interface Bar {
  readonly label: string;
  readonly score: number;
  readonly benchmark?: number;
}

function Bars({ label, bars }: { label: string; bars: readonly Bar[] }): ReactNode {
  return (
    <table className={clsx(styles.scoreBars, 'small')}>
      <caption className="muted">{label}</caption>
      <tbody>
        {bars.map(({ label: name, score, benchmark }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td title={benchmark ? `Illustrative benchmark: ${benchmark}` : undefined}>
              <Meter share={score / 100} marks={benchmark ? [benchmark / 100] : []} />
            </td>
            <td className="numeric">{score}</td>
          </tr>
        ))}
      </tbody>
      {bars.some(({ benchmark }) => benchmark) && (
        <tfoot>
          <tr>
            <td colSpan={3}>Marks show an illustrative benchmark</td>
          </tr>
        </tfoot>
      )}
    </table>
  );
}

function Headline(props: { value: string; unit?: string; tone: Tone; word: string }): ReactNode {
  return (
    <p className="cluster">
      <span className={figuresStyles.statValue} data-part="stat-value">
        {props.value} {props.unit && <span className={figuresStyles.statUnit}>{props.unit}</span>}
      </span>
      <VerdictBadge tone={props.tone}>{props.word}</VerdictBadge>
    </p>
  );
}

/** Stands where a report has its risk v2, which only MCTS computes. */
function Abilities({
  view: { tools },
  read,
}: {
  view: ServerView;
  read: readonly ServerInput[];
}): ReactNode {
  const abilities = TOOL_CAPABILITIES.map((key) => ({
    key,
    count: tools.filter(({ capabilities }) => capabilities.includes(key)).length,
  })).filter(({ count }) => count > 0);
  return (
    <Section level={2} title="Tools" hint="Not in the score">
      <div>
        <p
          className={clsx(figuresStyles.statValue, tools.length === 0 && 'muted')}
          data-part="stat-value"
        >
          {tools.length > 0 ? formatCount(tools.length) : 'Unknown'}
        </p>
        <p className="muted small">From {joinWithAnd(read.map((input) => INPUT_LABELS[input]))}</p>
      </div>
      <ul className={clsx(styles.abilities, 'small')} aria-label="How many tools can do what">
        {abilities.map(({ key, count }) => (
          <li key={key}>
            {CAPABILITY_LABELS[key]} <span className="numeric">{formatCount(count)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function ServerScore({ view }: { view: ServerView }): ReactNode {
  const { score, score_breakdown: breakdown, score_v2: v2, ...assessment } = view.assessment;
  const { posture, tiles, inconclusive } = assessment;
  const isClean = inconclusive === null && view.card.verdict !== ACCEPTED;
  return (
    <div className={clsx(sectionStyles.card, styles.serverScore)}>
      <Section level={2} title="Score" hint="Higher is better">
        <div>
          <Headline
            value={String(score.overall)}
            unit="/100"
            tone={inconclusive === null ? view.card.tone : 'unknown'}
            word={view.card.verdict}
          />
          <p className="muted small">
            {isClean ? `Risk posture: ${posture.toLowerCase()}` : 'Not a clean result'}
          </p>
        </div>
        <Bars
          label="By area; 100 is best"
          bars={[
            ...PARTITION_KEYS.map((key) => ({
              label: PARTITIONS[key].label,
              score: breakdown[key],
            })),
            { label: 'Composite', score: breakdown.composite },
          ]}
        />
      </Section>
      {view.scan ? (
        <Abilities view={view} read={view.scan.read} />
      ) : (
        <Section level={2} title="Risk v2" hint="Lower is better">
          <div>
            {v2 ? (
              <Headline
                value={formatCount(v2.absolute_risk)}
                tone={LEVEL_TONES[v2.risk_level]}
                word={sentenceCase(v2.risk_level)}
              />
            ) : (
              <p className={clsx(figuresStyles.statValue, 'muted')} data-part="stat-value">
                None
              </p>
            )}
            <p className="muted small">
              {v2 === null && 'The report has no score v2'}
              {v2?.risk_range
                ? `Range ${v2.risk_range.map(formatCount).join(' to ')}`
                : v2 && 'No upper limit'}
            </p>
          </div>
          <Bars
            label="By threat; 100 is best"
            bars={TILE_KEYS.map((key) => ({ ...TILES[key], score: tiles[key] }))}
          />
        </Section>
      )}
    </div>
  );
}
