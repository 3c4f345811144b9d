import { useState, type ReactNode } from 'react';
import { counted, visibleLine } from '../../engine/protocol/text';
import {
  type AbilityChange,
  abilityLabel,
  type FileChange,
  MOVEMENT_LABELS,
} from '../../engine/protocol/views/changes';
import { Tag } from '../kit/Badge';
import { Disclosure } from '../kit/Section';
import { ShowMore } from '../kit/Table';
import { Text } from '../kit/Text';
import styles from './Changes.module.css';

const ABILITIES_AT_FIRST = 8;
const FILES_AT_FIRST = 5;
const LINES_AT_FIRST = 40;
const CHARACTERS_AT_FIRST = 2000;

/** The first few items, and a button for ten times as many. */
function Some<Item>(props: {
  items: readonly Item[];
  first: number;
  children: (shown: readonly Item[]) => ReactNode;
}): ReactNode {
  const [count, setCount] = useState(props.first);
  return (
    <>
      {props.children(props.items.slice(0, count))}
      <ShowMore left={props.items.length - count} onClick={() => setCount(count * 10)} />
    </>
  );
}

/** A long line is never cut silently, since the change may be at its end. */
function LongText({ text }: { text: string }): ReactNode {
  const [length, setLength] = useState(CHARACTERS_AT_FIRST);
  const visible = visibleLine(text);
  return (
    <>
      {visible.slice(0, length)}
      <ShowMore left={visible.length - length} onClick={() => setLength(length * 10)} />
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
        {file && <Text className="muted small">{file + (line ? `:${line}` : '')}</Text>}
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
  if (abilities.length === 0) return null;
  return (
    <Some items={abilities} first={ABILITIES_AT_FIRST}>
      {(shown) => (
        <ul className={styles.abilities} aria-label="Changes in what it can do">
          {shown.map((ability, index) => (
            <Ability key={index} ability={ability} />
          ))}
        </ul>
      )}
    </Some>
  );
}

function Lines({ file: { path, hunks } }: { file: FileChange }): ReactNode {
  const lines = hunks.flatMap((hunk) =>
    hunk.map((line, index) => ({ ...line, isFirst: index === 0 })),
  );
  return (
    <Some items={lines} first={LINES_AT_FIRST}>
      {(shown) => (
        <div
          className={styles.lines}
          role="group"
          aria-label={`Changed lines of ${visibleLine(path)}`}
        >
          {shown.map(({ sign, line, text, isFirst }, index) => {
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
      )}
    </Some>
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
  if (files.length === 0) return null;
  const isLead = ({ path }: FileChange): boolean => path === leadPath;
  return (
    <div
      className={styles.files}
      role="group"
      aria-label={`${counted(files.length, 'file')} changed`}
    >
      <Some
        items={files.toSorted((a, b) => Number(isLead(b)) - Number(isLead(a)))}
        first={FILES_AT_FIRST}
      >
        {(shown) => shown.map((file) => <File key={file.path} file={file} isOpen={isLead(file)} />)}
      </Some>
    </div>
  );
}
