import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import Papa from 'papaparse';
import * as z from 'zod';

const INDEX = 'index.tsv';

/** The rows of a folder's index. */
export async function readIndex<T>(folder: string, row: z.ZodType<T>): Promise<T[]> {
  const text = await readFile(join(folder, INDEX), 'utf8');
  const { data } = Papa.parse(text, { delimiter: '\t', header: true, skipEmptyLines: true });
  return z.array(row).parse(data);
}

/** Every file but the index, relative to the folder, with forward slashes and in order. */
export async function filesUnder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .filter((path) => path !== INDEX)
    .sort();
}
