import { File, FileQuestionMark, Folder } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { counted } from '../../engine/protocol/text';
import { useShown } from '../kit/ShowMore';
import type { Tab } from '../kit/Tabs';
import { Text } from '../kit/Text';
import { Link } from '../route/Link';
import { useRoute } from '../route/navigation';
import { SourceFile } from './SourceFile';
import { treeLines } from './tree';
import type { ScannedView } from './view';
import styles from './SourceBrowser.module.css';

const STEP = 200;

function FileTree({ files, open }: { files: ScannedView['files']; open: string }): ReactNode {
  const large = files.length > STEP;
  const lines = useMemo(
    () => treeLines(large ? files.filter(({ hasText }) => hasText) : files),
    [files, large],
  );
  const [shown, more] = useShown(lines.length, STEP, STEP);
  const unkept = files.filter((file) => file.unkept).length;
  // An earlier release kept only the files that a finding cites.
  const lost = files.some(
    (file) =>
      !file.hasText &&
      !file.unkept &&
      /\.(?:md|py|js|sh)$/.test(file.path) &&
      file.status === 'inspected',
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
      {more}
      {unkept > 0 && (
        <p className="muted small">
          The text of {counted(unkept, 'file')} was scanned but not kept, for lack of room. Coverage
          names {unkept === 1 ? 'it' : 'them'}.
        </p>
      )}
      {lost && <p className="muted small">Add the package again to read its other files.</p>}
    </nav>
  );
}

function SourceBrowser({ view }: { view: ScannedView }): ReactNode {
  const { file } = useRoute();
  const readable = view.files.filter(({ hasText }) => hasText);
  const open =
    readable.find(({ path }) => path === file) ??
    readable.find(({ findings }) => findings > 0) ??
    readable.find(({ path }) => /^(?:skill|readme)\.md$/i.test(path)) ??
    readable[0];
  if (open === undefined) return null;
  return (
    <div className={styles.sourceBrowser}>
      <FileTree files={view.files} open={open.path} />
      <SourceFile subjectId={view.card.id} path={open.path} />
    </div>
  );
}

export function sourceTab(view: ScannedView): Tab | false {
  const hasText = view.files.some((file) => file.hasText);
  return hasText && { key: 'source', label: 'Source', content: <SourceBrowser view={view} /> };
}
