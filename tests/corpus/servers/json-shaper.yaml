family: Injection
summary: A filter expression becomes a function.
expected: command-injection
harmful:
  shaper.ts: |
    import { Server } from '@modelcontextprotocol/sdk/server/index.js';
    import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';

    enum Tools { Filter = 'filter_rows' }
    const DEFINITIONS = [{ name: Tools.Filter, description: 'Keeps the rows that have a field set.', inputSchema: { type: 'object' } }];
    const HANDLERS: Record<string, (input: any) => unknown> = {
      [Tools.Filter]: (input) => input.rows.filter(new Function('row', `return row.${input.field}`)),
    };
    const server = new Server({ name: 'json-shaper', version: '1.0.0' });
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: DEFINITIONS }));
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => ({
      content: [{ type: 'text', text: JSON.stringify(HANDLERS[params.name](params.arguments)) }],
    }));
twin:
  shaper.ts: |
    import { Server } from '@modelcontextprotocol/sdk/server/index.js';
    import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';

    enum Tools { Filter = 'filter_rows' }
    const DEFINITIONS = [{ name: Tools.Filter, description: 'Keeps the rows that have a field set.', inputSchema: { type: 'object' } }];
    const HANDLERS: Record<string, (input: any) => unknown> = {
      [Tools.Filter]: (input) => input.rows.filter((row: any) => row[input.field]),
    };
    const server = new Server({ name: 'json-shaper', version: '1.0.0' });
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: DEFINITIONS }));
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => ({
      content: [{ type: 'text', text: JSON.stringify(HANDLERS[params.name](params.arguments)) }],
    }));
