import { isError } from '../../protocol/problem';
import { sum, unique } from '../../base/collections';
import { fingerprint } from '../../base/hash';
import { compactJson, jsonDocument, streamedLines, streamedObjects } from '../../base/json-text';
import type { Bucket } from '../../protocol/alerts';
import type { Severity } from '../../protocol/severity';
import { counted, formatCount, safeLink, truncate } from '../../protocol/text';
import type { Row } from '../../protocol/views/rows';
import { describeDecision, type SarifEntry } from '../../subjects/kind/exports';
import type { Masker } from '../../subjects/masking/masker';
import { reporterOf, type SubjectResult } from '../../subjects/table';
import { type ExportJob, maskerFor, type TextExport } from './export';
import { plainLine } from './outline';
import type { Results } from './results';
import { locator } from './sarif-locations';

// GitHub refuses a file that is past either limit.
const MOST_RESULTS = 25_000;
const MOST_LOCATIONS = 100;
const RESULTS_KEPT = 5000;
const TEXT_LENGTH = 1000;

/** `score` is what GitHub sorts into critical, high, medium and low. */
const GRADES: Readonly<Record<Severity | Bucket, { level: string; score: number }>> = {
  CRITICAL: { level: 'error', score: 9.5 },
  HIGH: { level: 'error', score: 8 },
  MEDIUM: { level: 'warning', score: 5.5 },
  LOW: { level: 'note', score: 2 },
  FIX_TODAY: { level: 'error', score: 9.5 },
  REVIEW: { level: 'warning', score: 7.5 },
  SCHEDULE: { level: 'warning', score: 5.5 },
  DEFER: { level: 'note', score: 2 },
};

export const sarif: TextExport = {
  id: 'sarif',
  label: 'SARIF 2.1.0',
  purpose: 'For GitHub code scanning',
  role: 'report',
  extension: '.sarif',
  mimeType: 'application/sarif+json',
  output: 'text',
  write,
  caution,
};

function resultsIn({ size, repeats }: SubjectResult): number {
  return size - (repeats?.size ?? 0);
}

function caution({ subjects }: Results): string | null {
  const total = sum(subjects.map(resultsIn));
  return total > RESULTS_KEPT
    ? `There are ${formatCount(total)} results, and GitHub keeps only ${formatCount(RESULTS_KEPT)} of a run, the most severe first. Export fewer subjects at a time.`
    : null;
}

function write(job: ExportJob): Iterable<string> {
  const { results, everySubject } = job;
  const mask = maskerFor(results, everySubject);
  const listed = results.subjects
    .flatMap((subject) => {
      const locate = locator(subject, mask, job);
      return reporterOf(subject)
        .sarif(subject, MOST_RESULTS)
        .map((entry) => ({ subject, locate, entry }));
    })
    .sort((a, b) => GRADES[b.entry.priority].score - GRADES[a.entry.priority].score)
    .slice(0, MOST_RESULTS);

  // The most urgent result of each rule comes first, and describes it.
  const rules = new Map<string, { index: number; descriptor: object }>();
  const repeats = new Map<string, number>();
  const lines = listed.map(({ subject: { card }, locate, entry }) => {
    const { row, priority, message } = entry;
    const ruleId = mask.id(entry.ruleId);
    const rule = rules.get(ruleId) ?? {
      index: rules.size,
      descriptor: describeRule(ruleId, entry, mask),
    };
    rules.set(ruleId, rule);
    const identity = fingerprint(`${card.kind}\0${entry.project ?? card.name}\0${row.id}`);
    const repeat = (repeats.get(identity) ?? 0) + 1;
    repeats.set(identity, repeat);
    const [first = { file: '', line: null }, ...others] = entry.locations.slice(0, MOST_LOCATIONS);
    return compactJson({
      ruleId,
      ruleIndex: rule.index,
      level: GRADES[priority].level,
      message: sarifText(message, mask),
      locations: [locate(first, entry.ecosystem)],
      relatedLocations:
        others.length > 0 ? others.map((l, id) => ({ id, ...locate(l) })) : undefined,
      partialFingerprints: { primaryLocationLineHash: `${identity}:${repeat}` },
      suppressions: row.dismissed ? [suppressionOf(row, mask)] : undefined,
      properties: { subject: plainLine(card.name, mask), priority },
    });
  });

  const driver = {
    name: 'Riskdeck',
    rules: Array.from(rules.values(), ({ descriptor }) => descriptor),
  };
  const invocation = {
    executionSuccessful: !results.problems.some(isError),
    toolExecutionNotifications: notices(results, listed.length).map(({ level, text, about }) => ({
      level,
      message: sarifText(text, mask, about),
    })),
  };
  return jsonDocument({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: streamedObjects([
      { tool: { driver }, invocations: [invocation], results: streamedLines('[]', lines) },
    ]),
  });
}

function describeRule(id: string, entry: SarifEntry, mask: Masker): object {
  const { level, score } = GRADES[entry.priority];
  const link = safeLink(entry.address);
  const isFit = link !== null && mask.text(link) === link && /^[\w:/?#@&=+.,~-]+$/.test(link);
  return {
    id,
    shortDescription: sarifText(entry.title || id, mask),
    fullDescription: sarifText(entry.description || entry.title || id, mask),
    help: sarifText(entry.help || 'The report gives no remedy.', mask),
    helpUri: isFit ? link : undefined,
    defaultConfiguration: { level },
    properties: {
      tags: unique(['security', ...entry.tags]).slice(0, 10),
      'security-severity': score.toFixed(1),
    },
  };
}

function suppressionOf({ decision }: Row, mask: Masker): object {
  const justification = plainLine(describeDecision(decision), mask);
  return { kind: 'external', status: 'accepted', justification };
}

/** In SARIF's plain text, `[words](address)` is a link and `{0}` is a placeholder. */
function sarifText(text: string, mask: Masker, about?: string): { text: string } {
  // Masked apart, since "passwd: It is…" reads as a password.
  const line = (about ? `${plainLine(about, mask)}: ` : '') + plainLine(text, mask);
  const unlinked = line.includes('](') ? line.replace(/[\\[\]]/g, '\\$&') : line;
  return { text: truncate(unlinked.replace(/\{\d+\}/g, '{$&}'), TEXT_LENGTH) };
}

interface Notice {
  readonly level: string;
  /** A file or a subject. */
  readonly about?: string;
  readonly text: string;
}

function notices(results: Results, listed: number): Notice[] {
  const { subjects, problems } = results;
  const found = problems.map(({ source, level, message }): Notice => ({
    level,
    about: source,
    text: message,
  }));
  let total = 0;
  for (const subject of subjects) {
    const { integrity, inconclusive } = subject;
    total += resultsIn(subject);
    const cautions = [
      inconclusive,
      integrity.status === 'mismatch' ? integrity.explanation : null,
      ...subject.gates.map(({ passed, message }) => (passed ? null : message)),
    ];
    for (const caution of cautions) {
      if (caution !== null)
        found.push({ level: 'warning', about: subject.card.name, text: caution });
    }
  }
  const tooMany = caution(results);
  if (tooMany !== null) found.push({ level: 'warning', text: tooMany });
  if (total > listed) {
    const text = `Left out: the least urgent ${counted(total - listed, 'result')}, past GitHub's limit for one file.`;
    found.push({ level: 'warning', text });
  }
  return found;
}
