import {
  ArchiveRestore,
  BookOpen,
  ClipboardPaste,
  Download,
  Ellipsis,
  FilePlus,
  FolderPlus,
  Keyboard,
  Plus,
  Redo2,
  Share2,
  Stamp,
  Trash2,
  Undo2,
  Upload,
  UserPen,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { PageSummary } from '../../worker/api';
import { redo, undo } from '../client/changes';
import { download } from '../client/download';
import { browse, openSample } from '../intake/add';
import { useShortcut } from '../keyboard/shortcuts';
import { Button, IconButton } from '../kit/Button';
import { ActionMenu } from '../kit/Menu';
import { plainText } from '../kit/Text';
import { STANDALONE } from '../client/startup';
import { ReplyButton } from '../share/ReplyButton';
import { openDialog } from '../state/dialogs';
import styles from './TopBar.module.css';

/** The part of the top bar that only a workspace in use needs. */
export function WorkspaceTools({ summary }: { summary: PageSummary }): ReactNode {
  const hasSample = summary.subjects.some(({ role }) => role === 'sample');
  const own = summary.shared === null;
  const canShare = summary.subjects.length > 0;
  const share = (): void => openDialog({ name: 'share' });
  useShortcut('undo', undo);
  useShortcut('redo', redo);
  useShortcut('share', share, canShare);

  return (
    <>
      <span className={styles.topRule} />
      <IconButton
        icon={Undo2}
        label="Undo"
        title={plainText(`Undo: ${summary.undo ?? ''}`)}
        aria-disabled={summary.undo === null}
        onClick={undo}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        title={plainText(`Redo: ${summary.redo ?? ''}`)}
        aria-disabled={summary.redo === null}
        onClick={redo}
      />
      <span className={styles.topRule} />
      {!own && <ReplyButton />}
      <Button icon={Share2} disabled={!canShare} onClick={share}>
        <span data-part="button-label">Share</span>
      </Button>
      {!STANDALONE && (
        <ActionMenu
          label="Add files"
          icon={Plus}
          variant={own ? 'primary' : undefined}
          className={styles.addFiles}
          items={[
            { label: 'Choose files…', icon: FilePlus, onAction: () => browse('files') },
            { label: 'Choose a folder…', icon: FolderPlus, onAction: () => browse('folder') },
            {
              label: 'Paste text…',
              icon: ClipboardPaste,
              onAction: () => openDialog({ name: 'paste' }),
            },
          ]}
        />
      )}
      <ActionMenu
        label="Workspace menu"
        icon={Ellipsis}
        iconOnly
        items={[
          {
            label: 'Export workspace',
            icon: Download,
            onAction: () => download((engine) => engine.downloadWorkspace()),
          },
          own &&
            summary.subjects.some(({ approval }) => approval?.ruling) && {
              label: 'Export lock file',
              icon: Stamp,
              onAction: () => download((engine) => engine.downloadLock()),
            },
          own && { label: 'Import workspace…', icon: Upload, onAction: () => browse('files') },
          summary.removed.length > 0 && {
            label: 'Removed subjects…',
            icon: ArchiveRestore,
            onAction: () => openDialog({ name: 'removed' }),
          },
          own && !hasSample && { label: 'Open the sample', icon: BookOpen, onAction: openSample },
          { label: 'Your name…', icon: UserPen, onAction: () => openDialog({ name: 'author' }) },
          {
            label: 'Keyboard shortcuts',
            icon: Keyboard,
            onAction: () => openDialog({ name: 'keys' }),
          },
          own && {
            label: 'Forget everything…',
            icon: Trash2,
            danger: true,
            onAction: () => openDialog({ name: 'forget' }),
          },
        ]}
      />
    </>
  );
}
