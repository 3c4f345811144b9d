import * as z from 'zod';
import { text } from '../../../base/shapes';
import { isList, isRecord, validate } from '../../../base/validate';
import { type DataFormat, readEach } from '../../../io/formats/format';
import { nameFrom } from '../../../io/formats/name-from';
import type { SkillFinding } from '../../../protocol/findings';
import type { SkillDocument, SkillFacts } from '../model/facts';
import { findingOf, issueSchema } from './issues';

const line = z.number().nullish();

/** A finding as SkillSpector's model names its fields, or as its report does. */
const itemSchema = issueSchema.extend({
  id: text,
  rule_id: text,
  ruleId: text,
  message: text,
  title: text,
  file: text,
  line,
  start_line: line,
  end_line: line,
});

const listSchema = z.object({
  name: text,
  has_executable_scripts: z.boolean().nullish(),
  findings: z.array(itemSchema),
});

const ITEM_KEYS: ReadonlySet<string> = new Set(itemSchema.keyof().options);
const ADVISORY_ID = /^(?:CVE|GHSA|PYSEC|RUSTSEC|GO|OSV|MAL)-/i;

export const findingListFormat: DataFormat<SkillDocument> = {
  id: 'finding-list',
  label: 'List of skill findings',
  syntax: 'data',
  recognise: (values) => {
    const [first] = values;
    if (isRecord(first) && 'has_executable_scripts' in first) return true;
    const items = isRecord(first) ? itemsOf(first) : first;
    return (isList(items) && areFindings(items)) || areFindings(values);
  },
  read: (values, context) =>
    readEach(areFindings(values) ? [values] : values, context, (value, { source }) => {
      const list = isRecord(value)
        ? { ...value, has_executable_scripts: scriptsFlagOf(value), findings: itemsOf(value) }
        : { findings: value };
      const facts = factsOf(validate(listSchema, list, 'list of findings'), nameFrom(source));
      return [{ kind: 'skill', source, facts }];
    }),
};

function itemsOf(list: Readonly<Record<string, unknown>>): unknown {
  return list.findings ?? list.issues;
}

function scriptsFlagOf({ metadata, ...list }: Readonly<Record<string, unknown>>): unknown {
  const nested = isRecord(metadata) ? metadata.has_executable_scripts : undefined;
  return list.has_executable_scripts ?? list.hasExecutableScripts ?? nested;
}

/** Other scanners' lists have severities too, so a finding needs a rule id or only known fields. */
function areFindings(items: readonly unknown[]): boolean {
  return items.some((item) => {
    if (!isRecord(item) || (typeof item.id === 'string' && ADVISORY_ID.test(item.id))) return false;
    if ('rule_id' in item) return true;
    return (
      Object.keys(item).every((key) => ITEM_KEYS.has(key)) &&
      ('severity' in item || 'ruleId' in item)
    );
  });
}

function factsOf(list: z.infer<typeof listSchema>, fallbackName: string): SkillFacts {
  return {
    name: list.name || fallbackName,
    description: '',
    origin: { producer: 'list' },
    hasExecutableScripts: list.has_executable_scripts ?? false,
    findings: list.findings.map(itemFinding),
    files: [],
    inventory: null,
    dependencies: [],
  };
}

function itemFinding(item: z.infer<typeof itemSchema>): SkillFinding {
  return findingOf({
    ...item,
    id: item.rule_id ?? item.ruleId ?? item.id ?? 'unnamed',
    pattern: item.message ?? item.title ?? item.pattern,
    location: item.location ?? {
      file: item.file,
      start_line: item.start_line ?? item.line,
      end_line: item.end_line,
    },
    suppression_reason: null,
  });
}
