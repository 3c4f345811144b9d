import * as z from 'zod';
import { compactJson } from '../../base/json-text';
import { validate } from '../../base/validate';
import { APP_FILES, DATA_ELEMENT_ID, SITE_DATA_FILE } from '../../protocol/sharing';
import type { FolderExport, OutputFile } from '../exports/export';
import { fillSlot, plainSummary, readAppText } from './page';
import { prepareShare } from './redact';

const INDEX = 'index.html';

export const site: FolderExport = {
  id: 'site',
  label: 'Static site',
  purpose: 'For any static host, under any sub-path',
  role: 'share',
  extension: '.site.zip',
  mimeType: 'application/zip',
  output: 'folder',
  async *write(job) {
    const listed: unknown = JSON.parse(await readAppText(job, APP_FILES.siteList));
    const paths = validate(z.array(z.string()), listed, 'list of the app’s files');
    const share = prepareShare(job);
    const marker = `<meta name="${DATA_ELEMENT_ID}" content="${SITE_DATA_FILE}" /></head>`;
    const index = fillSlot(await readAppText(job, INDEX), '</head>', marker);
    const summary = `<noscript>${plainSummary(job, share)}</noscript></body>`;
    yield textFile(INDEX, fillSlot(index, '</body>', summary));
    yield textFile(SITE_DATA_FILE, compactJson(share.saved));
    // GitHub Pages would otherwise drop every file whose name starts with an underscore.
    yield textFile('.nojekyll', '');
    for (const path of paths) yield { path, bytes: await job.readAppFile(path) };
  },
};

function textFile(path: string, text: string): OutputFile {
  return { path, bytes: new TextEncoder().encode(text) };
}
