import * as z from 'zod';
import { groupBy } from '../engine/base/collections';
import { validate } from '../engine/base/validate';
import { type Input, type InputFile, intake, type IntakeResult } from '../engine/entries/inputs';
import type { Task } from '../engine/protocol/progress';
import type { DroppedFile } from './api';
import { helpers } from './helpers';
import { loadParserFile } from './parser-files';

// Here too, so that one request brings all that adding files needs.
export { addIntake, addSample } from '../engine/entries/inputs';
export { reviewMerge } from '../engine/entries/records';

export function readDropped(
  files: readonly DroppedFile[],
  task: Task,
  keptText = 0,
): Promise<IntakeResult> {
  return intake(inputsOf(files), { ...task, keptText, loadParserFile, helpers });
}

export function inputsOf(files: readonly DroppedFile[]): Input[] {
  const folderOf = ({ path }: DroppedFile): string => path.slice(0, Math.max(0, path.indexOf('/')));
  const groups = groupBy(files, (file) => folderOf(file) || file);
  return Array.from(groups, ([key, members]): Input =>
    typeof key === 'string'
      ? {
          kind: 'folder',
          path: key,
          files: members.map(({ path, file }) => inputFile(path.slice(key.length + 1), file)),
        }
      : { kind: 'file', file: inputFile(key.path, key.file) },
  );
}

function inputFile(path: string, file: Blob): InputFile {
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

const sampleIndexSchema = z.object({
  files: z.array(z.string()),
  folders: z.array(z.object({ path: z.string(), files: z.array(z.string()) })),
});

/** The sample is ordinary input files, served beside the page. */
export async function fetchSample(base: string): Promise<DroppedFile[]> {
  const get = async (path: string): Promise<Response> => {
    const response = await fetch(new URL(path, base.endsWith('/') ? base : `${base}/`));
    if (!response.ok)
      throw new Error(`The sample's ${path} could not be loaded (HTTP ${response.status}).`);
    return response;
  };
  const index = validate(sampleIndexSchema, await (await get('index.json')).json(), 'sample index');
  const paths = [
    ...index.folders.flatMap(({ path, files }) => files.map((file) => `${path}/${file}`)),
    ...index.files,
  ];
  return Promise.all(paths.map(async (path) => ({ path, file: await (await get(path)).blob() })));
}
