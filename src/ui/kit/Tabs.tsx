import type { ReactNode } from 'react';
import { formatCount } from '../../engine/protocol/text';
import { Link } from '../route/Link';
import { useRoute } from '../route/navigation';
import './Tabs.css';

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
    <div className="tabs">
      <nav className="tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <Link
            key={tab.key}
            to={{ tab: tab.key, row: null, file: null, line: null }}
            aria-current={tab === open ? 'page' : undefined}
          >
            {tab.label}{' '}
            {tab.count !== undefined && <span className="tab-count">{formatCount(tab.count)}</span>}
          </Link>
        ))}
      </nav>
      <div key={open?.key} className="tab-panel stack">
        {open?.content}
      </div>
    </div>
  );
}
