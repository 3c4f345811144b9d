import type { ReactNode } from 'react';
import { rowsWhere } from '../../engine/protocol/query';
import { counted, formatCount } from '../../engine/protocol/text';
import type { Rescan } from '../../engine/protocol/views/subject';
import { Notice } from '../kit/Notice';
import { Disclosure } from '../kit/Section';
import { Table } from '../kit/Table';
import { Text } from '../kit/Text';
import { formatDay, sentenceCase } from '../kit/words';
import { Link } from '../route/Link';

function RowsLink(props: { facet: string; value: string; children: string }): ReactNode {
  const query = rowsWhere({ [props.facet]: [props.value] });
  return <Link to={{ tab: '', row: null, query }}>{props.children}</Link>;
}

interface RescanProps {
  readonly rescan: Rescan | null;
  /** How many decisions have reopened. */
  readonly reopened: number;
  /** The score's movement, as a sentence. */
  readonly children?: ReactNode;
}

/** What has changed since the scan before, and which decisions no longer hold. */
export function RescanPanel({ rescan, reopened, children }: RescanProps): ReactNode {
  const changes = (count: number, value: string): ReactNode =>
    count === 0 ? (
      `0 ${value}`
    ) : (
      <RowsLink facet="change" value={value}>{`${formatCount(count)} ${value}`}</RowsLink>
    );
  return (
    <>
      {reopened > 0 && (
        <Notice tone="danger" title={`${counted(reopened, 'decision')} reopened.`}>
          A decision reopens when it expires or its evidence worsens.{' '}
          <RowsLink facet="decision" value="reopened">
            Show the rows
          </RowsLink>
        </Notice>
      )}
      {rescan && (
        <Notice title={`Since the scan added on ${formatDay(rescan.addedOn)}:`}>
          {changes(rescan.added, 'new')}, {changes(rescan.changed, 'changed')},{' '}
          {formatCount(rescan.goneCount)} gone. {children}
          {rescan.goneCount > 0 && (
            <Disclosure summary="What is gone">
              <Table
                label="Gone since the scan before"
                rows={rescan.gone}
                step={10}
                columns={[
                  { header: 'Title', cell: ({ title }) => <Text>{title}</Text> },
                  { header: 'Was', cell: ({ was }) => sentenceCase(was) },
                ]}
              />
            </Disclosure>
          )}
        </Notice>
      )}
    </>
  );
}
