import { fingerprint } from '../base/hash';

export interface PackageName {
  /** A purl type; empty when unknown. */
  readonly ecosystem: string;
  readonly name: string;
}

const CVE = /^CVE-\d{4}-\d{4,}$/i;
const ENDS_IN_CVE = /(?:^|-)(CVE-\d{4}-\d{4,})$/i;
const ALREADY_CANONICAL = /^(?:CVE-[\d-]+|GHSA-[a-z\d-]+)$/;
const LOWER_CASE_BODY = /^(?:GHSA|CGA|BIT|MINI|ECHO)-/;
// Word processors and chat clients swap hyphens for these.
const DASHES = /[\u2010-\u2015\u2212]/g;

/** The spelling that the id's own database uses, which OSV insists on. */
export function normaliseId(id: string): string {
  if (ALREADY_CANONICAL.test(id)) return id;
  const upper = id.trim().replace(DASHES, '-').toUpperCase();
  const prefix = LOWER_CASE_BODY.exec(upper)?.[0];
  if (prefix !== undefined) return prefix + upper.slice(prefix.length).toLowerCase();
  return upper.replace(/^OPENSUSE-/, 'openSUSE-');
}

export function isCve(id: string): boolean {
  return CVE.test(id);
}

/** The id itself if it is a CVE, or the CVE inside an id such as `UBUNTU-CVE-2024-1234`. */
export function cvesIn(id: string): string[] {
  if (id.startsWith('GHSA-')) return [];
  const cve = ENDS_IN_CVE.exec(id)?.[1];
  return cve === undefined ? [] : [cve.toUpperCase()];
}

const KEY_LENGTH = 160;
const VALID_KEY = /^[\w.:/@+-]{1,160}$/;
const NOT_IN_KEY = /[^\w.:/@+-]/g;

/** `<ecosystem>:<package>:<vuln_id>`, within the length and alphabet of a `finding_key`. */
export function findingKey({ ecosystem, name }: PackageName, vulnId: string): string {
  const key = name === '' ? vulnId : `${ecosystem || 'unknown'}:${name}:${vulnId}`;
  if (VALID_KEY.test(key)) return key;
  // The fingerprint keeps apart two names that differ only in what was replaced or cut.
  const suffix = `+${fingerprint(key)}`;
  return key.replace(NOT_IN_KEY, '_').slice(0, KEY_LENGTH - suffix.length) + suffix;
}
