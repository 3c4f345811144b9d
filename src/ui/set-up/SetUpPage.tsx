import type { ReactNode } from 'react';
import { counted, formatCount } from '../../engine/protocol/text';
import type { SetUpView } from '../../engine/protocol/views/set-up';
import { useAnswer } from '../client/queries';
import { Button } from '../kit/Button';
import { CheckField } from '../kit/Fields';
import { Loading, Notice } from '../kit/Notice';
import { Card, Disclosure } from '../kit/Section';
import { Table } from '../kit/Table';
import { plainText, Text } from '../kit/Text';
import { toggled } from '../kit/toggled';
import { Page, PageHeader } from '../page/Page';
import { navigate, useRoute } from '../route/navigation';
import { withFilter } from '../route/route';
import { Paths } from './Paths';
import styles from './SetUpPage.module.css';

const TITLE = 'Agent set-up';
/** Keeps an empty choice in the address, where no choice at all means everything. */
const NOTHING = 'none';
const NAMED = 4;
const FOLDED_FROM = 13;

function Outcome({ view, actions }: { view: SetUpView; actions: ReactNode }): ReactNode {
  const { paths, openPaths, toSwitchOff, gaps } = view;
  if (openPaths > 0) {
    const names = toSwitchOff.slice(0, NAMED).map(({ name }) => name);
    const more = toSwitchOff.length - names.length;
    return (
      <Notice
        tone="danger"
        role="status"
        title={`${counted(openPaths, 'open path')}${openPaths < paths ? ` of ${formatCount(paths)}` : ''}.`}
        actions={actions}
      >
        Text that a stranger wrote could lead the agent to read private data and send it out. The
        fewest tools to switch off: <Text className="anywhere">{names.join(', ')}</Text>
        {more > 0 && ` and ${formatCount(more)} more`}.
      </Notice>
    );
  }
  const title = paths > 0 ? `${counted(paths, 'path')} closed, none open.` : 'No open path.';
  return (
    <Notice tone={gaps.length > 0 ? 'unknown' : 'ok'} role="status" title={title} actions={actions}>
      {gaps.length > 0 && 'That holds only for the tools that are known. '}
      The agent’s built-in tools, such as its shell, are not counted.
    </Notice>
  );
}

export function SetUpPage(): ReactNode {
  const { query } = useRoute();
  const { with: chosen = null, off = [] } = query.filters;
  const view = useAnswer('setUp', chosen, off);
  const set = (facet: string, values: readonly string[]): void =>
    navigate({ query: withFilter(query, facet, values) }, 'replace');
  if (!view) {
    return (
      <Page title={TITLE}>
        <Loading />
      </Page>
    );
  }
  const { candidates, toSwitchOff, collisions, gaps } = view;
  const chosenIds = chosen ?? candidates.map(({ id }) => id);
  const choices = (
    <div className={styles.choices}>
      {candidates.map(({ id, name }) => (
        <CheckField
          key={id}
          label={plainText(name, 60)}
          checked={chosenIds.includes(id)}
          onChange={(on) => set('with', toggled(toggled(chosenIds, id, on), NOTHING, true))}
        />
      ))}
    </div>
  );
  const actions = (
    <>
      {toSwitchOff.length > 0 && (
        <Button onClick={() => set('off', [...off, ...toSwitchOff.map(({ id }) => id)])}>
          Try without {counted(toSwitchOff.length, 'tool')}
        </Button>
      )}
      {off.length > 0 && <Button onClick={() => set('off', [])}>Switch all on</Button>}
    </>
  );
  const chosenCount = formatCount(candidates.filter((one) => one.chosen).length);
  return (
    <Page title={TITLE}>
      <PageHeader
        title={TITLE}
        about="What one agent’s servers and plugins can do together. This is advice, and changes no grade."
      />
      <Card
        title="Installed together"
        actions={
          <Button variant="ghost" onClick={() => set('with', [NOTHING])}>
            Choose none
          </Button>
        }
      >
        {candidates.length < FOLDED_FROM ? (
          choices
        ) : (
          <Disclosure summary={`${chosenCount} of ${formatCount(candidates.length)} chosen`}>
            {choices}
          </Disclosure>
        )}
      </Card>
      <Outcome view={view} actions={actions} />
      <Card title="Paths" hint="Untick a tool to see what switching it off would do">
        <Paths view={view} off={off} onSwitch={(id, on) => set('off', toggled(off, id, !on))} />
      </Card>
      {collisions.length > 0 && (
        <Card title="Colliding tool names" hint="The agent may call one in place of the other">
          <Table
            label="Colliding tool names"
            rows={collisions}
            step={10}
            columns={[
              { header: 'Tool', cell: ({ name }) => name, className: 'mono anywhere' },
              { header: 'Offered by', cell: ({ owners }) => owners.join(', ') },
            ]}
          />
        </Card>
      )}
      {gaps.length > 0 && (
        <Card title="Not known" hint="Add a server’s tool list to bring its tools in">
          <Table
            label="Not known"
            rows={gaps}
            step={5}
            columns={[{ header: 'What may open more paths', cell: (gap) => gap }]}
          />
        </Card>
      )}
    </Page>
  );
}
