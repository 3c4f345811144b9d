import { at } from '../engine/base/collections';
import { pause } from '../engine/base/pause';
import { Refusal } from '../engine/base/refusal';
import {
  type Export,
  type ExportJob,
  EXPORTS,
  maskerFor,
  previewShare,
  resultsOf,
  type SharePreview,
} from '../engine/entries/outputs';
import type { Session } from '../engine/entries/session';
import { counted } from '../engine/protocol/text';
import type { Download, ExportChoice, ShareRequest } from './api';

const NAME_LENGTH = 60;

export function exportChoices(): ExportChoice[] {
  return EXPORTS.map(({ write, caution, ...choice }) => choice);
}

export function preview(session: Session, request: ShareRequest): Promise<SharePreview> {
  return previewShare(jobOf(session, request));
}

export async function exportAs(
  id: string,
  session: Session,
  request: ShareRequest,
): Promise<Download> {
  const format = EXPORTS.find((candidate) => candidate.id === id);
  if (format === undefined) throw new Refusal('unsupported', `There is no export named "${id}".`);
  const job = jobOf(session, request);
  const leftOut = job.results.subjects.filter(
    ({ kind }) => format.kinds && !format.kinds.includes(kind),
  ).length;
  const note = [
    leftOut > 0 &&
      `${format.label} has no place for ${counted(leftOut, 'subject')} of those chosen.`,
    format.caution?.(job.results),
  ]
    .filter(Boolean)
    .join(' ');
  return {
    fileName: nameOf(job) + format.extension,
    file: new Blob(await partsOf(format, job), { type: format.mimeType }),
    ...(note !== '' && { note }),
  };
}

async function partsOf(format: Export, job: ExportJob): Promise<Blob[]> {
  if (format.output === 'folder') {
    const { zipFiles } = await import('./zip');
    return [await zipFiles(format.write(job))];
  }
  // A blob's bytes live outside the script's heap, where a string's would pile up.
  const parts: Blob[] = [];
  for await (const chunk of format.write(job)) {
    parts.push(new Blob([chunk]));
    await pause({});
  }
  return parts;
}

function jobOf(session: Session, request: ShareRequest): ExportJob {
  const { subjectIds, view, withoutCode, pageUrl } = request;
  return {
    // Files that did not load belong to the whole workspace, not to the chosen subjects.
    results: { ...resultsOf(session, subjectIds), problems: [] },
    excerpt: () => session.excerpt(subjectIds),
    everySubject: session.snapshot.workspace.subjects,
    today: session.today(),
    view,
    withoutCode,
    async readAppFile(path) {
      const response = await fetch(new URL(path, pageUrl)).catch(() => null);
      if (response?.ok) return new Uint8Array(await response.arrayBuffer());
      throw new Refusal(
        'not_allowed',
        `The app’s own file ${path} could not be loaded. Check the connection, reload the page and try again.`,
      );
    },
  };
}

function nameOf({ results, everySubject }: ExportJob): string {
  if (results.subjects.length !== 1) return 'riskdeck';
  const name = maskerFor(results, everySubject)
    .text(at(results.subjects, 0).card.name)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, NAME_LENGTH);
  return `riskdeck-${name}`.replace(/-+/g, '-').replace(/-$/, '');
}
