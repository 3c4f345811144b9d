import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import { transformWithOxc, type Plugin } from 'vite';
import { APP_FILES } from '../../src/engine/protocol/sharing.ts';

const SERVICE_WORKER = 'src/worker/offline.worker.ts';

/** A site only shows a share: it scans nothing, has no sample, and gets its own index. */
const NOT_IN_A_SITE = /^sample\/|\.wasm$|\.html$/;

/** Lists the finished build twice: for a shared site to copy, and for the app to keep offline. */
export function hosting(): Plugin {
  let root = '';
  let folder = '';
  return {
    name: 'riskdeck-hosting',
    configResolved(config) {
      root = config.root;
      folder = resolve(root, config.build.outDir);
    },
    configureServer({ middlewares }) {
      // A site is a copy of the built app, which a development server does not have.
      middlewares.use(`/${APP_FILES.siteList}`, (_request, response) => {
        response.writeHead(404).end();
      });
    },
    async writeBundle() {
      const written: string[] = [APP_FILES.siteList, APP_FILES.serviceWorker];
      const built = (await filesIn(folder)).filter((path) => !written.includes(path));
      const site = built.filter((path) => !NOT_IN_A_SITE.test(path));
      await writeFile(join(folder, APP_FILES.siteList), JSON.stringify(site));

      const hash = createHash('sha256');
      for (const path of built) hash.update(path).update(await readFile(join(folder, path)));
      const release = {
        id: hash.digest('hex').slice(0, 16),
        files: [...built, APP_FILES.siteList],
      };
      const source = await readFile(join(root, SERVICE_WORKER), 'utf8');
      const { code } = await transformWithOxc(source, SERVICE_WORKER);
      await writeFile(
        join(folder, APP_FILES.serviceWorker),
        `const RELEASE = ${JSON.stringify(release)};\n${code.replace(/^export \{\s*\};?$/m, '')}`,
      );
    },
  };
}

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}
