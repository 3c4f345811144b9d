import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { join } from 'node:path';
import { Refusal } from '../../engine/base/refusal';
import { messageOf } from '../../engine/protocol/text';
import type { InputFile } from '../../engine/entries/inputs';
import { listFolder } from '../system/disk';
import { errorCode, type Host } from '../system/host';
import { headersFor } from './headers';

export interface ServeOptions {
  readonly port?: number;
  readonly open: boolean;
}

interface Reply {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: Uint8Array;
}

const LOOPBACK = '127.0.0.1';
// Fixed, because the browser keeps the saved workspace by address.
const USUAL_PORT = 7475;
const PORTS_TRIED = 20;
// Any other name means that some site has pointed its own at this machine.
const OWN_HOST = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/i;

/** Resolves once the dashboard is being served. */
export async function serve(options: ServeOptions, host: Host): Promise<void> {
  const files = listApp(host.appFolder);
  const server = createServer((request, response) => {
    void answer(request, files).then(({ status, headers, body }) => {
      response.writeHead(status, { ...headers, 'Content-Length': body.length }).end(body);
    });
  });
  const port = await listen(server, options.port);
  host.signal?.addEventListener('abort', () => {
    server.close().closeAllConnections();
  });
  if (options.port === undefined && port !== USUAL_PORT) {
    host.stderr.write(
      `Port ${USUAL_PORT} is in use. A workspace saved there will not appear at this address.\n`,
    );
  }
  const address = `http://${LOOPBACK}:${port}/`;
  host.stdout.write(`Riskdeck is at ${address}\nFiles stay in your browser. Ctrl+C stops it.\n`);
  if (options.open) host.openBrowser(address);
}

function listApp(folder: string): Map<string, InputFile> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Refusal('unsupported', `No dashboard is built in ${folder}. Run “npm run build”.`);
  }
  return new Map(listFolder(folder).map((file) => [file.path, file]));
}

async function listen(server: Server, wanted: number | undefined): Promise<number> {
  for (let port = wanted ?? USUAL_PORT; ; port++) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      const address = server.address();
      return typeof address === 'object' && address ? address.port : port;
    } catch (error) {
      const isTaken = errorCode(error) === 'EADDRINUSE';
      if (isTaken && wanted === undefined && port < USUAL_PORT + PORTS_TRIED) continue;
      const cause = isTaken ? 'it is in use' : messageOf(error);
      throw new Refusal(
        'not_allowed',
        `Cannot listen on port ${port}: ${cause}. Choose another with --port.`,
      );
    }
  }
}

async function answer(request: IncomingMessage, files: Map<string, InputFile>): Promise<Reply> {
  if (!OWN_HOST.test(request.headers.host ?? '')) return refuse(403, 'Use 127.0.0.1 or localhost.');
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return refuse(405, 'Only GET and HEAD are answered.', { Allow: 'GET, HEAD' });
  }
  try {
    const [target = ''] = (request.url ?? '').split('?');
    const path = decodeURIComponent(target).slice(1) || 'index.html';
    // The address is only ever a key into the listing, never part of a path on disk.
    const file = files.get(path);
    if (file) return { status: 200, headers: headersFor(path), body: await file.read() };
  } catch {
    // A badly encoded address, a link or a file that has gone, is answered as missing.
  }
  return refuse(404, 'Not found.');
}

function refuse(status: number, text: string, headers: Record<string, string> = {}): Reply {
  return { status, headers: { ...headersFor(''), ...headers }, body: Buffer.from(`${text}\n`) };
}
