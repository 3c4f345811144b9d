import type { ReactNode } from 'react';
import { asText } from './Text';
import type { Tone } from './tones';
import styles from './Figures.module.css';

interface StatProps {
  readonly label: ReactNode;
  readonly value: ReactNode;
  /** Follows the value in small type: "/ 100". */
  readonly unit?: string;
  readonly hint?: ReactNode;
}

export function Stat({ label, value, unit, hint }: StatProps): ReactNode {
  return (
    <div className={styles.stat} data-part="stat">
      <span className="muted small">{label}</span>
      <span className={styles.statValue} data-part="stat-value">
        {value}
        {unit && <span className={styles.statUnit}> {unit}</span>}
      </span>
      {hint && <span className="muted small">{hint}</span>}
    </div>
  );
}

/** A bar for a number that is written beside it. `share` and `marks` run from 0 to 1. */
export function Meter(props: { share: number; tone?: Tone; marks?: readonly number[] }): ReactNode {
  const percent = (share: number): string => `${Math.min(1, Math.max(0, share)) * 100}%`;
  return (
    <span
      className={styles.meter}
      data-part="meter"
      data-tone={props.tone ?? 'neutral'}
      aria-hidden
    >
      <span
        className={styles.meterFill}
        data-part="meter-fill"
        style={{ width: percent(props.share) }}
      />
      {props.marks?.map((mark) => (
        <span key={mark} className={styles.meterMark} style={{ left: percent(mark) }} />
      ))}
    </span>
  );
}

/** Labelled values. One that is null, undefined, false or empty is left out. */
export function Facts({ items }: { items: readonly (readonly [string, ReactNode])[] }): ReactNode {
  return (
    <dl className={styles.facts} data-part="facts">
      {items
        .filter(([, value]) => value != null && value !== false && value !== '')
        .map(([label, value], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{asText(value)}</dd>
          </div>
        ))}
    </dl>
  );
}
