import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import type * as z from 'zod';
import { isRecord } from '../../engine/base/validate';
import type { Problem } from '../../engine/protocol/problem';
import { makeVisible, truncate } from '../../engine/protocol/text';
import type { Desk } from './desk';

interface Definition<Input> {
  readonly name: string;
  readonly description: string;
  readonly input: z.ZodType<Input>;
  readonly writes?: boolean;
  /** Uses the network under `--online`. */
  readonly fetches?: boolean;
  /** What it throws is the call's error. */
  readonly run: (input: Input, desk: Desk) => object | Promise<object>;
}

export type Tool = (server: McpServer, desk: Desk) => void;

export function defineTool<Input>(definition: Definition<Input>): Tool {
  const { name, description, input, writes = false, fetches = false, run } = definition;
  return (server, desk) => {
    const annotations = {
      readOnlyHint: !writes,
      destructiveHint: false,
      openWorldHint: fetches && desk.request.online !== null,
    };
    server.registerTool(
      name,
      { description, inputSchema: input, annotations },
      async (given): Promise<CallToolResult> => {
        const text = JSON.stringify(await desk.inTurn(() => run(given, desk)));
        const value: unknown = JSON.parse(text);
        return {
          content: [{ type: 'text', text }],
          structuredContent: isRecord(value) ? value : {},
        };
      },
    );
  };
}

const WARNINGS_SHOWN = 5;

/** For a reply's `warnings`, which is left out when there are none. */
export function warningsOf(texts: readonly (string | Problem)[]): string[] | undefined {
  const lines = texts
    .slice(0, WARNINGS_SHOWN)
    .map((one) => (typeof one === 'string' ? one : `${one.source}: ${one.message}`));
  return lines.length > 0 ? lines.map((line) => truncate(makeVisible(line), 400)) : undefined;
}
