import { getOrCreate } from '../../base/collections';
import { remember } from '../../base/remember';
import { isSameFile } from '../../base/reported-paths';
import type { Location } from '../../protocol/findings';
import { aroundMatches } from '../../protocol/long-lines';
import { truncate } from '../../protocol/text';
import type { Excerpt } from '../../protocol/views/rows';

const LINES_AROUND = 3;
const LINES_SHOWN = 20;
const LINE_LENGTH = 2000;

export interface SourceFile {
  readonly path: string;
  readonly text?: string;
}

const found = remember(
  (files: readonly SourceFile[]) =>
    new Map(files.map((file): [string, SourceFile | null] => [file.path, file])),
);

/** MCTS mixes absolute and relative paths, so one may be the tail of the other. */
export function findSource(files: readonly SourceFile[], path: string): SourceFile | null {
  return getOrCreate(found(files), path, () => {
    const matches = files.filter((file) => isSameFile(file.path, path));
    return matches.length === 1 ? (matches[0] ?? null) : null;
  });
}

const linesOf = remember((file: SourceFile) => file.text?.split(/\r?\n/));

export function sourceLines(files: readonly SourceFile[], path: string): string[] | undefined {
  const file = findSource(files, path);
  return file ? linesOf(file) : undefined;
}

export function excerptAt(files: readonly SourceFile[], location: Location): Excerpt {
  const { file, line, endLine = line, snippet } = location;
  const source = sourceLines(files, file);
  const inSource = line !== null && source !== undefined && line <= source.length;
  const firstLine = inSource ? Math.max(1, line - LINES_AROUND) : (line ?? 1);
  const lines = inSource
    ? source.slice(firstLine - 1, (endLine ?? line) + LINES_AROUND)
    : (snippet?.split(/\r?\n/) ?? []);
  // Padding is how text gets pushed out of view, so it is counted and not cut off with the rest.
  const shown = lines.slice(0, LINES_SHOWN).map((text, index) =>
    truncate(
      aroundMatches(text, snippet && firstLine + index === line ? [snippet] : []).replace(
        /\s{80,}/g,
        (gap) => ` ⟨${gap.length} spaces⟩ `,
      ),
      LINE_LENGTH,
    ),
  );
  return { file, line, endLine, firstLine, lines: shown };
}
