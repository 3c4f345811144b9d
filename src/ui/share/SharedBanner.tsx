import type { ReactNode } from 'react';
import { useSummary } from '../client/queries';
import { Button } from '../kit/Button';
import { Notice } from '../kit/Notice';
import { formatDay } from '../kit/words';
import { leaveShare } from './gate';
import { STANDALONE } from './startup';

export default function SharedBanner(): ReactNode {
  const shared = useSummary()?.shared;
  if (!shared) return null;
  const actions = !STANDALONE && (
    <>
      <Button onClick={() => void leaveShare(true)}>Keep in my workspace</Button>
      <Button variant="ghost" onClick={() => void leaveShare(false)}>
        Leave
      </Button>
    </>
  );
  return (
    <section aria-label="Shared view">
      <Notice title={`Shared view of ${formatDay(shared.createdOn)}.`} actions={actions}>
        The scores were worked out again in this browser. Changes made here are not saved.
      </Notice>
    </section>
  );
}
