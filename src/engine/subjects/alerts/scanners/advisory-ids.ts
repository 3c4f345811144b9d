import { Refusal } from '../../../base/refusal';
import { isList } from '../../../base/validate';
import type { FormatContext, TextFormat } from '../../../io/formats/format';
import { normaliseId } from '../../../packages/identity';
import { idsIn } from '../../../packages/ids-in-text';
import { counted, truncate } from '../../../protocol/text';
import { factsOfScan, type ScanRecord } from '../import/records';
import type { AlertsDocument } from '../model/facts';
import { scannerFormat } from './scanner';

export function listDocument(source: string, records: readonly ScanRecord[]): AlertsDocument {
  return { kind: 'alerts', source, facts: factsOfScan('Advisory list', { name: '', records }) };
}

export function warnOfSkipped(
  skipped: readonly string[],
  unit: string,
  { warn }: FormatContext,
): void {
  if (skipped.length === 0) return;
  warn(
    `Left out ${counted(skipped.length, unit)} with no advisory id: ${truncate(skipped.join(', '), 200)}.`,
  );
}

const BULLET = /^\s*(?:[-*•]|\d+[.)])\s+/;
const YAML_KEY = /^\s*[a-z][\w-]*:(?:\s|$)/;
const LINES_SAMPLED = 50;
const CHARACTERS_SAMPLED = 16_384;

function isContent(line: string): boolean {
  return /[^\s,;"]/.test(line) && !/^\s*(?:#|\/\/)/.test(line);
}

function startsWithId(line: string): boolean {
  const first = /[^\s,;|"'`*]+/.exec(line.replace(BULLET, ''))?.[0] ?? '';
  return idsIn(first).length > 0;
}

/** Prose, logs and YAML that only mention an advisory are not lists. One title line is allowed. */
function isPlainList(content: string): boolean {
  const lines = content
    .slice(0, CHARACTERS_SAMPLED)
    .split('\n')
    .filter(isContent)
    .slice(0, LINES_SAMPLED);
  const listed = lines.filter(startsWithId).length;
  return listed > 0 && listed * 2 >= lines.length && !lines.some((line) => YAML_KEY.test(line));
}

const SCORE_ROW = /^"?CVE-[\d-]+"?(?:[,;\t]"?[01][.,]\d+(?:e-\d+)?"?){2}$/im;

export const advisoryIdList: TextFormat<AlertsDocument> = {
  id: 'advisory-ids',
  label: 'List of advisory ids',
  syntax: 'text',
  recognise: isPlainList,
  read: (content, context) => {
    if (SCORE_ROW.test(content)) {
      throw new Refusal(
        'ambiguous',
        'These look like EPSS rows without their header, so the two columns cannot be told apart. Put the line cve,epss,percentile above them.',
      );
    }
    const records: ScanRecord[] = [];
    const skipped: string[] = [];
    content.split('\n').forEach((line, index) => {
      if (!isContent(line)) return;
      const ids = idsIn(line.replace(/\s#.*/, ''));
      for (const id of ids) records.push({ id });
      if (ids.length === 0) skipped.push(`line ${index + 1} ("${truncate(line.trim(), 40)}")`);
    });
    warnOfSkipped(skipped, 'line', context);
    return [listDocument(context.source, records)];
  },
};

function isId(value: unknown): value is string {
  return typeof value === 'string' && idsIn(value)[0] === normaliseId(value);
}

export const advisoryIdArray = scannerFormat({
  id: 'advisory-id-array',
  label: 'List of advisory ids (JSON)',
  producer: 'Advisory list',
  isOwn: (value) => isList(value) && isId(value[0]),
  scanStream: (values) => {
    const records = values.flat().map((id, index) => {
      if (isId(id)) return { id };
      throw new Refusal(
        'invalid',
        `Item ${index + 1} of this list is not an advisory id. Correct or remove it.`,
      );
    });
    return [{ name: '', records }];
  },
});
