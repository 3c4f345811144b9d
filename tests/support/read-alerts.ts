import { readFileSync } from 'node:fs';
import { factsOfScan, type ScanRecord } from '../../src/engine/subjects/alerts/import/records';
import { fileInput, take } from './inputs';

export function fixture(name: string) {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
}

/** Drops text, or any other value as JSON, under a name that says nothing of its format. */
export async function drop(content: unknown) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const { documents, problems } = await take(fileInput('dropped', text));
  const messages = (level: string) =>
    problems.flatMap((problem) => (problem.level === level ? [problem.message] : [])).join('\n');
  return {
    documents,
    subjects: documents.flatMap((one) => (one.kind === 'alerts' ? [one.facts] : [])),
    vex: documents.flatMap((one) => (one.kind === 'vex' ? [one.vex] : [])),
    threat: documents.find((one) => one.kind === 'threat')?.threat,
    riskContext: documents.find((one) => one.kind === 'risk_context')?.riskContext,
    error: messages('error'),
    warning: messages('warning'),
  };
}

/** A scanner's report of these records, which are npm's `kit` unless they say otherwise. */
export function reportOf(...records: ScanRecord[]) {
  const filled = records.map((record) => ({ ecosystem: 'npm', name: 'kit', ...record }));
  return factsOfScan('Test', { name: '', records: filled });
}

export function alertOf(record: Partial<ScanRecord>) {
  return reportOf({ id: 'CVE-2031-10001', ...record }).alerts[0]!;
}
