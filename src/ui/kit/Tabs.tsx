import { clsx } from 'clsx';
import { useEffect, useRef, type ReactNode } from 'react';
import { formatCount } from '../../engine/protocol/text';
import { Link } from '../route/Link';
import { useRoutePart } from '../route/navigation';
import styles from './Tabs.module.css';

// With less of it in sight than this, opening a tab would seem to do nothing.
const LEAST_SHOWN_PX = 280;

export interface Tab {
  /** The route's `tab`. The first tab's key is empty. */
  readonly key: string;
  readonly label: string;
  readonly count?: number;
  readonly content: ReactNode;
}

/** The URL owns the open tab, so each tab is a link. An unknown key opens the first. */
export function Tabs(props: { tabs: readonly (Tab | false | null)[] }): ReactNode {
  const tabs = props.tabs.flatMap((tab) => tab || []);
  const wanted = useRoutePart('tab');
  const open = tabs.find(({ key }) => key === wanted) ?? tabs[0];
  const list = useRef<HTMLElement>(null);
  const key = open?.key;
  useEffect(() => {
    const current = list.current?.querySelector('[aria-current]');
    if (!key || !current) return;
    const { left, bottom } = current.getBoundingClientRect();
    list.current?.scrollBy(left - innerWidth / 3, 0);
    if (bottom > innerHeight - LEAST_SHOWN_PX) scrollBy(0, bottom - innerHeight / 3);
  }, [key]);
  return (
    <div className={styles.tabs}>
      <nav ref={list} className={styles.tabList} data-part="tab-list" aria-label="Sections">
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
      <div key={key} className={clsx(styles.tabPanel, 'stack')} data-part="tab-panel">
        {open?.content}
      </div>
    </div>
  );
}
