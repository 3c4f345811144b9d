import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { version } from '../../../package.json';
import { procedureText, rubricText } from '../../engine/entries/agent';
import type { Host } from '../system/host';
import type { Messages } from '../system/terminal';
import { Desk } from './desk';
import type { McpRequest } from './options';
import { SCORING_TOOLS } from './scoring-tools';
import { TRIAGE_TOOLS } from './triage-tools';

const INSTRUCTIONS =
  'To triage this project’s dependency alerts: read get_basis_procedure, take a page from list_open_alerts, read each advisory with lookup_vulns, trace the code, and record_reachability. Use score_risk for alerts that you fetched yourself.';

/** Resolves once it is listening. The process then lasts until the client closes standard input. */
export async function serveMcp(request: McpRequest, host: Host, messages: Messages): Promise<void> {
  const desk = new Desk(request, host, messages);
  await desk.open();
  const server = new McpServer({ name: 'riskdeck', version }, { instructions: INSTRUCTIONS });
  for (const register of [...SCORING_TOOLS, ...TRIAGE_TOOLS]) register(server, desk);

  const mimeType = 'text/markdown';
  for (const [name, description, read] of [
    ['risk-scoring', 'How verdicts are reached', rubricText],
    ['basis-procedure', 'How to determine reachability', () => procedureText(desk.mintToken())],
  ] as const) {
    server.registerResource(name, `k9://rubric/${name}`, { description, mimeType }, ({ href }) => ({
      contents: [{ uri: href, mimeType, text: read() }],
    }));
  }
  server.registerPrompt('risk_scoring_rubric', { description: 'How verdicts are reached' }, () => ({
    messages: [{ role: 'user', content: { type: 'text', text: rubricText() } }],
  }));
  await server.connect(new StdioServerTransport(host.stdin, host.stdout));
}
