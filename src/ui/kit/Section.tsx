import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import styles from './Section.module.css';
import { asText } from './Text';

interface SectionProps {
  readonly title: ReactNode;
  /** Beside the title: say here which way a scale is better. */
  readonly hint?: ReactNode;
  readonly actions?: ReactNode;
  readonly level?: 2 | 3;
  readonly className?: string;
  readonly children: ReactNode;
}

/** A titled part of a panel or a dialog, with no border. */
export function Section(props: SectionProps): ReactNode {
  const { title, hint, actions, level = 3, className, children } = props;
  const Heading = level === 2 ? 'h2' : 'h3';
  const id = useId();
  return (
    <section className={clsx(styles.section, className)} aria-labelledby={id}>
      <div className={styles.sectionHead}>
        <Heading id={id}>{asText(title)}</Heading>
        {hint && <span className="muted small">{asText(hint)}</span>}
        {actions && <div className={clsx(styles.sectionActions, 'cluster')}>{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** A titled, bordered part of a page. */
export function Card({ className, ...rest }: SectionProps): ReactNode {
  return <Section level={2} className={clsx(styles.card, className)} {...rest} />;
}

/** Its content is rendered only while it is open. */
export function Disclosure(props: {
  summary: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  const [open, setOpen] = useState(props.startsOpen ?? false);
  return (
    <details
      className={styles.disclosure}
      data-part="disclosure"
      open={props.startsOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <ChevronRight />
        {props.summary}
      </summary>
      {open && <div className="stack">{props.children}</div>}
    </details>
  );
}
