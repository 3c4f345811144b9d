import type { ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import type { SkillFile } from '../../engine/protocol/findings';
import { formatCount } from '../../engine/protocol/text';
import { PlaceLink } from '../findings/PlaceLink';
import { Tag, VerdictBadge } from '../kit/Badge';
import { Facts } from '../kit/Figures';
import { Card } from '../kit/Section';
import { Table } from '../kit/Table';
import { Text } from '../kit/Text';
import { formatBytes, sentenceCase } from '../kit/words';
import type { ScannedView } from './view';

/** The gaps first. */
const STATUSES: readonly SkillFile['status'][] = ['not_inspected', 'inspected', 'inert'];

function scannerOf({ origin }: ScannedView['facts']): string {
  if (origin.producer === 'skillspector') return `SkillSpector ${origin.version}`;
  return origin.producer === 'riskdeck' ? 'Riskdeck, by static analysis' : 'A list of findings';
}

function Files({ view }: { view: ScannedView }): ReactNode {
  if (view.files.length === 0) return <p className="muted">The report does not list the files.</p>;
  return (
    <Table
      label="Files"
      rows={STATUSES.flatMap((status) => view.files.filter((file) => file.status === status))}
      columns={[
        {
          header: 'File',
          cell: ({ path, executable, reason, unkept }) => (
            <>
              <PlaceLink view={view} place={{ file: path, line: null }} />{' '}
              {executable && <Tag>Executable</Tag>} {unkept && <Tag>Text not kept</Tag>}
              {reason && (
                <p className="muted small">
                  <Text>{reason}</Text>
                </p>
              )}
            </>
          ),
        },
        {
          header: 'Status',
          cell: ({ status }) =>
            status === 'not_inspected' ? (
              <VerdictBadge tone="unknown">Not inspected</VerdictBadge>
            ) : (
              <span className="muted">{sentenceCase(status)}</span>
            ),
        },
        { header: 'Size', numeric: true, cell: ({ bytes }) => formatBytes(bytes) },
      ]}
    />
  );
}

export function Coverage({ view }: { view: ScannedView }): ReactNode {
  const { files, facts, assessment } = view;
  const report = facts.origin.producer === 'skillspector' ? facts.origin : null;
  const tally = (status: SkillFile['status'], meaning = ''): string | false => {
    const { length } = files.filter((file) => file.status === status);
    return files.length > 0 && formatCount(length) + (length > 0 ? meaning : '');
  };
  return (
    <div className="columns">
      <Card title="Files">
        <Files view={view} />
      </Card>
      <Card title="The scan">
        <Facts
          items={[
            ['Scanned by', scannerOf(facts)],
            ['Scanned on', report?.scannedAt && formatDay(report.scannedAt)],
            ['Inspected', tally('inspected')],
            ['Inert', tally('inert', ', which can neither run nor instruct')],
            ['Not inspected', tally('not_inspected', ', so it cannot be called safe')],
            ['Incomplete', report?.incomplete],
            ['Score check', assessment.integrity.explanation],
          ]}
        />
      </Card>
    </div>
  );
}
