import { clsx } from 'clsx';
import { Globe, Unlink, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../kit/Button';
import { Loading } from '../kit/Notice';
import { Text } from '../kit/Text';
import { leaveShare, type Gate } from './gate';
import { STANDALONE } from '../client/startup';
import styles from './GateScreen.module.css';

export default function GateScreen({ gate }: { gate: Gate }): ReactNode {
  const leave = (): void => void leaveShare(false);
  if (gate.phase === 'asking') {
    const { host } = new URL(gate.url);
    return (
      <Panel icon={Globe} title="Open a shared view from another site?">
        <code className={styles.gateAddress}>
          <Text>{gate.url}</Text>
        </code>
        <p className="muted">
          Riskdeck would download this file, so {host} would learn your network address. Nothing of
          your workspace is sent or changed.
        </p>
        <div className="cluster">
          <Button variant="primary" onClick={gate.agree}>
            Fetch and open
          </Button>
          <Button onClick={leave}>Cancel</Button>
        </div>
      </Panel>
    );
  }
  if (gate.phase === 'failed') {
    return (
      <Panel icon={Unlink} title="This shared view could not be opened">
        <p role="alert">
          <Text>{gate.message}</Text>
        </p>
        {!STANDALONE && (
          <>
            <p className="muted">Your own workspace is untouched.</p>
            <div className="cluster">
              <Button onClick={leave}>Go to my workspace</Button>
            </div>
          </>
        )}
      </Panel>
    );
  }
  return (
    <main className={styles.gate}>
      <Loading />
    </main>
  );
}

function Panel(props: { icon: LucideIcon; title: string; children: ReactNode }): ReactNode {
  const { icon: Icon, title, children } = props;
  return (
    <main className={styles.gate}>
      <div className={clsx(styles.gatePanel, 'stack')}>
        <Icon className="muted" />
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
