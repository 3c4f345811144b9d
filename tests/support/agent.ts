import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { Verdict } from '../../src/engine/subjects/alerts/model/contract';
import { epssCsv, kevCatalogue } from './alert-files';
import { EVERY_PACKAGE, npmProject, trivyReport } from './projects';
import { finding } from './requests';

export const MODEL = 'example-model-1';
export const NOTE = 'src/app.js never calls the parser.';
export const REPORT = trivyReport(EVERY_PACKAGE);
export const AGENT_FILES = {
  'report.json': JSON.stringify(REPORT),
  'kev.json': JSON.stringify(kevCatalogue([{ cve: 'CVE-2031-99999' }])),
  'epss.csv': epssCsv([{ cve: 'CVE-2025-12345', percentile: 0.3 }]),
  ...Object.fromEntries(Object.entries(npmProject()).map(([at, text]) => [`shop/${at}`, text])),
  'shop/src/app.js': "require('web');",
};
export const AGENT_ARGS = [
  ...['mcp', 'report.json', 'kev.json', 'epss.csv'],
  ...['--project', 'shop', '--workspace', 'agent.riskdeck.json'],
];

export interface Listed {
  total: number;
  next_cursor?: string;
  alerts: { finding_key: string; untrusted: { title?: string; project?: { chain?: string[] } } }[];
}

/** A tool's result, or its error as an exception. */
export async function call<Result>(client: Client, name: string, input: object = {}) {
  const reply = await client.callTool({ name, arguments: { ...input } });
  const [{ text }] = reply.content as [{ text: string }];
  if (reply.isError) throw new Error(text);
  assert.deepEqual(JSON.parse(text), reply.structuredContent);
  return reply.structuredContent as Result;
}

export async function freshToken(client: Client) {
  const procedure = await call<{ basis_procedure_token: string }>(client, 'get_basis_procedure');
  return procedure.basis_procedure_token;
}

export function recordUnreachable(client: Client, token: string, keys: string[]) {
  const records = keys.map((key) => ({
    finding_key: key,
    value: false,
    basis: 'unreachable_from_entrypoint',
    note: NOTE,
  }));
  const input = { model: MODEL, basis_procedure_token: token, records };
  return call<{ recorded: { previous_bucket: string; bucket: string }[] }>(
    client,
    'record_reachability',
    input,
  );
}

/** The specification's two worked examples, with the results that it gives. */
async function scoreWorkedExamples(client: Client, token: string) {
  const score = async (id: string, value: false | null, basis: string, asset: object) => {
    const alert = finding('example', id, {
      execution_context_id: 'payments-api',
      reachable: { value, basis, basis_procedure_token: token },
      asset_context: { asset_criticality: 'tier_1', lifecycle: 'production', ...asset },
    });
    const { verdicts } = await call<{ verdicts: Record<string, [Verdict]> }>(client, 'score_risk', {
      findings: [alert],
    });
    const [{ bucket, activated_floors, factors, risk_assessment }] = verdicts[alert.finding_key]!;
    const { inherent, residual } = risk_assessment!.nist_800_30_semi_quantitative;
    const values = [factors.threat, factors.exposure, factors.impact].map((one) => one.value);
    return [bucket, ...activated_floors, ...values, inherent.composite, residual.composite].join(
      ' ',
    );
  };
  assert.equal(
    await score('CVE-2025-12345', false, 'code_not_loaded', { network_exposure: 'public_auth' }),
    'SCHEDULE public_asset_floor absent absent present 100 50',
  );
  const internal = { network_exposure: 'internal', data_classification: 'confidential' };
  assert.equal(
    await score('GHSA-537c-gmf6-5ccf', null, 'undetermined', internal),
    'REVIEW missing_evidence_floor unknown unknown present 100 100',
  );
}

/** Takes a real server through scoring, listing and recording. Gives the workspace's path. */
export async function driveAgent([command = '', ...start]: readonly string[], cwd: string) {
  for (const [path, text] of Object.entries(AGENT_FILES)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ command, args: [...start, ...AGENT_ARGS], cwd }));
  try {
    const token = await freshToken(client);
    await scoreWorkedExamples(client, token);

    const { alerts } = await call<Listed>(client, 'list_open_alerts');
    const chains = alerts.map(({ untrusted }) => untrusted.project?.chain);
    assert.deepEqual(chains, [['web@1.0.0', 'query@1.0.0'], ['web@1.0.0']]);
    const { recorded } = await recordUnreachable(
      client,
      token,
      alerts.map((one) => one.finding_key),
    );
    const moves = recorded.map((one) => `${one.previous_bucket} ${one.bucket}`);
    assert.deepEqual(moves, ['REVIEW DEFER', 'REVIEW DEFER']);
    assert.equal((await call<Listed>(client, 'list_open_alerts')).total, 0);
  } finally {
    await client.close();
  }
  return join(cwd, 'agent.riskdeck.json');
}
