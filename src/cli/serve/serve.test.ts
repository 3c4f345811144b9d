import { mkdirSync, symlinkSync } from 'node:fs';
import { request, type IncomingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { folderWith, riskdeck } from '../../../tests/support/command';

const APP = {
  'app/index.html': '<!doctype html>',
  'app/assets/index-a1.js': '1',
  'app/assets/engine.worker-b2.js': '2',
  'app/assets/python-c3.wasm': '3',
  'app/sample/my script.sh': 'ls',
  'private.txt': 'not for the page',
};

async function start(...args: string[]) {
  const cwd = folderWith(APP);
  symlinkSync(join(cwd, 'private.txt'), join(cwd, 'app/link.txt'));
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const openBrowser = vi.fn();
  const host = { appFolder: join(cwd, 'app'), signal: stop.signal, openBrowser };
  const run = await riskdeck([...args, '--port', '0'], host);
  const port = Number(/127\.0\.0\.1:(\d+)/.exec(run.stdout)?.[1]);
  const get = (path: string, options = {}) =>
    new Promise<{ status?: number; headers: IncomingHttpHeaders; body: string }>(
      (resolve, reject) => {
        request({ host: '127.0.0.1', port, path, ...options }, (reply) => {
          void reply.toArray().then((chunks) => {
            resolve({ status: reply.statusCode, headers: reply.headers, body: chunks.join('') });
          });
        })
          .on('error', reject)
          .end();
      },
    );
  return { host, port, get, openBrowser };
}

describe('riskdeck serve', () => {
  it('is the default command, and opens the browser unless told not to', async () => {
    const { port, openBrowser } = await start();
    expect(openBrowser.mock.calls).toEqual([[`http://127.0.0.1:${port}/`]]);
    expect((await start('serve', '--no-open')).openBrowser).not.toHaveBeenCalled();
  });

  it.each([
    ['/?a=1', 'text/html', '<!doctype html>'],
    ['/assets/index-a1.js', 'text/javascript', '1'],
    ['/assets/python-c3.wasm', 'application/wasm', '3'],
    ['/sample/my%20script.sh', 'text/plain', 'ls'],
  ])('serves %s as %s', async (path, type, body) => {
    const reply = await (await start()).get(path);
    expect(reply).toMatchObject({ status: 200, body });
    expect(reply.headers['content-type']).toContain(type);
  });

  it('lets only the worker connect beyond the origin', async () => {
    const { get } = await start();
    const connections = async (path: string) =>
      /connect-src ([^;]+)/.exec(String((await get(path)).headers['content-security-policy']))?.[1];
    expect(await connections('/')).toBe("'self'");
    expect(await connections('/assets/index-a1.js')).toBe("'self'");
    expect(await connections('/assets/engine.worker-b2.js')).toBe(
      "'self' https: http://127.0.0.1:* http://localhost:*",
    );
  });

  it.each([
    '/../private.txt',
    '/%2e%2e/private.txt',
    '/..%2fprivate.txt',
    '/link.txt',
    '/assets',
    '/%',
    '/%00',
  ])('has nothing at %s', async (path) => {
    expect(await (await start()).get(path)).toMatchObject({ status: 404, body: 'Not found.\n' });
  });

  it('answers only to its own names, and only to reads', async () => {
    const { get, port } = await start();
    const status = async (options: object) => (await get('/', options)).status;
    expect(await status({ headers: { host: `localhost:${port}` } })).toBe(200);
    expect(await status({ headers: { host: `localhost.site.example:${port}` } })).toBe(403);
    expect(await status({ method: 'POST' })).toBe(405);
    expect(await get('/', { method: 'HEAD' })).toMatchObject({ status: 200, body: '' });
  });

  it('says when its port is taken, is not a port, or nothing is built', async () => {
    const { host, port } = await start();
    expect(await riskdeck(['--port', `${port}`], host)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('is in use'),
    });
    expect(await riskdeck(['--port', '70000'], host)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('65535'),
    });
    const appFolder = join(host.appFolder, 'empty');
    mkdirSync(appFolder);
    expect(await riskdeck([], { appFolder })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('npm run build'),
    });
  });
});
