// Takes every quotation of the scanned source out of a share. A field that is not listed here is
// taken to be one, so a new field is safe until somebody shows that it can stay.
import { isList, isRecord } from '../../base/validate';
import { isIdOrPathField } from '../../subjects/masking/masker';
import { isKindName, reporterOf } from '../../subjects/table';
import type { Workspace } from '../../workspace/state/model';

const LEFT_OUT = '[left out]';

const fields = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/));

/** They quote the source even when they hold one word. */
const QUOTATIONS = fields('snippet text decoded description');
/** A scanner's or a person's own words, which may quote a piece in passing. */
const REMARKS = fields(`name by title message family step reason remedy recommendation references
  suppression incomplete inconclusive note notes tool nodes when clients verdict`);
/** What the user supplied, which never saw a line of source. */
const OF_WORKSPACE = ['riskContext', 'vex', 'policy'];

/** An id, a choice, a date, a host or a digest. */
const WORD = /^[\w.:@/+-]{0,100}$/;
const QUOTED = /`[^`]{0,2000}`|“[^”]{0,2000}”|"[^"]{0,2000}"|(?<!\w)'[^']{0,2000}'(?!\w)/g;

function textOf(text: string, field: string): string {
  if (QUOTATIONS.has(field)) return text && LEFT_OUT;
  if (isIdOrPathField(field) || WORD.test(text)) return text;
  if (!REMARKS.has(field)) return LEFT_OUT;
  return text
    .replace(/```[^]*/, LEFT_OUT)
    .replace(QUOTED, (quoted) => (WORD.test(quoted.slice(1, -1)) ? quoted : LEFT_OUT));
}

function cleared(value: unknown, field: string, spared?: readonly string[]): unknown {
  if (typeof value === 'string') return textOf(value, field);
  if (isList(value)) return value.map((item) => cleared(item, field));
  // Scores rest on traits, which hold none of the source's text.
  if (!isRecord(value) || field === 'traits' || field === 'stated') return value;
  const { kind } = value;
  const own =
    field === 'subjects' && isKindName(kind) ? reporterOf({ kind }).withoutQuotes : spared;
  const kept = Object.entries(value).filter(([key]) => key !== 'passages');
  const entries = kept.map(([key, item]) => {
    if (own?.includes(key)) return [key, item];
    // The field names of a server finding's evidence are the scanner's, so none can be trusted.
    if (key === 'evidence' && 'analyzer' in value) return [key, { snippet: LEFT_OUT }];
    return [key, cleared(item, key)];
  });
  return Object.fromEntries(entries);
}

export function withoutCode(workspace: Workspace): unknown {
  return cleared(workspace, '', OF_WORKSPACE);
}
