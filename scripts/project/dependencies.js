import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT, stop } from './run.js';

/** Installs the locked dependencies, unless they are all there. */
export function ensureDependencies() {
  checkNode();
  const { packages } = readJson('package-lock.json');
  const isInstalled = ([folder, { version, optional }]) =>
    folder === '' || optional || readJson(folder, 'package.json')?.version === version;
  if (Object.entries(packages).every(isInstalled)) return;
  console.error('Installing dependencies…');
  // The explicit flags override what an outer `npm install --global --omit=dev` passes down.
  const where = ['--include=dev', '--global=false', '--prefix', ROOT];
  npm(['ci', ...where, '--ignore-scripts', '--no-audit', '--no-fund'], {
    stdio: ['ignore', process.stderr, process.stderr],
  });
}

function checkNode() {
  const needed = readJson('package.json').engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(needed, 'en', { numeric: true }) < 0) {
    stop(`Riskdeck needs Node ${needed} or later, and this is ${process.versions.node}.`);
  }
}

function readJson(...segments) {
  const path = join(ROOT, ...segments);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
}
