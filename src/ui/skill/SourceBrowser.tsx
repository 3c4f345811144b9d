import { File, FileQuestionMark, Folder } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { counted } from '../../engine/protocol/text';
import { ShowMore } from '../kit/Table';
import { Text } from '../kit/Text';
import { Link } from '../route/Link';
import { useRoute } from '../route/navigation';
import { SourceFile } from './SourceFile';
import { treeLines } from './tree';
import type { ScannedView } from './view';
import styles from './SourceBrowser.module.css';

const STEP = 200;

function FileTree({ files, open }: { files: ScannedView['files']; open: string }): ReactNode {
  const [shown, setShown] = useState(STEP);
  const large = files.length > STEP;
  const lines = useMemo(
    () => treeLines(large ? files.filter(({ hasText }) => hasText) : files),
    [files, large],
  );
  return (
    <nav className={styles.fileTree} aria-label="Files">
      <ul>
        {lines.slice(0, shown).map(({ name, depth, file }, index) => {
          const Icon = file ? (file.status === 'not_inspected' ? FileQuestionMark : File) : Folder;
          const style = { paddingLeft: 8 + depth * 14 };
          const label = (
            <>
              <Icon className="muted" />
              <Text className="grow truncate">{name}</Text>
            </>
          );
          return (
            <li key={index}>
              {file?.hasText ? (
                <Link
                  style={style}
                  to={{ file: file.path, line: null }}
                  aria-current={file.path === open || undefined}
                >
                  {label}
                  {file.findings > 0 && (
                    <span className="muted small">{counted(file.findings, 'finding')}</span>
                  )}
                </Link>
              ) : (
                <span style={style} className="muted">
                  {label}
                </span>
              )}
            </li>
          );
        })}
      </ul>
      <ShowMore left={lines.length - shown} onClick={() => setShown(shown + STEP)} />
      {files.some(({ hasText }) => !hasText) && (
        <p className="muted small">
          Only files with a finding keep their text.{large && ' Coverage lists the others.'}
        </p>
      )}
    </nav>
  );
}

export function SourceBrowser({ view }: { view: ScannedView }): ReactNode {
  const { file } = useRoute();
  const readable = view.files.filter(({ hasText }) => hasText);
  const open = readable.find(({ path }) => path === file) ?? readable[0];
  if (open === undefined) return null;
  return (
    <div className={styles.sourceBrowser}>
      <FileTree files={view.files} open={open.path} />
      <SourceFile subjectId={view.card.id} path={open.path} />
    </div>
  );
}
