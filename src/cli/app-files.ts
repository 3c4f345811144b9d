import { join } from 'node:path';
import { Refusal } from '../engine/common/refusal';
import { listFolder } from './folder';

/** The built dashboard's files, from their relative address to their place on disk. */
export async function listAppFiles(folder: string): Promise<Map<string, string>> {
  const listed = await listFolder(folder).catch(() => []);
  const files = new Map(
    listed
      .filter(({ linkTarget }) => linkTarget === undefined)
      .map(({ path }) => [path, join(folder, path)]),
  );
  if (!files.has('index.html')) {
    throw new Refusal('unsupported', `No dashboard is built in ${folder}. Run “npm run build”.`);
  }
  return files;
}
