import type { ReactNode } from 'react';
import { PIN_LABELS, UNREAD_LABELS } from '../../engine/protocol/plugin-words';
import type { MarketplaceView } from '../../engine/subjects/marketplace/kind';
import { VerdictBadge } from '../kit/Badge';
import { Table } from '../kit/Table';
import { type Tab, Tabs } from '../kit/Tabs';
import { SearchBox } from '../list/SearchBox';
import { PluginRanking } from '../plugin/PluginPage';
import { useRoute } from '../route/navigation';
import { gatesTab } from '../subject/Gates';
import { IntegrityNotice } from '../subject/IntegrityNotice';
import { SubjectHeader } from '../subject/SubjectHeader';
import { MARKETPLACE } from './kind';

function Plugins({ plugins }: Pick<MarketplaceView, 'plugins'>): ReactNode {
  const open = plugins.flatMap(({ id, ...plugin }) => (id === null ? [] : { id, ...plugin }));
  const absent = plugins.filter(({ id }) => id === null);
  return (
    <>
      {open.length > 0 && <PluginRanking cards={open} />}
      {absent.length > 0 && (
        <Table
          label="Plugins that were not shared"
          rows={absent}
          columns={[
            { header: 'Not shared', cell: ({ name }) => name },
            { header: 'Why', cell: ({ reason }) => reason, className: 'muted' },
            {
              header: 'Verdict',
              cell: ({ tone, verdict }) => <VerdictBadge tone={tone}>{verdict}</VerdictBadge>,
            },
          ]}
        />
      )}
    </>
  );
}

function Unread({ unread }: Pick<MarketplaceView, 'unread'>): ReactNode {
  const wanted = useRoute().query.search.trim().toLowerCase();
  return (
    <>
      <div className="cluster">
        <SearchBox label="Search entries" />
        <span className="grow muted small">
          Nothing is fetched. To judge an entry, download it and add its folder.
        </span>
      </div>
      <Table
        label="Entries that were not read"
        rows={unread.filter(({ name, address }) =>
          `${name} ${address}`.toLowerCase().includes(wanted),
        )}
        columns={[
          { header: 'Entry', cell: ({ name }) => name },
          { header: 'Source', cell: ({ address }) => address, className: 'mono muted' },
          {
            header: 'Status',
            cell: ({ status, pin }) =>
              status === 'elsewhere' ? PIN_LABELS[pin] : UNREAD_LABELS[status],
          },
        ]}
      />
    </>
  );
}

function Outside({ outside }: Pick<MarketplaceView, 'outside'>): ReactNode {
  return (
    <>
      <p className="muted small">Installing a plugin copies none of these files.</p>
      <Table
        label="Files outside every plugin"
        rows={outside}
        columns={[
          { header: 'File', cell: ({ path }) => path, className: 'mono' },
          {
            header: 'Status',
            cell: ({ inSkill }) => (
              <span className="muted">{inSkill ? 'Scanned with its skill' : 'Not scanned'}</span>
            ),
          },
        ]}
      />
    </>
  );
}

export function MarketplacePage({ view }: { view: MarketplaceView }): ReactNode {
  const { card, plugins, unread, outside, gates } = view;
  const tabs: Tab[] = [
    {
      key: 'plugins',
      label: 'Plugins',
      count: plugins.length,
      content: <Plugins plugins={plugins} />,
    },
    { key: 'unread', label: 'Not read', count: unread.length, content: <Unread unread={unread} /> },
    {
      key: 'outside',
      label: 'Outside every plugin',
      count: outside.length,
      content: <Outside outside={outside} />,
    },
  ];
  return (
    <>
      <SubjectHeader kindLabel={MARKETPLACE.one} integrity={view.integrity} view={view} />
      <IntegrityNotice card={card} standing={view} />
      <Tabs tabs={[...tabs.filter(({ count }) => count !== 0), gatesTab(gates)]} />
    </>
  );
}
