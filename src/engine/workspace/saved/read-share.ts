import { Refusal } from '../../base/refusal';
import { isRecord } from '../../base/validate';
import { checkNesting } from '../../io/text/faults';
import { DATA_ELEMENT_ID } from '../../protocol/sharing';
import { readSavedWorkspace, SAVED_FORMAT, type SavedWorkspace } from './schema';

export const DATA_TAG = `<script type="application/json" id="${DATA_ELEMENT_ID}">`;

/** Validates a share's data as strictly as any dropped file. */
export function readShareData(json: string): SavedWorkspace {
  const value = parse(json);
  if (!isRecord(value) || value.format !== SAVED_FORMAT) {
    throw new Refusal(
      'malformed',
      'This is not a shared view from Riskdeck, or its data is cut off. Ask the sender to share it again.',
    );
  }
  checkNesting(value);
  return readSavedWorkspace(value);
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** The data inside a share's HTML file; null for any other text. */
export function dataInPage(page: string): string | null {
  const start = /^\s*<!doctype html/i.test(page) ? page.indexOf(`${DATA_TAG}{`) : -1;
  if (start < 0) return null;
  const end = page.indexOf('</script>', start);
  return page.slice(start + DATA_TAG.length, end < 0 ? undefined : end);
}
