import { rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { ensureBrowser } from '../scripts/project/browser.js';
import { ensureBuild } from '../scripts/project/dist.js';
import { benchCommand } from './command';
import { benchGrowth } from './growth';
import { writeBenchFiles } from './inputs';
import { benchPage, withApp } from './page';
import { benchProject } from './project';
import { type Ratio, report } from './ratio';
import { benchScanner } from './scanner';
import { benchServer } from './server';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' } },
});
const [skillsFolder] = positionals;

ensureBuild();
ensureBrowser();
const files = writeBenchFiles();
const PARTS: Readonly<Record<string, () => Ratio[] | Promise<Ratio[]>>> = {
  page: () => withApp(files, benchPage),
  project: () => withApp(files, benchProject),
  server: () => withApp(files, benchServer),
  command: () => benchCommand(files),
  growth: () => benchGrowth(files.folder),
  scanner: () => benchScanner(files.folder, skillsFolder),
};

try {
  const chosen = Object.entries(PARTS).filter(([name]) => (values.only ?? name) === name);
  if (chosen.length === 0) throw new Error(`--only takes one of ${Object.keys(PARTS).join(', ')}.`);
  for (const [name, measure] of chosen) {
    console.log(`\n${name}`);
    report(await measure());
  }
} finally {
  rmSync(files.folder, { recursive: true });
}
