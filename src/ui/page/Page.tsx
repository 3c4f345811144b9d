import { clsx } from 'clsx';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { isOverlayOpen } from '../keyboard/shortcuts';
import { plainText } from '../kit/Text';
import { useRoute } from '../route/navigation';
import { StorageNotice } from './StorageNotice';
import styles from './Page.module.css';

interface PageProps {
  /** For the browser's tab and history. */
  readonly title?: string;
  /** When this changes, the page starts again from its top, and takes the focus. */
  readonly identity?: string;
  readonly inert?: boolean;
  readonly children: ReactNode;
}

/** The main column. Its width is the container `page`. */
export function Page({ title, identity, inert, children }: PageProps): ReactNode {
  useEffect(() => {
    document.title = title ? `${plainText(title, 80)} · Riskdeck` : 'Riskdeck';
  }, [title]);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (!isOverlayOpen()) main.current?.focus({ preventScroll: true });
  }, [identity]);
  const route = useRoute();
  useEffect(() => {
    // The link that led here may have left the page.
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [route]);
  return (
    <main ref={main} className={styles.page} data-part="page" tabIndex={-1} inert={inert}>
      <div className={clsx(styles.pageContent, 'stack')} data-part="page-content">
        <StorageNotice />
        {children}
      </div>
    </main>
  );
}

/** The children are the page's tools. */
export function PageHeader(props: {
  title: string;
  about: string;
  className?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <header className={clsx(styles.pageHead, props.className)}>
      <div className="grow">
        <h1 className={styles.pageTitle}>{props.title}</h1>
        <p className="muted small">{props.about}</p>
      </div>
      {props.children}
    </header>
  );
}
