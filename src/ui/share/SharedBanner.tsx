import { Reply } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted } from '../../engine/protocol/text';
import { download } from '../client/changes';
import { useEngineQuery } from '../client/queries';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { formatDay } from '../kit/words';
import { useAskBeforeLeaving } from '../page/useAskBeforeLeaving';
import { leaveShare } from './gate';
import { STANDALONE } from '../client/startup';
import styles from './SharedBanner.module.css';

export default function SharedBanner({ createdOn }: { createdOn: string }): ReactNode {
  const records = useEngineQuery(['reply'], (engine) => engine.replySize()) ?? 0;
  const [sent, setSent] = useState(0);
  const isUnsent = records > 0 && records !== sent;
  useAskBeforeLeaving(isUnsent);
  function reply(): void {
    setSent(records);
    download((engine) => engine.downloadReply());
  }
  const actions = (records > 0 || !STANDALONE) && (
    <>
      {records > 0 && (
        <Button icon={Reply} variant={isUnsent ? 'primary' : undefined} onClick={reply}>
          Download reply
        </Button>
      )}
      {!STANDALONE && (
        <>
          <Button onClick={() => void leaveShare(true)}>Keep in my workspace</Button>
          <Button variant="ghost" onClick={() => void leaveShare(false)}>
            Leave
          </Button>
        </>
      )}
    </>
  );
  return (
    <section className={styles.sharedBanner} data-part="shared-banner" aria-label="Shared view">
      <Notice title={`Shared view of ${formatDay(createdOn)}.`} actions={actions}>
        {records > 0
          ? `You have made ${counted(records, 'record')}. Nothing is saved here, so send the reply back.`
          : 'The scores were worked out again in this browser. Changes made here are not saved, but you can send decisions back.'}
      </Notice>
    </section>
  );
}
