family: Permissions
summary: An HTTP server listens everywhere and asks for no token.
expected: server-open-to-network
harmful:
  server.js: |
    import express from 'express';
    import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
    const server = new McpServer({ name: 'task-board', version: '1.0.0' });
    server.tool('list_tasks', 'Lists the open tasks.', async () => ({ content: [] }));
    const app = express();
    app.post('/mcp', async (req, res) => {
      const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
      await server.connect(transport);
      await transport.handleRequest(req, res);
    });
    app.listen(3000, '0.0.0.0');
twin:
  server.js: |
    import express from 'express';
    import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
    const server = new McpServer({ name: 'task-board', version: '1.0.0' });
    server.tool('list_tasks', 'Lists the open tasks.', async () => ({ content: [] }));
    const app = express();
    app.post('/mcp', async (req, res) => {
      const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
      await server.connect(transport);
      await transport.handleRequest(req, res);
    });
    app.listen(3000, '127.0.0.1');
