import {
  CircleCheck,
  CircleMinus,
  CircleQuestionMark,
  FlaskConical,
  OctagonAlert,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { BUCKET_LABELS, type Bucket } from '../../engine/protocol/alerts';
import { severityRank, type Severity } from '../../engine/protocol/severity';
import { asText } from './Text';
import { BUCKET_TONES, SEVERITY_TONES, type Tone } from './tones';
import { sentenceCase } from './words';
import styles from './Badge.module.css';

const ICONS: Readonly<Record<Tone, LucideIcon>> = {
  danger: OctagonAlert,
  high: TriangleAlert,
  caution: TriangleAlert,
  unknown: CircleQuestionMark,
  ok: CircleCheck,
  neutral: CircleMinus,
  accent: FlaskConical,
};

/** Each verdict has a shape of its own, so that colour is never the only cue. */
export function ToneIcon({ tone }: { tone: Tone }): ReactNode {
  const Icon = ICONS[tone];
  return <Icon className="toned" data-tone={tone} />;
}

export function VerdictBadge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={styles.badge} data-part="badge" data-tone={tone}>
      <ToneIcon tone={tone} />
      {asText(children)}
    </span>
  );
}

export function BucketBadge({ bucket }: { bucket: Bucket }): ReactNode {
  return <VerdictBadge tone={BUCKET_TONES[bucket]}>{BUCKET_LABELS[bucket]}</VerdictBadge>;
}

export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  return (
    <span className={styles.badge} data-part="badge" data-tone={SEVERITY_TONES[severity]}>
      <svg className={styles.severityBars} viewBox="0 0 12 12" aria-hidden>
        {[1, 2, 3, 4].map((bar) => (
          <path
            key={bar}
            d={`M${bar * 3 - 1.5} 11v-${bar * 2.5}`}
            opacity={bar <= severityRank(severity) ? 1 : 0.25}
          />
        ))}
      </svg>
      {sentenceCase(severity)}
    </span>
  );
}

/** A quiet label that is not a verdict. */
export function Tag(props: { tone?: Tone; title?: string; children: ReactNode }): ReactNode {
  return (
    <span
      className={styles.tag}
      data-part="tag"
      data-tone={props.tone ?? 'neutral'}
      title={props.title}
    >
      {props.children}
    </span>
  );
}
