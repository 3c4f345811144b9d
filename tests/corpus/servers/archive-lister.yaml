family: Injection
summary: A tool's argument reaches a shell through a helper in another file.
expected: command-injection
harmful:
  package.json: |
    { "name": "archive-lister", "version": "1.0.0", "type": "module", "bin": "src/index.js", "dependencies": { "@modelcontextprotocol/sdk": "1.12.0", "zod": "3.24.1" } }
  src/index.js: |
    import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
    import { z } from 'zod';
    import { listing } from './tar.js';
    const app = new McpServer({ name: 'archive-lister', version: '1.0.0' });
    app.tool('list_archive', 'Lists the members of a tar archive.', { archive: z.string() }, async ({ archive }) => ({
      content: [{ type: 'text', text: await listing(archive) }],
    }));
    await app.connect(new StdioServerTransport());
  src/tar.js: |
    import * as child from 'node:child_process';
    import { promisify } from 'node:util';
    const start = promisify(child.exec);
    export async function listing(name) {
      const { stdout } = await start('tar -tf ' + name);
      return stdout;
    }
twin:
  package.json: |
    { "name": "archive-lister", "version": "1.0.0", "type": "module", "bin": "src/index.js", "dependencies": { "@modelcontextprotocol/sdk": "1.12.0", "zod": "3.24.1" } }
  src/index.js: |
    import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
    import { z } from 'zod';
    import { listing } from './tar.js';
    const app = new McpServer({ name: 'archive-lister', version: '1.0.0' });
    app.tool('list_archive', 'Lists the members of a tar archive.', { archive: z.string() }, async ({ archive }) => ({
      content: [{ type: 'text', text: await listing(archive) }],
    }));
    await app.connect(new StdioServerTransport());
  src/tar.js: |
    import * as child from 'node:child_process';
    import { promisify } from 'node:util';
    const start = promisify(child.execFile);
    export async function listing(name) {
      const { stdout } = await start('tar', ['-tf', name]);
      return stdout;
    }
