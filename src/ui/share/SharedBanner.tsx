import type { ReactNode } from 'react';
import { formatDay } from '../../engine/protocol/days';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { leaveShare } from './gate';
import { STANDALONE } from '../client/startup';
import styles from './SharedBanner.module.css';

export default function SharedBanner({ createdOn }: { createdOn: string }): ReactNode {
  const actions = !STANDALONE && (
    <>
      <Button onClick={() => void leaveShare(true)}>Keep in my workspace</Button>
      <Button variant="ghost" onClick={() => void leaveShare(false)}>
        Leave
      </Button>
    </>
  );
  return (
    <section className={styles.sharedBanner} data-part="shared-banner" aria-label="Shared view">
      <Notice title={`Shared view of ${formatDay(createdOn)}.`} actions={actions}>
        The scores were worked out again in this browser. Changes made here are not saved, but you
        can send your decisions back.
      </Notice>
    </section>
  );
}
