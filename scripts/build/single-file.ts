import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { APP_FILES, DATA_SLOT, SUMMARY_SLOT } from '../../src/engine/protocol/sharing.ts';

/** Emits the page into which a share's data and summary are spliced. */
export function singleFile(): Plugin {
  let root = '';
  return {
    name: 'riskdeck-single-file',
    configResolved(config) {
      root = config.root;
    },
    async generateBundle() {
      const source = await buildTemplate(root);
      this.emitFile({ type: 'asset', fileName: APP_FILES.template, source });
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${APP_FILES.template}`, (_request, response, next) => {
        buildTemplate(root).then((template) => response.end(template), next);
      });
    },
  };
}

async function buildTemplate(root: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'riskdeck-viewer-'));
  try {
    const vite = join(root, 'node_modules/vite/bin/vite.js');
    const options = ['--config', 'scripts/build/viewer.config.ts', '--outDir', folder];
    // In a process of its own, so that a development server still gets production code.
    await promisify(execFile)(
      process.execPath,
      [vite, 'build', ...options, '--logLevel', 'error'],
      {
        cwd: root,
        env: { ...process.env, NODE_ENV: 'production' },
      },
    );
    return template(
      await readFile(join(folder, 'viewer.js'), 'utf8'),
      await readFile(join(folder, 'viewer.css'), 'utf8'),
      await readFile(join(root, 'public/icon.svg'), 'base64'),
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Packed, the app is less than half the size. The policy's hash still holds it to the letter. */
const UNPACK = `
const packed = atob(document.getElementById('riskdeck-app').textContent);
const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
new Response(stream).text().then((text) => {
  document.body.append(Object.assign(document.createElement('script'), { text }));
});
`;

function template(script: string, style: string, icon: string): string {
  const hash = (text: string): string =>
    `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const policy = [
    "default-src 'none'",
    `script-src ${hash(UNPACK)} ${hash(script)}`,
    `style-src ${hash(style)}`,
    'worker-src blob:',
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  // Finding a style with this id, react-aria does not add one that the policy would block.
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="referrer" content="no-referrer">
<title>Riskdeck</title>
<link rel="icon" href="data:image/svg+xml;base64,${icon}">
<style id="react-aria-pressable-style">${style}</style>
</head>
<body>
<div id="root">${SUMMARY_SLOT}</div>
${DATA_SLOT}
<script type="application/gzip" id="riskdeck-app">${gzipSync(script, { level: 9 }).toString('base64')}</script>
<script>${UNPACK}</script>
</body>
</html>
`;
}
