// What the single file and the static site have in common.
import { Refusal } from '../../base/refusal';
import type { ExportJob } from '../exports/export';
import { overviewBlock, subjectBlocks } from '../exports/outline';
import { resultsOf } from '../exports/results';
import type { Share } from './redact';
import { Session } from '../../workspace/session';
import type { Block } from '../../subjects/kind/exports';

const SUBJECTS_DETAILED = 50;

export async function readAppText(job: ExportJob, path: string): Promise<string> {
  return new TextDecoder().decode(await job.readAppFile(path));
}

export function fillSlot(page: string, slot: string, content: string): string {
  const index = page.indexOf(slot);
  if (index < 0) {
    throw new Refusal(
      'malformed',
      'A file of the app is not as it was built, so no share can be made from it. Reload the page, or install Riskdeck again.',
    );
  }
  return page.slice(0, index) + content + page.slice(index + slot.length);
}

/** The verdicts as plain HTML, for mail previews and other viewers that run no scripts. */
export function plainSummary(job: ExportJob, { saved, mask }: Share): string {
  const { today } = job;
  const { subjects } = job.withoutCode
    ? resultsOf(Session.open(saved, { today: () => today }))
    : job.results;
  const blocks: Block[] = [
    {
      kind: 'paragraph',
      text: `Shared on ${today}. These are the recorded results, before any what-if. In a browser that runs scripts, this page checks the scores and shows charts and every row.`,
    },
    overviewBlock(subjects, mask),
    ...subjects.slice(0, SUBJECTS_DETAILED).flatMap((subject) => subjectBlocks(subject, mask)),
  ];
  return `<article class="plain-summary"><h1>Riskdeck triage report</h1>${blocks.map(render).join('')}</article>`;
}

function render(block: Block): string {
  const each = (tag: string, texts: readonly string[]): string =>
    texts.map((text) => `<${tag}>${escape(text)}</${tag}>`).join('');
  switch (block.kind) {
    case 'heading':
      return each('h2', [block.text]);
    case 'paragraph':
      return each('p', [block.text]);
    case 'list':
      return `<ul>${each('li', block.items)}</ul>`;
    case 'table': {
      const rows = block.rows.map((cells) => `<tr>${each('td', cells)}</tr>`).join('');
      return `<table><thead><tr>${each('th', block.columns)}</tr></thead><tbody>${rows}</tbody></table>`;
    }
  }
}

function escape(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
