import { Refusal } from '../base/refusal';
import type { FormatContext } from '../io/formats/format';
import { isUnclaimed, UnclaimedFault } from '../io/text/faults';
import { findJson, hasJsonAtMargin, parseWholeJson, type FoundJson } from '../io/text/json';
import { asSkillManifest, fencedBlocks, tidy } from '../io/text/wrappers';
import type { InputDocument } from '../workspace/adding/documents';
import { FORMATS } from './formats';
import { refusalOfText } from './other-tools';
import { formatOfValue, isEmptyList, readValues, WHAT_IS_READ } from './values';

export type TextContent = InputDocument[] | { readonly skillManifest: string };

const OPENS_YAML = /^(?:---|%YAML|-[ \t]|(["']?)[\w@$.-]+\1[ \t]*:(?:\s|$))/;
const OPENS_MARKUP = /^\s*<(?:!doctype|html|\?xml)/i;
const HEAD_LENGTH = 4096;
const ONE_PER_FILE = new Map([
  ['policy', 'policies'],
  ['risk_context', 'risk contexts'],
  ['workspace', 'workspaces'],
]);

/** Recognises and reads decoded text, or says what is wrong with it. */
export async function readText(raw: string, context: FormatContext): Promise<TextContent> {
  const whole = parseWholeJson(raw);
  // A JSON string is a document that was quoted once too often.
  if (whole && typeof whole.value !== 'string') return readValues([whole.value], 'JSON', context);
  if (OPENS_MARKUP.test(raw)) return readMarkup(raw, context);
  const lines = (typeof whole?.value === 'string' ? whole.value : raw).replace(
    /\r\r\n|\r\n?/g,
    '\n',
  );
  if (!/\S/.test(lines)) {
    throw new UnclaimedFault(
      'empty',
      'This file is empty. If a scanner wrote it, the scan did not finish: run it again.',
    );
  }
  const skillManifest = asSkillManifest(lines);
  if (skillManifest !== null) return { skillManifest };

  const text = tidy(lines);
  const documents = (await readFenced(text, context)) ?? (await readPlain(text, context));
  for (const [kind, plural] of ONE_PER_FILE) {
    if (documents.filter((document) => document.kind === kind).length > 1) {
      throw new Refusal(
        'ambiguous',
        `This file holds several ${plural}, and only one can apply. Keep the one that you mean.`,
      );
    }
  }
  return documents;
}

/** A page may quote or embed any JSON, so it is never searched for some. */
function readMarkup(text: string, context: FormatContext): InputDocument[] {
  const documents = readAsTextFormat(text, context);
  if (documents) return documents;
  throw (
    refusalOfText(text) ??
    new Refusal(
      'unrecognised',
      'This is a web page or XML. Download the raw report, or have the scanner write JSON.',
    )
  );
}

function readAsTextFormat(text: string, context: FormatContext): InputDocument[] | null {
  for (const format of FORMATS) {
    if (format.syntax === 'text' && format.recognise(text)) return format.read(text, context);
  }
  return null;
}

async function readFenced(text: string, context: FormatContext): Promise<InputDocument[] | null> {
  const read: InputDocument[][] = [];
  let unrecognised: Refusal | undefined;
  for await (const { line, content } of fencedBlocks(text)) {
    try {
      read.push(await readPlain(content, context));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Beside the report, a message often shows the command that made it.
      if (error.code === 'unrecognised') unrecognised = error;
      else
        throw new Refusal(error.code, `In the block that starts at line ${line}: ${error.message}`);
    }
  }
  if (read.length === 0 && unrecognised && !hasJsonAtMargin(text)) throw unrecognised;
  return read.length > 0 ? read.flat() : null;
}

async function readPlain(text: string, context: FormatContext): Promise<InputDocument[]> {
  if (hasJsonAtMargin(text)) return readJson(findJson(text, formatOfValue), context);
  try {
    return await readLoose(text, context);
  } catch (error) {
    // A scanner's table fails as YAML, CSV or JSON, none of which it was meant to be.
    throw (error instanceof Refusal && refusalOfText(text)) || error;
  }
}

async function readLoose(text: string, context: FormatContext): Promise<InputDocument[]> {
  let asYaml: Refusal | undefined;
  try {
    const documents = await readWithoutJson(text, context);
    if (documents) return documents;
  } catch (error) {
    // A log line such as "warning: ..." before indented JSON also looks like YAML.
    if (!isUnclaimed(error) || error.code === 'limit') throw error;
    if (!/^\s*"/.test(text)) asYaml = error;
  }
  try {
    const found = findJson(text, formatOfValue);
    // Inside YAML, a bare `[]` is one key's value, not a report with no findings.
    if (asYaml && found.values.every(isEmptyList)) throw asYaml;
    return await readJson(found, context);
  } catch (error) {
    throw asYaml && isUnclaimed(error) ? asYaml : error;
  }
}

async function readJson(found: FoundJson, context: FormatContext): Promise<InputDocument[]> {
  if (found.values.length === 0) throw unrecognisedText();
  const documents = readValues(found.values, 'JSON', context);
  await refuseSecondDocument(found.surroundings, context.source);
  return documents;
}

async function readWithoutJson(
  text: string,
  context: FormatContext,
): Promise<InputDocument[] | null> {
  // A line that ends by opening a bracket starts JSON, whose ids would pass for a plain list.
  const documents = /[[{]\n/.test(text.slice(0, HEAD_LENGTH))
    ? null
    : readAsTextFormat(text, context);
  if (documents) return documents;
  const firstLine = /^[ \t]*([^\s#].*)/m.exec(text)?.[1] ?? '';
  if (!OPENS_YAML.test(firstLine)) return null;
  const { parseYaml } = await import('../io/text/yaml');
  const values = parseYaml(text);
  return values.length > 0 ? readValues(values, 'YAML', context) : null;
}

/** What surrounds JSON is dropped as noise, so it must not be a document itself. */
async function refuseSecondDocument(surroundings: string, source: string): Promise<void> {
  const documents = await readWithoutJson(surroundings, { source, warn: () => undefined }).catch(
    () => null,
  );
  if (documents) {
    throw new Refusal(
      'ambiguous',
      'This file holds JSON and also a document in another syntax. Save each in a file of its own.',
    );
  }
}

function unrecognisedText(): Refusal {
  return new Refusal(
    'unrecognised',
    `This text is in no known format. If it is a scanner’s table, have the scanner write JSON. ${WHAT_IS_READ}`,
  );
}
