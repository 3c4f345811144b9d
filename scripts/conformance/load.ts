import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { fileInput, take } from '../../tests/support/inputs';
import type { InputDocument, IntakeResult } from '../../src/engine/workspace/adding/documents';

/** Reads files through the same intake as the page and the command line. */
export async function load(...paths: string[]): Promise<IntakeResult> {
  const inputs = await Promise.all(
    paths.map(async (path) => fileInput(path, await readFile(path))),
  );
  return take(...inputs);
}

export function loadBytes(name: string, bytes: Uint8Array): Promise<IntakeResult> {
  return take(fileInput(name, bytes));
}

export function loadJson(value: unknown): Promise<IntakeResult> {
  return loadBytes('report.json', Buffer.from(JSON.stringify(value)));
}

/** The one document of a kind that a result must hold. */
export function only<Kind extends InputDocument['kind']>(
  kind: Kind,
  { documents, problems }: IntakeResult,
): Extract<InputDocument, { kind: Kind }> {
  const isWanted = (item: InputDocument): item is Extract<InputDocument, { kind: Kind }> =>
    item.kind === kind;
  const found = documents.find(isWanted);
  if (found && documents.length === 1) return found;
  throw new Error(
    `Expected one ${kind}, got ${documents.length} documents: ${JSON.stringify(problems)}`,
  );
}

export async function readJson(path: string): Promise<unknown> {
  return JSON.parse(await readFile(path, 'utf8'));
}

export async function readGzippedLines(path: string): Promise<unknown[]> {
  const lines = gunzipSync(await readFile(path))
    .toString()
    .trim()
    .split('\n');
  return lines.map((line): unknown => JSON.parse(line));
}
