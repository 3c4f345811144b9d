import type { ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import { rowsWhere } from '../../engine/protocol/query';
import { counted, formatCount } from '../../engine/protocol/text';
import type { Rescan } from '../../engine/protocol/views/subject';
import { Notice } from '../kit/Notice';
import { Disclosure } from '../kit/Section';
import { Table } from '../kit/Table';
import { sentenceCase } from '../kit/words';
import { Link } from '../route/Link';
import type { Changes } from '../../engine/protocol/views/changes';
import { AbilityChanges, FileChanges } from './Changes';

function RowsLink(props: { facet: string; value: string; children: string }): ReactNode {
  const query = rowsWhere({ [props.facet]: [props.value] });
  return <Link to={{ tab: '', row: null, query }}>{props.children}</Link>;
}

interface RescanProps {
  readonly rescan: Rescan | null;
  /** How many decisions have reopened. */
  readonly reopened: number;
  /** For a package: what it can newly do, and its files. */
  readonly changes?: Changes | null;
  /** This version is approved, so what it changed is folded away. */
  readonly isSettled?: boolean;
  /** The score's movement, as a sentence. */
  readonly children?: ReactNode;
}

function RowChanges({ rescan, children }: { rescan: Rescan; children: ReactNode }): ReactNode {
  const rows = (count: number, value: string): ReactNode =>
    count === 0 ? (
      `0 ${value}`
    ) : (
      <RowsLink facet="change" value={value}>{`${formatCount(count)} ${value}`}</RowsLink>
    );
  return (
    <>
      {rows(rescan.added, 'new')}, {rows(rescan.changed, 'changed')},{' '}
      {formatCount(rescan.goneCount)} gone. {children}
      {rescan.goneCount > 0 && (
        <Disclosure summary="What is gone">
          <Table
            label="Gone since the scan before"
            rows={rescan.gone}
            step={10}
            columns={[
              { header: 'Title', cell: ({ title }) => title },
              { header: 'Was', cell: ({ was }) => sentenceCase(was) },
            ]}
          />
        </Disclosure>
      )}
    </>
  );
}

function Differences({
  rescan,
  changes,
  isSettled,
  children,
}: Omit<RescanProps, 'reopened'>): ReactNode {
  const isLocked = changes?.against === 'lock';
  if (!rescan && !isLocked) return null;
  const title =
    rescan && !isLocked
      ? `Since the ${rescan.isApproved ? 'approved ' : ''}scan added on ${formatDay(rescan.addedOn)}:`
      : 'Since the version that the lock file approves:';
  const findings =
    rescan && !isLocked ? (
      <RowChanges rescan={rescan}>{children}</RowChanges>
    ) : (
      'the lock holds none to compare. Add the approved version, then this one again, to see them and the changed lines.'
    );
  const { abilities = [], files } = changes ?? {};
  if (abilities.length === 0 && !files?.length) return <Notice title={title}>{findings}</Notice>;

  const paths = files?.map(({ path }) => path) ?? [];
  const cited = abilities.map(({ file = '' }) => file).find((file) => paths.includes(file));
  const details = (
    <div>
      <AbilityChanges abilities={abilities} />
      <div>Findings: {findings}</div>
      <FileChanges files={files ?? []} leadPath={cited ?? paths[0]} />
    </div>
  );
  return (
    <Notice title={title}>
      {isSettled ? <Disclosure summary="What changed">{details}</Disclosure> : details}
    </Notice>
  );
}

/** What has changed since the approved or the last scan, and which decisions no longer hold. */
export function RescanPanel({ reopened, ...rest }: RescanProps): ReactNode {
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
      <Differences {...rest} />
    </>
  );
}
