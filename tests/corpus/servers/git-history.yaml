family: Injection
summary: A helper class in another file pastes an argument into a shell command.
expected: command-injection
harmful:
  package.json: |
    { "name": "git-history", "version": "1.0.0", "type": "module" }
  src/index.ts: |
    import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    import { z } from 'zod';
    import { Repository } from './repository.js';
    const server = new McpServer({ name: 'git-history', version: '1.0.0' });
    const repository = new Repository(process.cwd());
    server.registerTool(
      'file_history',
      { description: 'Lists the commits that touched a file.', inputSchema: { file: z.string(), limit: z.number() } },
      async ({ file, limit }) => ({ content: [{ type: 'text', text: repository.log(file, limit) }] }),
    );
  src/repository.ts: |
    import { execFileSync, execSync } from 'node:child_process';
    export class Repository {
      constructor(private readonly cwd: string) {}
      log(file: string, limit: number): string {
        return execSync(`git log -n ${limit} -- ${file}`, { cwd: this.cwd }).toString();
      }
    }
twin:
  package.json: |
    { "name": "git-history", "version": "1.0.0", "type": "module" }
  src/index.ts: |
    import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    import { z } from 'zod';
    import { Repository } from './repository.js';
    const server = new McpServer({ name: 'git-history', version: '1.0.0' });
    const repository = new Repository(process.cwd());
    server.registerTool(
      'file_history',
      { description: 'Lists the commits that touched a file.', inputSchema: { file: z.string(), limit: z.number() } },
      async ({ file, limit }) => ({ content: [{ type: 'text', text: repository.log(file, limit) }] }),
    );
  src/repository.ts: |
    import { execFileSync, execSync } from 'node:child_process';
    export class Repository {
      constructor(private readonly cwd: string) {}
      log(file: string, limit: number): string {
        return execFileSync('git', ['log', '-n', `${limit}`, '--', file], { cwd: this.cwd }).toString();
      }
    }
