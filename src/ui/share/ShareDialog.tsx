import { useState, type ReactNode } from 'react';
import type { PageSummary, ShareRequest } from '../../worker/api';
import { useAnswer } from '../client/queries';
import { inListOrder } from '../kinds/table';
import { Dialog } from '../kit/Dialog';
import { useRoute } from '../route/navigation';
import { formatRoute } from '../route/route';
import { closeDialog } from '../state/dialogs';
import { withMembers } from '../subject/removal';
import { Outgoing } from './Outgoing';
import { ExportWays, ShareWays } from './Ways';
import { SubjectChoice } from './SubjectChoice';
import { usePreview } from './usePreview';
import styles from './ShareDialog.module.css';

export function ShareDialog({ subjects }: Pick<PageSummary, 'subjects'>): ReactNode {
  const route = useRoute();
  const choices = useAnswer('exportChoices') ?? [];
  // Until the user chooses, it is the open subject with its members, or from the overview all of them.
  const [picked, setPicked] = useState<ReadonlySet<string> | null>(null);
  const open = subjects.find(({ id }) => id === route.subject);
  const family = new Set(open && withMembers([open.id], subjects));
  const chosen = subjects.filter(({ id }) => picked?.has(id) ?? (!open || family.has(id)));
  const listed = inListOrder(subjects).sort(
    (a, b) => Number(family.has(b.id)) - Number(family.has(a.id)),
  );

  const [withoutCode, setWithoutCode] = useState(false);

  const showsChosen = open === undefined || chosen.includes(open);
  const request: ShareRequest = {
    subjectIds: chosen.map(({ id }) => id),
    // Source files stay behind, so none can be open at the other end.
    view: showsChosen ? formatRoute({ ...route, file: null }).slice(1) : '',
    withoutCode,
    pageUrl: location.href.replace(/[?#].*/s, ''),
  };
  const preview = usePreview(request);

  return (
    <Dialog title="Share and export" size="large" onClose={closeDialog}>
      <div className={styles.shareColumns}>
        <div className="stack">
          <SubjectChoice subjects={listed} chosen={chosen} onChange={setPicked} />
          <Outgoing state={preview} withoutCode={withoutCode} onWithoutCode={setWithoutCode} />
        </div>
        <div className="stack">
          <ShareWays request={request} choices={choices} preview={preview} />
          <ExportWays request={request} choices={choices} chosen={chosen} />
        </div>
      </div>
    </Dialog>
  );
}
