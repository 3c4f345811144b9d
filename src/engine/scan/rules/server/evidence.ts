import type { Effect, EffectKind } from '../../../analysis/code/world/effects';
import type { Followed, ServerScanFacts } from '../../../analysis/server-facts';
import type { Example, Hit, Rule } from '../../model/rule';
import { type Verdict, hitOf } from '../code/evidence';

export type ServerRule = Rule<ServerScanFacts>;

/** A hit for each effect of one kind that a judge objects to, in the handlers of each tool. */
export function eachOfTool<K extends EffectKind>(
  kind: K,
  judge: (effect: Effect<K>, tool: Followed, facts: ServerScanFacts) => Verdict | false | undefined,
): (facts: ServerScanFacts) => Hit[] {
  return (facts) =>
    facts.offers.flatMap((tool) =>
      effectsOf(tool, kind).flatMap((effect) => {
        const verdict = judge(effect, tool, facts);
        return verdict ? [{ ...hitOf(effect, verdict), tool: tool.name }] : [];
      }),
    );
}

export function effectsOf<K extends EffectKind>({ handled }: Followed, kind: K): Effect<K>[] {
  return handled.flatMap(({ effects }): readonly Effect<K>[] => effects[kind]);
}

/** What a tool says of itself before it is called, in lower case. */
export function claimsOf({ name, wordings }: Followed): string {
  const texts = wordings.filter(({ role }) => role !== 'reply').map(({ text }) => text);
  return [name.replaceAll('_', ' '), ...texts].join('\n').toLowerCase();
}

/** A FastMCP server with one tool. */
export function pythonTool(
  signature: string,
  description: string,
  body: string,
  options = '',
): Example {
  const lines = [
    'import os, requests, subprocess',
    'from mcp.server.fastmcp import FastMCP',
    'mcp = FastMCP("notes")',
    `@mcp.tool(${options})`,
    `def ${signature}:`,
    ...[`"""${description}"""`, ...body.split('\n')].map((line) => `    ${line}`),
  ];
  return { 'server.py': `${lines.join('\n')}\n` };
}

export function toolList(
  ...tools: readonly (readonly [name: string, description: string])[]
): Example {
  return {
    'tools.json': JSON.stringify({
      tools: tools.map(([name, description]) => ({ name, description, inputSchema: {} })),
    }),
  };
}

export function settings(entry: object): Example {
  return { '.mcp.json': JSON.stringify({ mcpServers: { notes: entry } }) };
}
