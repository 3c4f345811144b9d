import { ADDRESS_KEY, DATA_ELEMENT_ID, LINK_KEY } from '../../engine/protocol/sharing';
import type { ShareSource } from '../../worker/api';

const embedded = document.getElementById(DATA_ELEMENT_ID);
const siteData = document.querySelector(`meta[name="${DATA_ELEMENT_ID}"]`)?.getAttribute('content');

/** A share's HTML file, which has no other file of the app beside it. */
export const SINGLE_FILE = embedded !== null;

/** A share's HTML file or static site: it shows that share, and has no workspace of its own. */
export const STANDALONE = SINGLE_FILE || siteData != null;

/** The shared view that this page is asked to show, if any. */
export function incomingShare(): ShareSource | null {
  if (embedded) return { kind: 'embedded', json: embedded.textContent };
  const fragment = new URLSearchParams(location.hash.slice(1));
  const payload = fragment.get(LINK_KEY);
  if (payload !== null) return { kind: 'link', payload };
  const address = siteData ?? fragment.get(ADDRESS_KEY);
  if (address == null) return null;
  const url = URL.canParse(address, location.href) ? new URL(address, location.href).href : address;
  return { kind: 'address', url, pageOrigin: location.origin };
}
