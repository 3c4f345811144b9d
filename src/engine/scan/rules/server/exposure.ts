import type { ServerRule } from './evidence';
import { regex } from '../../../base/regex';

/** Checks who is calling. A header that the server sends to its own service is not one of these. */
const AUTHENTICATES = regex('i')`
  requireBearerAuth|mcpAuthRouter|RequireBearerToken|
  \b(?:token_verifier|auth_server_provider|AuthSettings|\w+(?:Token|JWT)Verifier|
  \w*Auth\w*Middleware|withMcpAuth|bearerAuth|passport\.authenticate|HTTPBearer|
  APIKeyHeader)\b|\bauth ?= ?(?!None|\(|aiohttp|httpx|self)\w|\bauthenticate ?[:(]|
  (?:req|request|r|ctx|c\.req)\.(?:headers?|get|Header\.Get)(?:\.get)?[.([]{1,2}["'\`]?
  (?:authorization|x-[\w-]*(?:key|token))|\bheaders\.get\(b?["']authorization`;
const SERVES_HTTP = regex('i')`
  \bsse\b|streamable.?http|httpStream|transport\W{1,4}http|http_app|ListenAndServe|
  createMcpHandler|["']tools/call["']`;
const SSE_CLASS = /SSEServerTransport|SseServerTransport|NewSSEServer/;
const SERVES_STDIO =
  /StdioServerTransport|stdio_server|ServeStdio|StdioTransport|serveStdio|["']stdio["']/;

const server = (options: string): Record<string, string> => ({
  'server.py':
    'from fastmcp import FastMCP\nmcp = FastMCP("notes")\n' +
    `mcp.run(transport="http", ${options})\n`,
});

export const openListener: ServerRule = {
  id: 'server-open-to-network',
  title: 'Listens on every interface without authentication',
  family: 'Permissions',
  category: 'permissions',
  severity: 'HIGH',
  reason:
    'Anyone who can reach the port can call the tools with the user’s rights. It counts for ' +
    'less where the server can also run over standard input.',
  remedy: 'Listen on 127.0.0.1, or require a token.',
  references: ['CWE-306', 'CWE-1327'],
  examples: { match: [server('host="0.0.0.0"')], noMatch: [server('host="127.0.0.1"')] },
  detect({ surface, pages }) {
    if (surface.listeners.length === 0) return [];
    const code = pages.filter(({ language }) => language !== undefined);
    const has = (pattern: RegExp): boolean => code.some(({ text }) => pattern.test(text));
    if (has(AUTHENTICATES) || !(has(SERVES_HTTP) || has(SSE_CLASS))) return [];
    const isOptional = has(SERVES_STDIO);
    return surface.listeners.map((location) =>
      isOptional
        ? {
            location,
            severity: 'MEDIUM',
            message: 'In HTTP mode, it listens on every interface without authentication',
          }
        : { location },
    );
  },
};
