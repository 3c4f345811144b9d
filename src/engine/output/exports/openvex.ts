import { fingerprint } from '../../base/hash';
import { compactJson, jsonDocument, Streamed, streamedLines } from '../../base/json-text';
import { Refusal } from '../../base/refusal';
import type { BindingRow } from '../../protocol/views/rows';
import { alertSchema, type Alert } from '../../subjects/alerts/model/facts';
import {
  alertsAmong,
  type AlertsResult,
  type BindingResult,
} from '../../subjects/alerts/report/result';
import { openVexStatement, type OpenVexStatement } from '../../subjects/alerts/vex/statement';
import { describeDecision } from '../../subjects/kind/exports';
import type { Masker } from '../../subjects/masking/masker';
import { type ExportJob, maskerFor, type TextExport } from './export';
import { plainLine } from './outline';

export const openVex: TextExport = {
  id: 'openvex',
  label: 'OpenVEX',
  purpose: 'Reachability and decisions, for other scanners',
  role: 'report',
  extension: '.openvex.json',
  mimeType: 'application/json',
  kinds: ['alerts'],
  output: 'text',
  write,
};

function write({ results, everySubject, today }: ExportJob): Iterable<string> {
  const subjects = alertsAmong(results.subjects);
  if (subjects.every(({ stats }) => stats.findings_total === 0)) {
    throw new Refusal(
      'empty',
      'An OpenVEX document needs at least one dependency alert, and there is none here. Add a dependency scanner’s report, or choose another format.',
    );
  }
  const mask = maskerFor(results, everySubject);
  // The schema forbids repeats, which two subjects of one name could bring.
  const written = new Set<string>();
  function* statements(): Generator<string> {
    for (const subject of subjects) {
      for (const statement of statementsOf(subject, mask)) {
        const json = compactJson(statement);
        const print = fingerprint(json);
        if (!written.has(print)) yield json;
        written.add(print);
      }
    }
  }
  return jsonDocument({
    '@context': 'https://openvex.dev/ns/v0.2.0',
    author: 'Unknown author',
    timestamp: `${today}T00:00:00Z`,
    version: 1,
    tooling: 'Riskdeck',
    statements: streamedLines('[]', statements()),
    // Last, because it names the content.
    '@id': new Streamed(() => [`"urn:riskdeck:vex:${fingerprint(today + [...written].join())}"`]),
  });
}

function* statementsOf(subject: AlertsResult, mask: Masker): Generator<OpenVexStatement> {
  const project = mask.text(subject.card.name);
  for (const { alert: given, ids, bindings } of subject.alerts('input')) {
    const aliases = ids.filter((id) => id !== given.vulnId);
    const { key, vulnId, details } = given;
    const alert = alertSchema.parse(mask.data({ key, vulnId, aliases, details }));
    for (const binding of bindings) yield statementOf(binding, alert, project, mask);
  }
}

function statementOf(
  { row, verdict }: BindingResult,
  alert: Alert,
  project: string,
  mask: Masker,
): OpenVexStatement {
  const { value, basis, note, project: finding } = verdict.evidence.reachable;
  const decided = row.decision?.reopened === null ? describeDecision(row.decision) : '';
  const fixes = alert.details?.fixVersions ?? [];
  const remedy = fixes.length > 0 ? `Upgrade to ${fixes.join(' or ')}.` : 'No fix is named.';
  return openVexStatement({
    alert,
    project,
    context: mask.id(row.context),
    reachable: { value, basis, note: note && plainLine(note, mask), project: finding },
    status: statusOf(row),
    action: plainLine(`${row.bucket}. ${remedy} ${decided}`, mask),
    impact: row.dismissed ? plainLine(decided, mask) : undefined,
  });
}

/** Only reachability or a person's word clears an alert: a quiet threat signal never does. */
function statusOf(row: BindingRow): OpenVexStatement['status'] {
  if (row.bucket === 'REVIEW') return 'under_investigation';
  const decision = row.decision?.reopened === null ? row.decision.status : null;
  if (row.reachable === false || decision === 'false_positive') return 'not_affected';
  return row.reachable === true || decision !== null ? 'affected' : 'under_investigation';
}
