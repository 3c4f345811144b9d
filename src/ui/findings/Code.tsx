import { clsx } from 'clsx';
import { useQuery } from '@tanstack/react-query';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { plainText } from '../kit/Text';
import type { Tone } from '../kit/tones';
import styles from './Code.module.css';

const DEEPEST_INDENT = 12;

interface CodeProps {
  /** The file that the lines come from; its extension decides the colouring. */
  readonly path?: string;
  readonly lines: readonly string[];
  /** The number of `lines[0]`; null leaves the numbers out. */
  readonly firstLine: number | null;
  /** The tone in which a line is highlighted, if it is. */
  readonly markOf?: (line: number) => Tone | undefined;
  /** Shown under a line. */
  readonly noteFor?: (line: number) => ReactNode;
}

/** Lines wrap, so that padding cannot push a payload out of sight. */
export function Code({ path = '', lines, firstLine, markOf, noteFor }: CodeProps): ReactNode {
  const colour = useQuery({
    queryKey: ['syntax'],
    queryFn: async () => (await import('./syntax')).colourLines,
    staleTime: 'static',
    gcTime: Infinity,
  }).data;
  const shown = useMemo(() => lines.map((text) => plainText(squeezed(text))), [lines]);
  const coloured = useMemo(() => colour?.(path, shown), [colour, path, shown]);
  return (
    <div className={clsx(styles.code, 'mono')}>
      {shown.map((text, index) => {
        const line = (firstLine ?? 1) + index;
        const tone = markOf?.(line);
        const Content = tone ? 'mark' : 'span';
        return (
          <div
            key={line}
            className={styles.codeLine}
            data-part="code-line"
            data-line={line}
            data-tone={tone}
          >
            {firstLine !== null && <span className={styles.codeNumber}>{line}</span>}
            <Content className={styles.codeText} data-part="code-text" style={hangingIndent(text)}>
              {coloured?.[index]?.map(({ kind, value }, place) => (
                <span key={place} data-syntax={kind}>
                  {value}
                </span>
              )) ?? text}
            </Content>
            {noteFor?.(line)}
          </div>
        );
      })}
    </div>
  );
}

/** A wrapped line carries on under its own start, so that it does not read as a new statement. */
function hangingIndent(text: string): CSSProperties {
  const depth = Math.min(text.search(/[^ ]|$/), DEEPEST_INDENT) + 2;
  return { marginLeft: `${depth}ch`, textIndent: `-${depth}ch` };
}

function squeezed(text: string): string {
  return text.replace(/\r$/, '').replace(/[ \t]{120,}/g, (run) => `⟨${run.length} blanks⟩`);
}
