import { clsx } from 'clsx';
import { FolderOpen, Lock, Upload } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import type { PageSummary } from '../../worker/api';
import { Page } from '../page/Page';
import { browse, openSample } from '../intake/add';
import { Problems } from '../intake/Problems';
import { Button } from '../kit/Button';
import { Command } from '../kit/Command';
import { Notice } from '../kit/Notice';
import { Disclosure } from '../kit/Section';
import { openDialog } from '../state/dialogs';
import { KIND_ORDER, KINDS } from '../kinds/table';
import styles from './EmptyPage.module.css';

const INVITATIONS = KIND_ORDER.flatMap((kind) => {
  const { many, icon, invitation } = KINDS[kind];
  return invitation ? { title: many, icon, ...invitation } : [];
});

export function EmptyPage({ summary }: { summary: PageSummary }): ReactNode {
  const { problems, threat, attachments } = summary;
  const waiting = [threat.kev, threat.epss, ...attachments].flatMap((file) => file?.source ?? []);
  return (
    <Page>
      <div className={clsx(styles.welcome, 'stack loose')}>
        <header className="stack">
          <h1>Know what your agents may run</h1>
          <p className="muted">
            Drop a skill, a plugin, an MCP server or a project’s dependency alerts. Riskdeck judges
            it, and shows what to do first and why.
          </p>
        </header>
        <Problems problems={problems} />
        {waiting.length > 0 && (
          <Notice title="Ready for your next file:">{waiting.join(', ')}</Notice>
        )}
        <section className={styles.dropZone} aria-labelledby="drop-title">
          <Upload />
          <h2 id="drop-title">Drop files or folders anywhere</h2>
          <p className="muted">
            Or{' '}
            <button
              type="button"
              className={styles.textButton}
              onClick={() => openDialog({ name: 'paste' })}
            >
              paste a report
            </button>
            . Each file is recognised by its content.
          </p>
          <div className="cluster">
            <Button variant="primary" large onClick={() => browse('files')}>
              Choose files
            </Button>
            <Button large icon={FolderOpen} onClick={() => browse('folder')}>
              Choose a folder
            </Button>
            <Button large onClick={openSample}>
              Open the sample
            </Button>
          </div>
          <p className={clsx(styles.privacy, 'muted small')}>
            <Lock /> Your files stay in this browser. Nothing is uploaded, and nothing in them is
            run.
          </p>
        </section>
        <ul className={styles.inputKinds}>
          {INVITATIONS.map(({ title, icon: Icon, question, accepts }) => (
            <li key={title} className="stack tight">
              <h2 className="cluster">
                <Icon className="muted" /> {title}
              </h2>
              <p>{question}</p>
              <p className="muted">{accepts}</p>
            </li>
          ))}
        </ul>
        <Disclosure summary="Commands that make a report or a tool list">
          {INVITATIONS.map(({ title, commandMakes, command, MoreCommands }) => (
            <div key={title} className="stack tight">
              <p className="muted">{commandMakes}</p>
              <Command label={`the command for ${title}`}>{command}</Command>
              <Suspense>{MoreCommands && <MoreCommands />}</Suspense>
            </div>
          ))}
        </Disclosure>
      </div>
    </Page>
  );
}
