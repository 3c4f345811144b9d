import { KIND_NAMES } from '../../protocol/kinds';
import { counted, truncate } from '../../protocol/text';
import type { Block } from '../../subjects/kind/exports';
import type { Masker } from '../../subjects/masking/masker';
import { maskerFor, type TextExport } from './export';
import { overviewBlock, plainLine, subjectBlocks } from './outline';
import type { Results } from './results';

/** A pull request comment holds 65,536 characters. */
export const COMMENT_BUDGET = 60_000;
const SUBJECTS_LISTED = 200;
const PROBLEMS_LISTED = 20;

export const markdown: TextExport = {
  id: 'markdown',
  label: 'Markdown report',
  purpose: 'For a pull request or a job summary',
  role: 'report',
  extension: '.md',
  mimeType: 'text/markdown',
  kinds: KIND_NAMES,
  output: 'text',
  write: ({ results, everySubject }) => [report(results, maskerFor(results, everySubject))],
};

const TONE_ORDER = ['danger', 'unknown', 'caution', 'ok'];

function report(results: Results, mask: Masker): string {
  const subjects = results.subjects.toSorted(
    ({ card: a }, { card: b }) =>
      Math.sign(b.failedGates) - Math.sign(a.failedGates) ||
      TONE_ORDER.indexOf(a.tone) - TONE_ORDER.indexOf(b.tone),
  );
  let text = '# Riskdeck triage report\n';
  if (subjects.length > 0) text += render(overviewBlock(subjects.slice(0, SUBJECTS_LISTED), mask));
  if (results.problems.length > 0) {
    const items = results.problems
      .toSorted((a, b) => Number(b.level === 'error') - Number(a.level === 'error'))
      .slice(0, PROBLEMS_LISTED)
      .map(({ source, level, message }) => {
        const outcome = level === 'error' ? 'did not load' : 'has a warning';
        return truncate(plainLine(`${mask.path(source)} ${outcome}. ${message}`, mask), 400);
      });
    text += render({
      kind: 'heading',
      text: `${counted(results.problems.length, 'problem')} with the input`,
    });
    text += render({ kind: 'list', items });
  }
  for (const [index, subject] of subjects.entries()) {
    const section = subjectBlocks(subject, mask).map(render).join('');
    if (index > 0 && text.length + section.length > COMMENT_BUDGET) {
      const rest = counted(subjects.length - index, 'more subject');
      return `${text}\nThere is no room here for the details of ${rest}. The result JSON has them.\n`;
    }
    text += section;
  }
  return text;
}

export function render(block: Block): string {
  const row = (cells: readonly string[]): string => `| ${cells.map(escape).join(' | ')} |\n`;
  switch (block.kind) {
    case 'heading':
      return `\n## ${escape(block.text)}\n`;
    case 'paragraph':
      return `\n${escapeLine(block.text)}\n`;
    case 'list':
      return `\n${block.items.map((item) => `- ${escapeLine(item)}\n`).join('')}`;
    case 'table':
      return `\n${row(block.columns)}|${' --- |'.repeat(block.columns.length)}\n${block.rows.map(row).join('')}`;
  }
}

/** No tag, link, picture, formula or mention survives, nor a bare address that would become one. */
function escape(text: string): string {
  return text
    .replace(/[\\`*[\]|~$#]|(?<![a-z\d])_|_(?![a-z\d])|:(?=\/\/)|(?<=www)\.|(?<=\])\(/gi, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(/[@#](?=\w)/g, '$&&NoBreak;');
}

function escapeLine(text: string): string {
  return escape(text).replace(/^[-+=]|(?<=^\d{1,9})[.)](?= |$)/, '\\$&');
}
