import { structuredPatch } from 'diff';
import type { DiffLine } from '../../protocol/views/changes';

const LINES_AROUND = 3;
/** The search takes time with the square of this. Past it, the whole file counts as rewritten. */
const MOST_EDITS = 2000;

/** The differences between two texts. */
export function hunksOf(was: string, is: string): DiffLine[][] {
  const patch =
    was !== '' &&
    is !== '' &&
    structuredPatch('', '', was, is, '', '', { context: LINES_AROUND, maxEditLength: MOST_EDITS });
  if (!patch) return [[...whole(was, '-'), ...whole(is, '+')]].filter(({ length }) => length > 0);
  return patch.hunks.map(({ oldStart, newStart, lines }) => {
    let [oldLine, newLine] = [oldStart, newStart];
    return lines.flatMap((written): DiffLine | [] => {
      const [sign, text] = [written[0], written.slice(1)];
      if (sign === '-') return { sign, line: oldLine++, text };
      if (sign === ' ') oldLine++;
      return sign === '+' || sign === ' ' ? { sign, line: newLine++, text } : [];
    });
  });
}

function whole(content: string, sign: DiffLine['sign']): DiffLine[] {
  const lines = content === '' ? [] : content.replace(/\n$/, '').split('\n');
  return lines.map((text, index) => ({ sign, line: index + 1, text }));
}
