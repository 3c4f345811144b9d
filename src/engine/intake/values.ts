import { Refusal } from '../base/refusal';
import { isList, isRecord } from '../base/validate';
import type { DataFormat, FormatContext } from '../io/formats/format';
import { counted, listSome, makeVisible, truncate } from '../protocol/text';
import type { InputDocument } from '../workspace/adding/documents';
import { FORMATS } from './formats';
import { refusalOfValue } from './other-tools';

/** Neighbouring values of one format, such as the pages of an export. */
interface Run {
  readonly format: DataFormat<InputDocument> | undefined;
  readonly values: unknown[];
}

const KEYS_SHOWN = 5;

export const WHAT_IS_READ =
  'Riskdeck reads skills, plugins, MCP servers with their tool lists and settings, SkillSpector and MCTS reports, dependency scanner output, score_risk requests and responses, KEV and EPSS data, VEX, risk contexts and policies.';

export function formatOfValue(value: unknown): DataFormat<InputDocument> | undefined {
  return value === undefined ? undefined : formatOf([value]);
}

const DATA_FORMATS = FORMATS.filter((format) => format.syntax === 'data');

function formatOf(values: readonly unknown[]): DataFormat<InputDocument> | undefined {
  return DATA_FORMATS.find((format) => format.recognise(values));
}

/** Hands the top-level values of one file to their formats, and accounts for every one. */
export function readValues(
  values: readonly unknown[],
  syntax: 'JSON' | 'YAML',
  context: FormatContext,
): InputDocument[] {
  // Beside other values, an empty list is a page with nothing on it.
  const filled = values.filter((value) => !isEmptyList(value));
  const runs = splitByFormat(filled.length > 0 ? filled : values);
  if (!runs.some((run) => run.format)) throw refusalOfValue(values[0]) ?? unrelated(values, syntax);
  return runs.flatMap(({ format, values: members }) => {
    if (format) return format.read(members, context);
    context.warn(
      `Skipped ${counted(members.length, `${syntax} value`)} of no known format at the start: ${describe(members[0])}.`,
    );
    return [];
  });
}

function splitByFormat(values: readonly unknown[]): Run[] {
  const runs: Run[] = [];
  for (const value of values) {
    const current = runs.at(-1);
    const format = formatOfValue(value);
    if (!format && isLogRecord(value)) continue;
    // A value that means nothing alone continues its stream, whose reader then judges it.
    if (current && (!format || format === current.format)) current.values.push(value);
    else runs.push({ format, values: [value] });
  }
  return runs.map((run) =>
    run.format || run.values.length === 1 ? run : { ...run, format: formatOf(run.values) },
  );
}

export function isEmptyList(value: unknown): boolean {
  return isList(value) && value.length === 0;
}

function isLogRecord(value: unknown): boolean {
  return isRecord(value) && 'level' in value && ('msg' in value || 'message' in value);
}

function unrelated(values: readonly unknown[], syntax: string): Refusal {
  return new Refusal(
    'unrecognised',
    `This is valid ${syntax}, but in no known format: it holds ${describe(values[0])}. ${WHAT_IS_READ}`,
  );
}

function describe(value: unknown): string {
  if (isList(value)) {
    if (value.length === 0) return 'an empty list';
    const keys = isRecord(value[0]) ? `, the first with ${keysOf(value[0])}` : '';
    return `a list of ${counted(value.length, 'item')}${keys}`;
  }
  return isRecord(value) ? `an object with ${keysOf(value)}` : 'a single value';
}

function keysOf(record: object): string {
  const keys = Object.keys(record);
  if (keys.length === 0) return 'no keys';
  const quoted = keys.map((key) => `“${makeVisible(truncate(key, 40))}”`);
  return `the ${keys.length === 1 ? 'key' : 'keys'} ${listSome(quoted, KEYS_SHOWN)}`;
}
