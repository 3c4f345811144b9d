import type { ReactNode } from 'react';
import type { Excerpt } from '../../engine/workspace/views/rows';
import { Text } from '../kit/Text';
import './Code.css';

interface CodeProps {
  readonly lines: readonly string[];
  /** The number of `lines[0]`; null leaves the numbers out. */
  readonly firstLine: number | null;
  readonly isMarked?: (line: number) => boolean;
  /** Shown under a line. */
  readonly noteFor?: (line: number) => ReactNode;
}

/** Lines wrap, so that padding cannot push a payload out of sight. */
export function Code({ lines, firstLine, isMarked, noteFor }: CodeProps): ReactNode {
  return (
    <div className="code mono">
      {lines.map((text, index) => {
        const line = (firstLine ?? 1) + index;
        const Content = isMarked?.(line) ? 'mark' : 'span';
        return (
          <div key={line} className="code-line" data-line={line}>
            {firstLine !== null && <span className="code-number">{line}</span>}
            <Content className="code-text">
              <Text>{squeezed(text)}</Text>
            </Content>
            {noteFor?.(line)}
          </div>
        );
      })}
    </div>
  );
}

function squeezed(text: string): string {
  return text.replace(/\r$/, '').replace(/[ \t]{120,}/g, (run) => `⟨${run.length} blanks⟩`);
}

export function placeOf({ file, line }: Pick<Excerpt, 'file' | 'line'>): string {
  return line === null ? file : `${file}:${line}`;
}
