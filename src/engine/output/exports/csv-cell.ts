import { oneLine } from '../../protocol/text';

/** Without it, Excel does not read the file as UTF-8. */
export const BYTE_ORDER_MARK = '\uFEFF';

const PLAIN = /^\w[\w .:/@+-]*$/;
// A spreadsheet set to semicolons starts a new cell after one, whatever the quotes say.
const FORMULA_START = /(?:^|;)(?=[ "]{0,64}[=+\-@＝＋－＠])/g;

function inert(line: string): string {
  return oneLine(line).replace(FORMULA_START, "$&'").replaceAll('"', '""');
}

export function cell(value: string | number | boolean | null | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  return value === '' || PLAIN.test(value) ? value : `"${inert(value)}"`;
}

/** Such a spreadsheet starts a new row after each line too. */
export function cellOfLines(lines: readonly string[]): string {
  return `"${lines.map(inert).join('\n')}"`;
}
