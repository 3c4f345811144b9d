import type { ReactNode } from 'react';
import type { Excerpt } from '../../engine/workspace/views/rows';
import { Text } from '../kit/Text';
import type { Tone } from '../kit/tones';
import './Code.css';

interface CodeProps {
  readonly lines: readonly string[];
  /** The number of `lines[0]`; null leaves the numbers out. */
  readonly firstLine: number | null;
  /** The tone in which a line is highlighted, if it is. */
  readonly markOf?: (line: number) => Tone | undefined;
  /** Shown under a line. */
  readonly noteFor?: (line: number) => ReactNode;
}

/** Lines wrap, so that padding cannot push a payload out of sight. */
export function Code({ lines, firstLine, markOf, noteFor }: CodeProps): ReactNode {
  return (
    <div className="code mono">
      {lines.map((text, index) => {
        const line = (firstLine ?? 1) + index;
        const tone = markOf?.(line);
        const Content = tone ? 'mark' : 'span';
        return (
          <div key={line} className="code-line" data-line={line} data-tone={tone}>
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
