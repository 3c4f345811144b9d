import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount } from '../../../engine/protocol/text';
import type { AlertsView } from '../../../engine/subjects/alerts/bindings/views';
import { runCommand } from '../../client/changes';
import { IconButton } from '../../kit/Button';
import { Section } from '../../kit/Section';
import { Table } from '../../kit/Table';
import { plainText, Text } from '../../kit/Text';
import { Link } from '../../route/Link';
import { keepFocusNear, toRows } from '../parts/desk';

export function Overrides({ view: { card, overrides } }: { view: AlertsView }): ReactNode {
  return (
    <Section
      level={2}
      title="Overrides"
      hint="They overrule the contexts and the report; a later one wins"
    >
      <Table
        label="Overrides"
        rows={overrides}
        columns={[
          {
            header: 'Change',
            cell: ({ change, note }) => (
              <div className="stack tight">
                <Text className="row-title anywhere">{change}</Text>
                {note && <Text className="muted small anywhere">{note}</Text>}
              </div>
            ),
          },
          { header: 'Made for', cell: ({ scope }) => scope, className: 'anywhere' },
          {
            header: 'Verdicts',
            numeric: true,
            cell: ({ verdicts, query }) =>
              verdicts > 0 ? (
                <Link to={toRows(query)}>{formatCount(verdicts)}</Link>
              ) : (
                <span className="muted">None</span>
              ),
          },
          {
            header: 'Remove',
            numeric: true,
            cell: ({ index, change, scope }) => (
              <IconButton
                icon={Trash2}
                label={plainText(`Remove ${change} (${scope})`, 160)}
                onClick={({ currentTarget }) => {
                  keepFocusNear(currentTarget);
                  void runCommand({ type: 'removeOverride', subjectId: card.id, index });
                }}
              />
            ),
          },
        ]}
      />
    </Section>
  );
}
