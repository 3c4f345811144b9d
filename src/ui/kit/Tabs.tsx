import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { formatCount } from '../../engine/protocol/text';
import { Link } from '../route/Link';
import { useRoute } from '../route/navigation';
import styles from './Tabs.module.css';

export interface Tab {
  /** The route's `tab`. The first tab's key is empty. */
  readonly key: string;
  readonly label: string;
  readonly count?: number;
  readonly content: ReactNode;
}

/** The URL owns the open tab, so each tab is a link. An unknown key opens the first. */
export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): ReactNode {
  const route = useRoute();
  const open = tabs.find(({ key }) => key === route.tab) ?? tabs[0];
  return (
    <div className={styles.tabs}>
      <nav className={styles.tabList} data-part="tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <Link
            key={tab.key}
            to={{ tab: tab.key, row: null, file: null, line: null }}
            aria-current={tab === open ? 'page' : undefined}
          >
            {tab.label}{' '}
            {tab.count !== undefined && (
              <span className={styles.tabCount}>{formatCount(tab.count)}</span>
            )}
          </Link>
        ))}
      </nav>
      <div key={open?.key} className={clsx(styles.tabPanel, 'stack')} data-part="tab-panel">
        {open?.content}
      </div>
    </div>
  );
}
