import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT, run } from './run.js';

/** Holds `app` and `cli`. */
export const DIST = resolve(ROOT, process.env.RISKDECK_DIST ?? 'dist');
export const COMMAND = join(DIST, 'cli', 'riskdeck.js');

const STAMP = join(DIST, 'sources.sha256');
const CONFIGS = { app: 'vite.config.ts', cli: 'vite.cli.config.ts' };
const SOURCE_FOLDERS = ['src', 'public', 'scripts'];

/** Builds the named parts, or both. */
export function build(parts = Object.keys(CONFIGS)) {
  const sources = hashSources();
  rmSync(STAMP, { force: true });
  for (const part of parts) {
    console.error(`Building ${join(DIST, part)}…`);
    const vite = ['node_modules/vite/bin/vite.js', 'build', '--config', CONFIGS[part]];
    const output = ['--outDir', join(DIST, part), '--emptyOutDir', '--logLevel', 'warn'];
    // Standard output stays clean, because `npm pack --json` runs the build.
    run(process.execPath, [...vite, ...output], {
      env: { ...process.env, NODE_ENV: 'production' },
      stdio: ['ignore', process.stderr, process.stderr],
    });
  }
  if (Object.keys(CONFIGS).every((part) => parts.includes(part))) writeFileSync(STAMP, sources);
}

export function ensureBuild() {
  const isBuilt = [STAMP, COMMAND, join(DIST, 'app', 'index.html')].every(existsSync);
  if (!isBuilt || readFileSync(STAMP, 'utf8') !== hashSources()) build();
}

function hashSources() {
  const nested = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((path) => join(folder, path)),
  );
  const topLevel = readdirSync(ROOT).filter((name) => /\.(?:html|json|ts)$/.test(name));
  const hash = createHash('sha256');
  for (const path of [...topLevel, ...nested].sort()) {
    if (path.endsWith('.test.ts') || !statSync(join(ROOT, path)).isFile()) continue;
    hash.update(path).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex');
}
