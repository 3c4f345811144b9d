import { CircleQuestionMark } from 'lucide-react';
import type { ReactNode } from 'react';
import { ALL_ROWS } from '../../engine/protocol/query';
import type { ServerView } from '../../engine/subjects/server/view';
import { placeOf } from '../findings/Code';
import { Tag } from '../kit/Badge';
import { EmptyState } from '../kit/Notice';
import { Card } from '../kit/Section';
import { Table } from '../kit/Table';
import { Text } from '../kit/Text';
import { sentenceCase } from '../kit/words';
import { Link } from '../route/Link';
import styles from './Tools.module.css';

export function Tools({ facts: { tools, paths } }: { facts: ServerView['facts'] }): ReactNode {
  if (tools.length === 0) {
    return (
      <EmptyState icon={CircleQuestionMark} title="The report lists no tools">
        What the server lets an agent do is unknown. Check that the scan was pointed at its code.
      </EmptyState>
    );
  }
  return (
    <>
      {paths.length > 0 && (
        <Card title="Attack paths" hint="Tools that an agent could be led to chain">
          <Table
            label="Attack paths"
            rows={paths}
            step={5}
            columns={[
              {
                header: 'Path',
                cell: ({ nodes }) => <Text className="mono">{nodes.join(' → ')}</Text>,
              },
              { header: 'Hops', numeric: true, cell: (path) => path.hop_count },
            ]}
          />
        </Card>
      )}
      <Table
        label="Tools"
        rows={tools}
        columns={[
          {
            header: 'Tool',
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
            header: 'Description and capabilities',
            cell: ({ description, capabilities, source_file: file, source_line: line }) => (
              <div className="stack tight anywhere">
                <Text>{description}</Text>
                <span className="cluster">
                  {capabilities.map((capability) => (
                    <Tag key={capability}>
                      <Text>{sentenceCase(capability)}</Text>
                    </Tag>
                  ))}
                  {file && <Text className="mono muted">{placeOf({ file, line })}</Text>}
                </span>
              </div>
            ),
          },
        ]}
      />
    </>
  );
}
