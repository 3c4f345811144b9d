import { type CodeUnit, languageOfFence } from './code/unit';
import type { Page } from './page';

export function unitsOf(page: Page): CodeUnit[] {
  const { path: file, text, language } = page;
  if (language !== undefined) return [{ file, line: 1, language, text, origin: 'script' }];
  return page.fences.flatMap((fence): CodeUnit[] => {
    const fenced = fence.label === '' ? 'shell' : languageOfFence(fence.label);
    if (fenced === undefined) return [];
    const code = text.slice(fence.start, fence.end);
    return [{ file, line: page.lineAt(fence.start), language: fenced, text: code, origin: 'fence' }];
  });
}
