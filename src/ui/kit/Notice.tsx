import { clsx } from 'clsx';
import { Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { ToneIcon } from './Badge';
import { asText } from './Text';
import type { Tone } from './tones';
import styles from './Notice.module.css';

interface NoticeProps {
  readonly tone?: Tone;
  readonly title?: ReactNode;
  readonly actions?: ReactNode;
  /** Set for a failure that follows the user's action, so that it is read out. */
  readonly role?: 'alert' | 'status';
  readonly children?: ReactNode;
}

export function Notice(props: NoticeProps): ReactNode {
  const { tone = 'neutral', title, actions, role, children } = props;
  return (
    <div className={styles.notice} data-part="notice" data-tone={tone} role={role}>
      {tone === 'neutral' ? <Info className="muted" /> : <ToneIcon tone={tone} />}
      <div className={styles.noticeBody}>
        <div className={styles.noticeText}>
          {title && <strong>{title} </strong>}
          {asText(children)}
        </div>
        {actions && <div className={clsx(styles.noticeActions, 'cluster')}>{actions}</div>}
      </div>
    </div>
  );
}

/** Why the user's action failed; nothing if it did not. */
export function Failure({
  title,
  message,
}: {
  title?: string;
  message?: string | null;
}): ReactNode {
  if (message == null) return null;
  return (
    <Notice tone="danger" role="alert" title={title}>
      {message}
    </Notice>
  );
}

interface EmptyStateProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, actions, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.emptyState} data-part="empty-state">
      <Icon />
      <strong>{title}</strong>
      {children && <p className="muted">{asText(children)}</p>}
      {actions && <div className="cluster">{actions}</div>}
    </div>
  );
}

/** It fades in late, so that a quick answer shows no flash. */
export function Loading(): ReactNode {
  return (
    <div
      className={clsx(styles.emptyState, styles.loading, 'muted')}
      data-part="empty-state"
      role="status"
    >
      Loading…
    </div>
  );
}
