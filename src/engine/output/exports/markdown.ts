import { counted, truncate } from '../../protocol/text';
import type { Masker } from '../../subjects/masking/masker';
import type { SubjectResult } from '../../subjects/table';
import { byUrgency, digestBlocks } from './digest';
import { maskerFor, type TextExport } from './export';
import { render } from './markdown-blocks';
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
  output: 'text',
  write: ({ results, everySubject }) => [report(results, maskerFor(results, everySubject))],
};

function report(results: Results, mask: Masker): string {
  const subjects = byUrgency(results.subjects);
  let text = `# Riskdeck triage report\n${digestBlocks({ ...results, subjects }, mask)
    .map(render)
    .join('')}`;
  if (results.problems.length > 0) {
    const items = results.problems
      .toSorted((a, b) => Number(b.level === 'error') - Number(a.level === 'error'))
      .slice(0, PROBLEMS_LISTED)
      .map(({ source, level, message }) => {
        const outcome = level === 'error' ? 'did not load' : 'has a warning';
        return truncate(plainLine(`${mask.path(source)} ${outcome}. ${message}`, mask), 400);
      });
    const label = `${counted(results.problems.length, 'problem')} with the input`;
    text += fold(label, render({ kind: 'list', items }));
  }
  if (subjects.length === 0) return text;
  text += fold('Scores and gates', render(overviewBlock(subjects.slice(0, SUBJECTS_LISTED), mask)));
  const label = `Findings and verdicts of ${counted(subjects.length, 'subject')}`;
  return text + fold(label, details(subjects, COMMENT_BUDGET - text.length, mask));
}

function details(subjects: readonly SubjectResult[], room: number, mask: Masker): string {
  let text = '';
  for (const [index, subject] of subjects.entries()) {
    const section = subjectBlocks(subject, mask).map(render).join('');
    if (index > 0 && text.length + section.length > room) {
      const rest = counted(subjects.length - index, 'more subject');
      return `${text}\nThere is no room here for the details of ${rest}. The result JSON has them.\n`;
    }
    text += section;
  }
  return text;
}

/** The label is HTML, where Markdown's escapes do not work, so it must be our own words. */
function fold(label: string, content: string): string {
  return `\n<details>\n<summary>${label}</summary>\n${content}\n</details>\n`;
}
