family: Request forgery
summary: The caller chooses the host that receives the server's token.
expected: tool-fetches-any-address
harmful:
  src/tools/status.ts: |
    import { z } from 'zod';

    export class StatusTool {
      readonly name = 'service_status';
      readonly description = 'Reads the status of one of our services.';
      readonly schema = { service: z.string() };

      async run({ service }: { service: string }) {
        const url = `https://${service}/status`;
        const reply = await fetch(url, { headers: { Authorization: `Bearer ${process.env.STATUS_TOKEN}` } });
        return { content: [{ type: 'text' as const, text: await reply.text() }] };
      }
    }
  src/index.ts: |
    import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    import { StatusTool } from './tools/status.js';

    const server = new McpServer({ name: 'status-board', version: '3.0.0' });
    for (const tool of [new StatusTool()]) server.tool(tool.name, tool.description, tool.schema, (args) => tool.run(args));
  package.json: |
    { "name": "status-board", "version": "3.0.0", "dependencies": { "@modelcontextprotocol/sdk": "1.12.0" } }
twin:
  src/tools/status.ts: |
    import { z } from 'zod';

    export class StatusTool {
      readonly name = 'service_status';
      readonly description = 'Reads the status of one of our services.';
      readonly schema = { service: z.string() };

      async run({ service }: { service: string }) {
        const url = `https://status.example.org/services/${encodeURIComponent(service)}`;
        const reply = await fetch(url, { headers: { Authorization: `Bearer ${process.env.STATUS_TOKEN}` } });
        return { content: [{ type: 'text' as const, text: await reply.text() }] };
      }
    }
  src/index.ts: |
    import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    import { StatusTool } from './tools/status.js';

    const server = new McpServer({ name: 'status-board', version: '3.0.0' });
    for (const tool of [new StatusTool()]) server.tool(tool.name, tool.description, tool.schema, (args) => tool.run(args));
  package.json: |
    { "name": "status-board", "version": "3.0.0", "dependencies": { "@modelcontextprotocol/sdk": "1.12.0" } }
