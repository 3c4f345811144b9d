import type { Span } from '../../analysis/text/span';
import { getOrCreate, unique } from '../../base/collections';
import { isList, isRecord } from '../../base/validate';
import { KnownSecrets } from './known-secrets';
import { findLabelledSecrets } from './labelled';
import { LABEL_STEM, namesSecret } from './labels';
import { PathShortener } from './paths';
import { findPlacedSecrets } from './placed';
import { findIssuedTokens, findRandomText } from './shapes';
import { findSuspects } from './suspects';
import { isPlaceholder, isReference } from './values';

const MASK = '[masked]';

/** Scores, bindings and decisions rest on these fields. Any field not listed here is prose. */
const ID_FIELDS = new Set(
  `format kind role status severity display_severity category producer bucket signal basis scope
  asset_criticality data_classification network_exposure lifecycle risk_level listing trustMode
  key keys vulnId aliases ids cve cves context execution_context_id threat_vuln_id packageName
  pin tone replaces scanId certainty topics
  images products link affected
  ecosystem token basis_procedure_token findings_without_context_binding findingId findingIds fixed
  skillId ruleId analyzer finding_kind version scanScope justification weights_profile weights_hash
  benchmark_corpus_version chain_factor_mode riskContextVersion risk_context_version
  sha256 digest reported contextPaths`.split(/\s+/),
);
const PATH_FIELDS = new Set(
  'file folder path source source_file target manifest allowed_servers blocked_servers'.split(' '),
);

export function isIdOrPathField(field: string): boolean {
  return ID_FIELDS.has(field) || PATH_FIELDS.has(field);
}

/** Secrets that show themselves in this very text. */
function findSecrets(text: string): Span[] {
  return findIssuedTokens(text).concat(findLabelledSecrets(text), findPlacedSecrets(text));
}

/** Masks secrets and shortens absolute paths, the same way each time it meets them. */
export class Masker {
  private readonly paths = new PathShortener();
  /** Unlikely to occur by chance, so masked even inside an id. */
  private readonly distinctive = new KnownSecrets('anywhere');
  private readonly wordLike = new KnownSecrets('beginning');
  /** The texts of the evidence, each with the secrets that show in it. Most are written out too. */
  private readonly learnt = new Map<string, Span[]>();
  private readonly masked = new Map<string, number>();
  private readonly texts = new Map<string, string>();
  private readonly wholePaths = new Map<string, string>();

  /** `evidence` is any JSON data. A secret that shows itself anywhere in it is masked everywhere. */
  constructor(evidence: unknown) {
    this.learn(evidence, '');
  }

  /** How many distinct secrets and paths have been changed so far. */
  get counts(): { secrets: number; paths: number } {
    return { secrets: this.masked.size, paths: this.paths.count };
  }

  /** Starts the count and the examples afresh, once what was masked so far has been dropped. */
  forgetCounts(): void {
    this.masked.clear();
    this.texts.clear();
    this.wholePaths.clear();
  }

  /** The first few texts in which a secret has been masked, as they now read. */
  examples(limit: number): string[] {
    const changed = [...this.texts.values()].filter((text) => text.includes(MASK));
    return unique(changed).slice(0, limit);
  }

  text(text: string): string {
    return getOrCreate(this.texts, text, () => this.paths.within(this.secrets(text)));
  }

  path(path: string): string {
    return this.paths.whole(this.wholePath(path));
  }

  /** Masks secrets in a path, and leaves it as long as it was given. */
  wholePath(path: string): string {
    return getOrCreate(this.wholePaths, path, () => {
      // Plain words in a path are a folder's name, even where some file calls them a key.
      const words = this.findKnown(path);
      const isSecret = words.some(({ start, end }) => /[^a-z_ ./-]/i.test(path.slice(start, end)));
      return this.secrets(path, isSecret ? words : []);
    });
  }

  /** Leaves an id as it is unless it plainly holds a secret; different ids stay different. */
  id(id: string): string {
    // A colon after a label means nothing in `npm:cookie:1234`.
    const find = /[=\s]|:\/\//.test(id) ? findSecrets : findIssuedTokens;
    const spans = find(id).concat(this.distinctive.find(id));
    return this.replace(id, spans, (number) => `masked-${number}`);
  }

  /** Masks secrets and leaves paths whole. */
  secrets(text: string, known = this.findKnown(text)): string {
    const shown = this.learnt.get(text) ?? findSecrets(text);
    const spans = shown.concat(findRandomText(text), findSuspects(text), known);
    return this.replace(text, spans, () => MASK);
  }

  /** Masks each line. A secret may run over several, or stand on the line below its label. */
  lines(lines: readonly string[]): string[] {
    const text = lines.join('\n');
    const parts = findSecrets(text).flatMap(({ start, end }) =>
      Array.from(text.slice(start, end).matchAll(/[^\n]+/g), ({ 0: part, index }) => ({
        start: start + index,
        end: start + index + part.length,
      })),
    );
    return this.replace(text, parts, () => MASK)
      .split('\n')
      .map((line) => this.secrets(line));
  }

  /** A copy of one of the engine's own structures, each field treated as its name requires. */
  data(value: unknown, field = ''): unknown {
    if (typeof value === 'string') {
      if (ID_FIELDS.has(field)) return this.id(value);
      return PATH_FIELDS.has(field) ? this.path(value) : this.text(value);
    }
    if (isList(value)) return value.map((item) => this.data(item, field));
    if (!isRecord(value) || field === 'traits') return value;
    const isServerFinding = 'analyzer' in value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => {
        if (isServerFinding && key === 'evidence') return [key, this.freeForm(item, '')];
        // A server finding's id is for display only, and may hold a path.
        return [this.id(key), this.data(item, key === 'id' && !isServerFinding ? 'key' : key)];
      }),
    );
  }

  /** A copy of data whose field names are not ours, so that none of them exempts a value. */
  private freeForm(value: unknown, field: string): unknown {
    if (typeof value === 'string') {
      if (namesSecret(field) && value !== '' && !isPlaceholder(value)) {
        return this.replace(value, [{ start: 0, end: value.length }], () => MASK);
      }
      return PATH_FIELDS.has(field) ? this.path(value) : this.text(value);
    }
    if (isList(value)) return value.map((item) => this.freeForm(item, field));
    if (!isRecord(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [this.text(key), this.freeForm(item, key)]),
    );
  }

  private learn(value: unknown, field: string): void {
    if (isList(value)) {
      for (const item of value) this.learn(item, field);
    } else if (isRecord(value)) {
      for (const [key, item] of Object.entries(value)) this.learn(item, key);
    } else if (typeof value === 'string' && !ID_FIELDS.has(field)) {
      if (PATH_FIELDS.has(field)) this.paths.learn(value);
      if (namesSecret(field) && !isPlaceholder(value)) this.remember(value);
      if (this.learnt.has(value)) return;
      const spans = findSecrets(value);
      this.learnt.set(value, spans);
      for (const { start, end } of spans) {
        const secret = value.slice(start, end);
        // A bare word after a label is masked there, but is too often a variable to seek elsewhere.
        if (/\d/.test(secret) || value[start - 1] !== ' ') this.remember(secret);
      }
    }
  }

  private findKnown(text: string): Span[] {
    return this.distinctive.find(text).concat(this.wordLike.find(text));
  }

  private remember(secret: string): void {
    // Masked elsewhere, an advisory's id or a version would break the rows that have it.
    if (isReference(secret)) return;
    const mixed = /\d/.test(secret) && /[a-z]/i.test(secret);
    // Short words, and `password = "password"`, would blot out ordinary prose.
    if (
      !mixed &&
      (secret.length < 10 || (/^[a-z_ ]+$/i.test(secret) && secret.search(LABEL_STEM) >= 0))
    )
      return;
    const known = mixed && /^\S{12,}$/.test(secret) ? this.distinctive : this.wordLike;
    known.add(secret);
    known.add(new URLSearchParams({ '': secret }).toString().slice(1));
  }

  private replace(text: string, spans: Span[], mask: (number: number) => string): string {
    if (spans.length === 0) return text;
    let result = '';
    let copied = 0;
    for (const { start, end } of merge(spans)) {
      const number = getOrCreate(this.masked, text.slice(start, end), () => this.masked.size + 1);
      result += text.slice(copied, start) + mask(number);
      copied = end;
    }
    return result + text.slice(copied);
  }
}

function merge(spans: Span[]): Span[] {
  const merged: { start: number; end: number }[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else merged.push({ ...span });
  }
  return merged;
}
