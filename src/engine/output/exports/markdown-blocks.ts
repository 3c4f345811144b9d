import type { Block } from '../../subjects/kind/exports';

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
