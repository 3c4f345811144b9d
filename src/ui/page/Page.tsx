import { clsx } from 'clsx';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { plainText } from '../kit/Text';
import { StorageNotice } from './StorageNotice';
import styles from './Page.module.css';

interface PageProps {
  /** For the browser's tab and history. */
  readonly title?: string;
  /** When this changes, the page starts again from its top. */
  readonly identity?: string;
  readonly inert?: boolean;
  readonly children: ReactNode;
}

/** The main column. Its width is the container `page`. */
export function Page({ title, identity, inert, children }: PageProps): ReactNode {
  useEffect(() => {
    document.title = title ? `${plainText(title, 80)} · Riskdeck` : 'Riskdeck';
  }, [title]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [identity]);
  return (
    <main className={styles.page} data-part="page" tabIndex={-1} inert={inert}>
      <div className={clsx(styles.pageContent, 'stack')} data-part="page-content">
        <StorageNotice />
        {children}
      </div>
    </main>
  );
}
