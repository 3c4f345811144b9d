import type { Inventory } from '../../protocol/findings';
import { addressOf } from '../text/hosts';
import type { Page } from './page';

const SERVED = /\.(?:html?|css|svg|vue|svelte|j2|jinja2?|ejs|hbs)$/i;
/** An address at the start of a string, an attribute or a style's `url(`. */
const CONSTANT = /\/\/(?<=["'`=(]((?:https?|wss?):)\/\/|src=["']\/\/)[\w.:@-]{4,200}/g;
/** A link waits for a click, a comment does nothing, and a namespace is only a name. */
const NOT_FETCHED = /^\s*(?:#|\/\/|\/?\*|<!--)|(?:<a\s[^<>]*|xmlns[:\w]*=\\?["']|\]\()$/;
const NAMESPACE =
  /(?:^|\.)(?:w3\.org|purl\.org|json-schema\.org|schema\.org|example\.(?:com|org|net))$|^(?:schemas?|ns)\./;
const MOST_HOSTS = 200;
const LEAD = 200;

/** Adds the hosts that scripts hold in constants, and from which shipped pages load something. */
export function withNamedHosts(
  observed: Inventory['observed'],
  pages: readonly Page[],
): Inventory['observed'] {
  const seen = new Set(observed.flatMap(({ kind, value }) => (kind === 'hosts' ? value : [])));
  const all = [...observed];
  for (const page of pages) {
    if (page.language === undefined && !SERVED.test(page.path)) continue;
    for (const { 0: rest, 1: scheme = '', index: slashes } of page.text.matchAll(CONSTANT)) {
      if (seen.size >= MOST_HOSTS) return all;
      const index = slashes - scheme.length;
      const host = addressOf((scheme || 'https:') + rest)?.host ?? '';
      if (!host.includes('.') || seen.has(host) || NAMESPACE.test(host)) continue;
      const before = page.text.slice(Math.max(0, index - LEAD), index);
      if (NOT_FETCHED.test(before.slice(before.lastIndexOf('\n') + 1))) continue;
      seen.add(host);
      all.push({ kind: 'hosts', value: host, location: page.locate(index) });
    }
  }
  return all;
}
