import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CapabilityKind, Inventory } from '../../engine/protocol/findings';
import { PlaceLink } from '../findings/PlaceLink';
import { EmptyState } from '../kit/Notice';
import { Card } from '../kit/Section';
import { Table } from '../kit/Table';
import { Text } from '../kit/Text';
import { Dependencies } from './Dependencies';
import type { ScannedView } from './view';
import { useRoute } from '../route/navigation';

const ABILITIES: Readonly<Record<CapabilityKind, string>> = {
  commands: 'Runs',
  hosts: 'Reaches',
  variables: 'Reads variable',
  writes: 'Writes',
  packages: 'Installs',
};
const ORDER = ['hosts', 'variables', 'writes', 'packages', 'commands'];

function Observed({ view, inventory }: { view: ScannedView; inventory: Inventory }): ReactNode {
  const { search } = useRoute().query;
  const rows = inventory.observed.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  return (
    <Card title="What it can do" hint="Seen in its code; never scored">
      {rows.length === 0 ? (
        <p className="muted">
          No command, host, variable, file write or package install was seen in its code.
        </p>
      ) : (
        <Table
          label="Observed capabilities"
          rows={rows}
          isSought={({ value }) => value === search}
          columns={[
            { header: 'Ability', cell: ({ kind }) => ABILITIES[kind] },
            { header: 'What', cell: ({ value }) => value, className: 'mono' },
            {
              header: 'First seen',
              cell: ({ location }) => (
                <span className="muted">
                  <PlaceLink view={view} place={location} />
                </span>
              ),
            },
          ]}
        />
      )}
    </Card>
  );
}

export function Capabilities({ view }: { view: ScannedView }): ReactNode {
  const { inventory, description } = view.facts;
  const { search } = useRoute().query;
  if (inventory === null) {
    return (
      <EmptyState icon={ScanSearch} title="A report holds no inventory">
        Drop the skill itself, as a folder or a zip, to see which commands it runs, which hosts it
        reaches and what it reads and writes.
      </EmptyState>
    );
  }
  return (
    <div className="columns">
      <Observed view={view} inventory={inventory} />
      <div className="stack">
        <Card title="What it declares" hint="In its manifest">
          {description ? <Text>{description}</Text> : <p className="muted">No description.</p>}
          {inventory.declared.length === 0 ? (
            <p className="muted">It declares no permissions.</p>
          ) : (
            <Table
              label="Declared tools and permissions"
              rows={inventory.declared}
              isSought={(name) => name === search}
              columns={[{ header: 'Tool or permission', cell: (name) => name, className: 'mono' }]}
            />
          )}
        </Card>
        <Dependencies view={view} />
      </div>
    </div>
  );
}
