import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { onTestFinished } from 'vitest';
import type { Host } from '../../src/cli/system/host';
import { runCommand } from '../../src/cli/program';
import type { Content } from './archives';
import { loadParserFile } from '../../scripts/build/parser-files';

/** A folder that lasts until the test ends. Anything but text or bytes is written as JSON. */
export function folderWith(files: Record<string, Content | object> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'riskdeck-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

function recorder(isTTY: boolean) {
  const chunks: string[] = [];
  const stream = new Writable({
    write(chunk: Buffer, _, done) {
      chunks.push(chunk.toString());
      done();
    },
  });
  return { stream: Object.assign(stream, { isTTY, columns: 80 }), text: () => chunks.join('') };
}

/** Runs the command in this process. */
export async function riskdeck(args: string[], given: Partial<Host> & { terminal?: boolean } = {}) {
  const stdout = recorder(given.terminal ?? false);
  const stderr = recorder(given.terminal ?? false);
  const code = await runCommand(args, {
    stdin: Readable.from([]),
    stdout: stdout.stream,
    stderr: stderr.stream,
    env: {},
    cwd: given.cwd ?? folderWith(),
    appFolder: '',
    loadParserFile,
    openBrowser: () => undefined,
    ...given,
  });
  return { code, stdout: stdout.text(), stderr: stderr.text() };
}

interface Result {
  subjects: { kind: string; source: string; batch_stats?: { buckets: Record<string, number> } }[];
  gate_violations: unknown[];
  problems: unknown[];
}

export async function scoreAsJson(args: string[], given: Partial<Host>) {
  const run = await riskdeck(['score', ...args, '--format', 'json'], given);
  return { ...run, result: JSON.parse(run.stdout) as Result };
}
