import type { ReactNode } from 'react';
import { COMPONENT_LABELS } from '../../engine/protocol/plugin-words';
import type { PluginView } from '../../engine/subjects/plugin/view';
import { PlaceLink } from '../findings/PlaceLink';
import { Card } from '../kit/Section';
import { Table } from '../kit/Table';
import { Text } from '../kit/Text';
import styles from './PluginPage.module.css';

/** The plugin's own folder goes without saying. */
const OWN_FOLDER = /\$\{(?:\w{0,20}PLUGIN_ROOT|extensionPath)\}/g;

export function Startups({ view }: { view: PluginView }): ReactNode {
  const rows = view.components.filter(({ when }) => when !== undefined);
  return (
    <Card className={styles.startups} title="What runs by itself">
      {rows.length === 0 ? (
        <p className="muted">No hook, server, monitor or install script was found.</p>
      ) : (
        <Table
          label="What runs by itself"
          rows={rows}
          step={3}
          columns={[
            {
              header: 'When',
              cell: ({ when = '', kind, name }) => (
                <div className={styles.startup}>
                  <Text>{when}</Text>
                  <p className="muted small">
                    {COMPONENT_LABELS[kind]} {kind !== 'inline_command' && <Text>{name}</Text>}
                  </p>
                </div>
              ),
            },
            {
              header: 'What',
              cell: ({ runs, file, line }) => (
                <div className={styles.startup}>
                  {runs && <Text className="clamped mono">{runs.replace(OWN_FOLDER, '.')}</Text>}
                  <p className="muted small">
                    <PlaceLink view={view} place={{ file, line }} />
                  </p>
                </div>
              ),
            },
          ]}
        />
      )}
    </Card>
  );
}
