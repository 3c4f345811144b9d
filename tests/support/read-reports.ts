import { FORMATS } from '../../src/engine/intake/formats';
import { serverFactsSchema } from '../../src/engine/subjects/server/model/facts';
import { skillFactsSchema } from '../../src/engine/subjects/skill/model/facts';
import type { InputDocument } from '../../src/engine/workspace/adding/documents';

export function dataFormatOf(...values: unknown[]) {
  return FORMATS.filter((format) => format.syntax === 'data').find((format) =>
    format.recognise(values),
  );
}

/** Reads parsed values by the table of formats, as intake does after decoding. */
export function readValues(...values: unknown[]): {
  documents: InputDocument[];
  warnings: string[];
} {
  const format = dataFormatOf(...values);
  if (!format) throw new Error('No format recognises this.');
  const warnings: string[] = [];
  const documents = format.read(values, {
    source: 'in/report.json',
    warn: (message) => warnings.push(message),
  });
  return { documents, warnings };
}

/** The first subject's facts, as a saved workspace would bring them back. */
function storedFacts(value: unknown): unknown {
  const [first] = readValues(value).documents;
  return JSON.parse(JSON.stringify(first && 'facts' in first ? first.facts : null));
}

export function readSkill(report: unknown) {
  return skillFactsSchema.parse(storedFacts(report));
}

export function readServer(report: unknown) {
  return serverFactsSchema.parse(storedFacts(report));
}
