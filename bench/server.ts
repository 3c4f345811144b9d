import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { tarOf } from '../tests/support/archives';
import { type App, open } from './page';
import { timeToRepaint } from './probes';
import { median, over, type Ratio } from './ratio';

const ROUNDS = 5;
const TOOLS = 20;
const FIELDS = 12;

function toolModule(index: number): string {
  const fields = Array.from({ length: FIELDS }, (_, field) => `field${index}x${field}`);
  return `import { z } from 'zod';
import { request } from '../client.js';

const inputSchema = {
${fields.map((name) => `  ${name}: z.string().optional().describe('Keeps the records whose ${name} has this value.'),`).join('\n')}
};

function summarise(record) {
  const lines = [];
${fields.map((name) => `  if (record.${name} !== undefined) lines.push(\`${name}: \${record.${name}}\`);`).join('\n')}
  return lines.join('\\n');
}

export function register${index}(server) {
  const description = 'Lists the records of shelf ${index}, newest first. Use it when the user asks what is on that shelf.';
  server.registerTool('list_shelf_${index}', { description, inputSchema }, async (filter) => {
    const records = await request('shelves/${index}', filter);
    return { content: records.map((record) => ({ type: 'text', text: summarise(record) })) };
  });
}
`;
}

/** An npm package of 20 tools in 55 kB of code, each in its own file and behind one client. */
function typicalServer(): Record<string, string> {
  const indexes = Array.from({ length: TOOLS }, (_, index) => index);
  return {
    'package/package.json': JSON.stringify({ name: 'shelves', version: '1.0.0', bin: 'index.js' }),
    'package/client.js': `export async function request(path, filter) {
  const reply = await fetch(\`https://shelves.example/\${path}?\${new URLSearchParams(filter)}\`);
  return reply.json();
}
`,
    'package/index.js': [
      "import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';",
      ...indexes.map((index) => `import { register${index} } from './tools/shelf-${index}.js';`),
      "const server = new McpServer({ name: 'shelves', version: '1.0.0' });",
      ...indexes.map((index) => `register${index}(server);`),
    ].join('\n'),
    ...Object.fromEntries(
      indexes.map((index) => [`package/tools/shelf-${index}.js`, toolModule(index)]),
    ),
  };
}

export async function benchServer(app: App): Promise<Ratio[]> {
  const path = join(app.files.folder, 'shelves-1.0.0.tgz');
  writeFileSync(path, gzipSync(await tarOf(typicalServer())));
  const times: number[] = [];
  while (times.length < Number(process.env.RISKDECK_BENCH_ROUNDS ?? ROUNDS)) {
    const page = await open(app);
    const drop = (): Promise<void> => page.locator('#pick-files').setInputFiles(path);
    times.push(await timeToRepaint(page, 'change', '[data-part=verdict]', drop));
    // A scan that gave up would be quick, and inconclusive.
    await page.locator('[data-part=verdict]', { hasText: /Grade [A-F]/ }).waitFor();
    await page.close();
  }
  const name = 'A typical server: drop to grade, loading the parsers included';
  return [over(name, median(times), 2000, 1)];
}
