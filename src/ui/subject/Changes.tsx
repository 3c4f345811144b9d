import type { ReactNode } from 'react';
import { counted, fileAndLine, visibleLine } from '../../engine/protocol/text';
import {
  type AbilityChange,
  abilityLabel,
  type FileChange,
  MOVEMENT_LABELS,
} from '../../engine/protocol/views/changes';
import { Tag } from '../kit/Badge';
import { Disclosure } from '../kit/Section';
import { useShown } from '../kit/ShowMore';
import { Text } from '../kit/Text';
import styles from './Changes.module.css';

const ABILITIES_AT_FIRST = 8;
const FILES_AT_FIRST = 5;
const LINES_AT_FIRST = 40;
const CHARACTERS_AT_FIRST = 2000;

/** A long line is never cut silently, since the change may be at its end. */
function LongText({ text }: { text: string }): ReactNode {
  const visible = visibleLine(text);
  const [length, more] = useShown(visible.length, CHARACTERS_AT_FIRST);
  return (
    <>
      {visible.slice(0, length)}
      {more}
    </>
  );
}

function Ability({ ability }: { ability: AbilityChange }): ReactNode {
  const { change, name, before, after, file, line } = ability;
  const details = [
    ['Was', before],
    ['Now', after],
  ] as const;
  return (
    <li>
      <Tag tone={change === 'removed' ? 'neutral' : 'caution'}>{abilityLabel(ability)}</Tag>{' '}
      <div className="anywhere">
        <Text className="mono">{name}</Text>{' '}
        {file && <Text className="muted small">{fileAndLine(file, line)}</Text>}
        {details.map(
          ([label, text]) =>
            text && (
              <div key={label}>
                {change === 'changed' && <span className="muted">{label}: </span>}
                <LongText text={text} />
              </div>
            ),
        )}
      </div>
    </li>
  );
}

export function AbilityChanges({ abilities }: { abilities: readonly AbilityChange[] }): ReactNode {
  const [shown, more] = useShown(abilities.length, ABILITIES_AT_FIRST);
  if (abilities.length === 0) return null;
  return (
    <>
      <ul className={styles.abilities} aria-label="Changes in what it can do">
        {abilities.slice(0, shown).map((ability, index) => (
          <Ability key={index} ability={ability} />
        ))}
      </ul>
      {more}
    </>
  );
}

function Lines({ file: { path, hunks } }: { file: FileChange }): ReactNode {
  const lines = hunks.flatMap((hunk) =>
    hunk.map((line, index) => ({ ...line, isFirst: index === 0 })),
  );
  const [shown, more] = useShown(lines.length, LINES_AT_FIRST);
  return (
    <>
      <div
        className={styles.lines}
        role="group"
        aria-label={`Changed lines of ${visibleLine(path)}`}
      >
        {lines.slice(0, shown).map(({ sign, line, text, isFirst }, index) => {
          const Mark = sign === '+' ? 'ins' : sign === '-' ? 'del' : 'span';
          return (
            <div key={index} className={styles.line} data-sign={sign} data-first={isFirst}>
              <span className={styles.number}>{line}</span>
              <span className={styles.sign}>{sign}</span>
              <Mark className={styles.text}>
                <LongText text={text} />
              </Mark>
            </div>
          );
        })}
      </div>
      {more}
    </>
  );
}

function File({ file, isOpen }: { file: FileChange; isOpen: boolean }): ReactNode {
  const { path, change, hunks, note } = file;
  const count = (sign: string): number => hunks.flat().filter((line) => line.sign === sign).length;
  const title = (
    <span className="anywhere">
      {MOVEMENT_LABELS[change]} <Text className="mono">{path}</Text>{' '}
      <span className="muted small">{note ?? `+${count('+')} −${count('-')}`}</span>
    </span>
  );
  if (hunks.length === 0) return <p className={styles.lineless}>{title}</p>;
  return (
    <Disclosure summary={title} startsOpen={isOpen}>
      <Lines file={file} />
    </Disclosure>
  );
}

/** `leadPath` names the file to open at once. */
export function FileChanges(props: { files: readonly FileChange[]; leadPath?: string }): ReactNode {
  const { files, leadPath } = props;
  const [shown, more] = useShown(files.length, FILES_AT_FIRST);
  if (files.length === 0) return null;
  const isLead = ({ path }: FileChange): boolean => path === leadPath;
  const ordered = files.toSorted((a, b) => Number(isLead(b)) - Number(isLead(a)));
  return (
    <div
      className={styles.files}
      role="group"
      aria-label={`${counted(files.length, 'file')} changed`}
    >
      {ordered.slice(0, shown).map((file) => (
        <File key={file.path} file={file} isOpen={isLead(file)} />
      ))}
      {more}
    </div>
  );
}
