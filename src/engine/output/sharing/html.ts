import { escapeUnit, compactJson } from '../../base/json-text';
import { APP_FILES, DATA_SLOT, SUMMARY_SLOT } from '../../protocol/sharing';
import { DATA_TAG } from '../../workspace/saved/read-share';
import type { TextExport } from '../exports/export';
import { fillSlot, plainSummary, readAppText } from './page';
import { prepareShare } from './redact';

export const singleFile: TextExport = {
  id: 'html',
  label: 'HTML file',
  purpose: 'One file that opens from disk, with no network',
  role: 'share',
  extension: '.html',
  mimeType: 'text/html',
  output: 'text',
  async *write(job) {
    const template = await readAppText(job, APP_FILES.template);
    const share = prepareShare(job);
    const json = compactJson(share.saved).replaceAll('<', escapeUnit);
    const data = `${DATA_TAG}${json}</script>`;
    const page = fillSlot(template, SUMMARY_SLOT, plainSummary(job, share));
    yield fillSlot(page, DATA_SLOT, data);
  },
};
