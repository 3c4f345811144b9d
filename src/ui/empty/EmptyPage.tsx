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

export function EmptyPage({ summary }: { summary: PageSummary }): ReactNode {
  const { problems, threat, attachments } = summary;
  const waiting = [threat.kev, threat.epss, ...attachments].flatMap((file) => file?.source ?? []);
  return (
    <Page>
      <div className={clsx(styles.welcome, 'stack loose')}>
        <header className="stack">
          <h1>Know what your agents may run</h1>
          <p className="muted">
            Drop a skill, a plugin, an MCP server, a scanner’s report or dependency alerts. Riskdeck
            scores it, checks any stated score, and shows what to do first and why.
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
          {KIND_ORDER.map((kind) => {
            const { many, icon: Icon, invitation } = KINDS[kind];
            if (!invitation) return null;
            const { title = many, question, accepts, command, MoreCommands } = invitation;
            return (
              <li key={kind}>
                <Icon className="muted" />
                <div>
                  <h2>{title}</h2>
                  <p className="muted">{question}</p>
                </div>
                <div className="stack tight">
                  <p className="muted">{accepts}</p>
                  <Command label={`the command for ${many}`}>{command}</Command>
                  {MoreCommands && (
                    <Disclosure summary="Commands for other scanners">
                      <Suspense>
                        <MoreCommands />
                      </Suspense>
                    </Disclosure>
                  )}
                </div>
              </li>
            );
          })}
        </ul>
      </div>
    </Page>
  );
}
