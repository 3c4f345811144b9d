import { CircleQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import { ALL_ROWS } from '../../engine/protocol/query';
import { CAPABILITY_LABELS, type Tool } from '../../engine/protocol/tools';
import type { ServerView } from '../../engine/subjects/server/view';
import { PlaceLink } from '../findings/PlaceLink';
import { Command } from '../kit/Command';
import { Tag } from '../kit/Badge';
import { EmptyState } from '../kit/Notice';
import { Card } from '../kit/Section';
import { Table } from '../kit/Table';
import { Text } from '../kit/Text';
import { Link } from '../route/Link';
import { INSPECTOR_COMMAND } from './kind';
import { useRoute } from '../route/navigation';
import styles from './Tools.module.css';

type Listed = Omit<Tool, 'capabilities'> & { readonly tags: readonly string[] };

function Listing({ view, rows }: { view: ServerView; rows: readonly Listed[] }): ReactNode {
  const { search } = useRoute().query;
  return (
    <Table
      label="Tools"
      isSought={({ name }) => name === search}
      rows={rows}
      columns={[
        {
          header: 'Name',
          cell: ({ name }) => (
            <Link
              className={styles.toolName}
              to={{ tab: '', query: { ...ALL_ROWS, search: name } }}
            >
              <Text className="mono">{name}</Text>
            </Link>
          ),
        },
        {
          header: 'What the model is told',
          cell: ({ description, tags, file, line }) => (
            <div className="stack tight anywhere">
              <Text>{description}</Text>
              <span className="cluster">
                {tags.map((tag) => (
                  <Tag key={tag}>{tag}</Tag>
                ))}
                {file && (
                  <span className="muted">
                    <PlaceLink view={view} place={{ file, line }} />
                  </span>
                )}
              </span>
            </div>
          ),
        },
      ]}
    />
  );
}

export function Tools({ view }: { view: ServerView }): ReactNode {
  const {
    tools,
    scan,
    facts: { paths },
  } = view;
  const rows = [
    ...tools.map((tool) => ({
      ...tool,
      tags: tool.capabilities.map((key) => CAPABILITY_LABELS[key]),
    })),
    ...(scan?.others ?? []).map((other) => ({ ...other, tags: [`A ${other.kind}, not a tool`] })),
  ];
  return (
    <>
      {paths.length > 0 && (
        <Card title="Attack paths" hint="Tools that an agent could be led to chain">
          <Table
            label="Attack paths"
            rows={paths}
            step={5}
            columns={[
              { header: 'Path', cell: ({ nodes }) => nodes.join(' → '), className: 'mono' },
              { header: 'Hops', numeric: true, cell: (path) => path.hop_count },
            ]}
          />
        </Card>
      )}
      {tools.length === 0 && (
        <EmptyState
          icon={CircleQuestionMark}
          title={scan ? 'Its tools are unknown' : 'The report lists no tools'}
        >
          {scan
            ? 'Save the server’s tool list under its name, with a command such as this one, and add it.'
            : 'What the server lets an agent do is unknown. Check that the scan was pointed at its code.'}
        </EmptyState>
      )}
      {scan && !scan.read.includes('tool_list') && tools.length === 0 && (
        <Command label="the command that saves a tool list">{INSPECTOR_COMMAND}</Command>
      )}
      {rows.length > 0 && <Listing view={view} rows={rows} />}
    </>
  );
}
