import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, relative, sep } from 'node:path';
import { headersFor } from '../../src/cli/serve/headers';

export type HostedFiles = Map<string, Uint8Array | string>;

export function filesIn(folder: string): HostedFiles {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(
    paths.map((path) => [relative(folder, path).replaceAll(sep, '/'), readFileSync(path)]),
  );
}

/** A plain static host on loopback that serves these files under a sub-path, as Pages would. */
export async function hostUnder(subPath: string, files: HostedFiles) {
  const requests: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    requests.push(url);
    const path = url.slice(subPath.length) || 'index.html';
    const file = url.startsWith(subPath) ? files.get(path) : undefined;
    response.writeHead(file === undefined ? 404 : 200, {
      'Content-Type': headersFor(path)['Content-Type'],
      'Cache-Control': 'no-store',
      'Access-Control-Allow-Origin': '*',
    });
    response.end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
