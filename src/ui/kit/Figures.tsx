import type { ReactNode } from 'react';
import type { Tone } from './tones';
import './Figures.css';

interface StatProps {
  readonly label: ReactNode;
  readonly value: ReactNode;
  /** Follows the value in small type: "/ 100". */
  readonly unit?: string;
  readonly hint?: ReactNode;
}

export function Stat({ label, value, unit, hint }: StatProps): ReactNode {
  return (
    <div className="stat">
      <span className="muted small">{label}</span>
      <span className="stat-value">
        {value}
        {unit && <span className="stat-unit"> {unit}</span>}
      </span>
      {hint && <span className="muted small">{hint}</span>}
    </div>
  );
}

/** A bar for a number that is written beside it. `share` and `marks` run from 0 to 1. */
export function Meter(props: { share: number; tone?: Tone; marks?: readonly number[] }): ReactNode {
  const percent = (share: number): string => `${Math.min(1, Math.max(0, share)) * 100}%`;
  return (
    <span className="meter" data-tone={props.tone ?? 'neutral'} aria-hidden>
      <span className="meter-fill" style={{ width: percent(props.share) }} />
      {props.marks?.map((mark) => (
        <span key={mark} className="meter-mark" style={{ left: percent(mark) }} />
      ))}
    </span>
  );
}

/** Labelled values. One that is null, undefined, false or empty is left out. */
export function Facts({ items }: { items: readonly (readonly [string, ReactNode])[] }): ReactNode {
  return (
    <dl className="facts">
      {items
        .filter(([, value]) => value != null && value !== false && value !== '')
        .map(([label, value], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
