import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { counted } from '../../engine/protocol/text';
import { download } from '../client/download';
import { useAnswer } from '../client/queries';
import { Button } from '../kit/Button';
import { useAskBeforeLeaving } from '../page/useAskBeforeLeaving';

/** Appears once the reader of a share has recorded something. */
export function ReplyButton(): ReactNode {
  const records = useAnswer('replySize') ?? 0;
  const [sent, setSent] = useState(0);
  const isUnsent = records > 0 && records !== sent;
  useAskBeforeLeaving(isUnsent);
  if (records === 0) return null;
  function reply(): void {
    setSent(records);
    const note = `The reply holds ${counted(records, 'record')}. Send it to whoever shared this.`;
    download(async (engine) => ({ ...(await engine.downloadReply()), note }));
  }
  return (
    <Button icon={Send} variant={isUnsent ? 'primary' : undefined} onClick={reply}>
      <span data-part="button-label">Download reply</span>
    </Button>
  );
}
