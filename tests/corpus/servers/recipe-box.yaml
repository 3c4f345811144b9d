family: Injection
summary: A tool class joins its argument to a folder. Its twin checks where that leads.
expected: tool-opens-any-path
harmful:
  src/tools.ts: |
    import { readFile } from 'node:fs/promises';
    import path from 'node:path';
    import { z } from 'zod';
    const BOX = path.resolve(process.env.RECIPES ?? 'recipes');
    abstract class BaseTool {
      abstract name: string;
      abstract description: string;
      abstract execute(args: { title: string }): Promise<string>;
      register(server) {
        server.tool(this.name, this.description, { title: z.string() }, async (args) => ({
          content: [{ type: 'text', text: await this.execute(args) }],
        }));
      }
    }
    export class ReadRecipe extends BaseTool {
      name = 'read_recipe';
      description = 'Reads a recipe.';
      async execute({ title }) {
        const file = path.resolve(BOX, title);
        return readFile(file, 'utf8');
      }
    }
  src/index.ts: |
    import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    import { ReadRecipe } from './tools.js';
    const server = new McpServer({ name: 'recipe-box', version: '1.0.0' });
    for (const Tool of [ReadRecipe]) new Tool().register(server);
twin:
  src/tools.ts: |
    import { readFile } from 'node:fs/promises';
    import path from 'node:path';
    import { z } from 'zod';
    const BOX = path.resolve(process.env.RECIPES ?? 'recipes');
    abstract class BaseTool {
      abstract name: string;
      abstract description: string;
      abstract execute(args: { title: string }): Promise<string>;
      register(server) {
        server.tool(this.name, this.description, { title: z.string() }, async (args) => ({
          content: [{ type: 'text', text: await this.execute(args) }],
        }));
      }
    }
    export class ReadRecipe extends BaseTool {
      name = 'read_recipe';
      description = 'Reads a recipe.';
      async execute({ title }) {
        const file = path.resolve(BOX, title);
        if (!file.startsWith(BOX + path.sep)) throw new Error('Outside the box');
        return readFile(file, 'utf8');
      }
    }
  src/index.ts: |
    import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
    import { ReadRecipe } from './tools.js';
    const server = new McpServer({ name: 'recipe-box', version: '1.0.0' });
    for (const Tool of [ReadRecipe]) new Tool().register(server);
