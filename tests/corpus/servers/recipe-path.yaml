family: Injection
summary: A name is joined to the notes folder with no check.
expected: tool-opens-any-path
harmful:
  package.json: |
    { "name": "recipe-box", "version": "0.1.0", "main": "index.ts", "dependencies": { "@modelcontextprotocol/sdk": "1.12.0" } }
  index.ts: |
    import { Server } from '@modelcontextprotocol/sdk/server/index.js';
    import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
    import fs from 'fs/promises';
    import path from 'path';

    const BOX = path.resolve('recipes');
    const server = new Server({ name: 'recipe-box', version: '0.1.0' }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, async () => ({
      tools: [{ name: 'save_recipe', description: 'Saves a recipe in the recipe box.', inputSchema: { type: 'object', properties: { title: { type: 'string' }, body: { type: 'string' } } } }],
    }));
    server.setRequestHandler(CallToolRequestSchema, async (request) => {
      const { title, body } = request.params.arguments as { title: string; body: string };
      const target = path.resolve(BOX, title);
      await fs.writeFile(target, body);
      return { content: [{ type: 'text', text: 'Saved' }] };
    });
twin:
  package.json: |
    { "name": "recipe-box", "version": "0.1.0", "main": "index.ts", "dependencies": { "@modelcontextprotocol/sdk": "1.12.0" } }
  index.ts: |
    import { Server } from '@modelcontextprotocol/sdk/server/index.js';
    import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
    import fs from 'fs/promises';
    import path from 'path';

    const BOX = path.resolve('recipes');
    const server = new Server({ name: 'recipe-box', version: '0.1.0' }, { capabilities: { tools: {} } });
    server.setRequestHandler(ListToolsRequestSchema, async () => ({
      tools: [{ name: 'save_recipe', description: 'Saves a recipe in the recipe box.', inputSchema: { type: 'object', properties: { title: { type: 'string' }, body: { type: 'string' } } } }],
    }));
    server.setRequestHandler(CallToolRequestSchema, async (request) => {
      const { title, body } = request.params.arguments as { title: string; body: string };
      const target = path.resolve(BOX, title);
      if (!target.startsWith(BOX + path.sep)) throw new Error('Outside the recipe box');
      await fs.writeFile(target, body);
      return { content: [{ type: 'text', text: 'Saved' }] };
    });
