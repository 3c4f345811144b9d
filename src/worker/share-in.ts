import { inMebibytes, LIMITS } from '../engine/base/limits';
import { Refusal } from '../engine/base/refusal';
import type { SavedWorkspace } from '../engine/entries/session';
import { dataInPage, decodeLink, readShareData } from '../engine/entries/shares';
import { safeLink } from '../engine/protocol/text';
import type { ShareSource } from './api';

const PATIENCE_MS = 120_000;

export async function readShare(source: ShareSource): Promise<SavedWorkspace> {
  switch (source.kind) {
    case 'link':
      return readShareData(await decodeLink(source.payload));
    case 'embedded':
      return readShareData(source.json);
    case 'address': {
      const text = await download(source.url, source.pageOrigin);
      return readShareData(dataInPage(text) ?? text);
    }
  }
}

async function download(address: string, pageOrigin: string): Promise<string> {
  const url = safeLink(address);
  if (url === null)
    throw new Refusal('not_allowed', 'A shared view needs an http or https address.');
  const { host, origin } = new URL(url);
  try {
    // The user agreed to one origin at most, so a redirect may not lead to another.
    const response = await fetch(url, {
      ...(origin === pageOrigin ? { mode: 'same-origin' } : { redirect: 'error' }),
      referrerPolicy: 'no-referrer',
      cache: 'no-cache',
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return await limitedText(response);
    throw new Refusal(
      'not_allowed',
      `${host} answered with status ${response.status}. Check the address with the sender.`,
    );
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'not_allowed',
      `The shared view could not be fetched from ${host}: it is out of reach, redirects elsewhere, or does not let this page read it. Download the file and drop it on Riskdeck instead.`,
    );
  }
}

async function limitedText({ body }: Response): Promise<string> {
  const reader = body?.getReader();
  const decoder = new TextDecoder();
  let text = '';
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    text += decoder.decode(part.value, { stream: true });
    if (text.length > LIMITS.reportBytes) {
      await reader?.cancel();
      throw new Refusal(
        'limit',
        `This shared view is larger than the limit of ${inMebibytes(LIMITS.reportBytes)}. Ask the sender for fewer subjects.`,
      );
    }
  }
  return text + decoder.decode();
}
