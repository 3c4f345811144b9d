import { intake } from '../../src/engine/intake/intake';
import type { Example } from '../../src/engine/scan/model/rule';
import { loadParserFile } from '../../scripts/build/parser-files';
import { packageFile } from './skill-packages';

/** Takes the files in as a dropped folder. */
export function takeFolder(example: Example, path = 'example') {
  const files = Object.entries(example).map(([name, content]) => {
    const { bytes, ...file } = packageFile(name, content);
    return { ...file, read: () => Promise.resolve(bytes) };
  });
  return intake([{ kind: 'folder', path, files }], { loadParserFile });
}

export async function scanPluginExample(example: Example) {
  const { documents, problems } = await takeFolder(example);
  const plugin = documents.find((document) => document.kind === 'plugin');
  if (!plugin) throw new Error(`No plugin was found: ${JSON.stringify(problems)}`);
  return plugin.facts;
}
