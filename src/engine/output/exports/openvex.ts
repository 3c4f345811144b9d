import { fingerprint } from '../../base/hash';
import { compactJson, jsonDocument, Streamed, streamedLines } from '../../base/json-text';
import { Refusal } from '../../base/refusal';
import type { BindingRow } from '../../protocol/views/rows';
import { alertSchema, type Alert } from '../../subjects/alerts/model/facts';
import {
  alertsAmong,
  type AlertResult,
  type AlertsResult,
  type BindingResult,
} from '../../subjects/alerts/report/result';
import { openVexStatement, type OpenVexStatement } from '../../subjects/alerts/vex/statement';
import { describeDecision } from '../../subjects/kind/exports';
import type { Masker } from '../../subjects/masking/masker';
import { type ExportJob, maskerFor, type TextExport } from './export';
import { plainLine } from './outline';
import { imagePurls, productsByPurl } from './vex-products';
import { bestUpgrade } from '../../subjects/alerts/import/upgrades';
import { packageOf } from '../../subjects/alerts/model/package';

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

const WORST_FIRST = ['affected', 'under_investigation', 'not_affected'] as const;

function write({ results, everySubject, today }: ExportJob): Iterable<string> {
  const subjects = alertsAmong(results.subjects);
  if (subjects.every(({ stats }) => stats.findings_total === 0)) {
    throw new Refusal(
      'empty',
      'An OpenVEX document needs at least one dependency alert, and there is none here. Add a dependency scanner’s report, or choose another format.',
    );
  }
  const mask = maskerFor(results, everySubject);
  const open = openFlaws(subjects.length > 1 ? subjects : []);
  // The schema forbids repeats, which two subjects of one name could bring.
  const written = new Set<string>();
  function* statements(): Generator<string> {
    for (const subject of subjects) {
      for (const statement of statementsOf(subject, open, mask)) {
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

/** Each id and package that is not cleared somewhere. */
function openFlaws(subjects: readonly AlertsResult[]): Set<string> {
  const open = new Set<string>();
  for (const subject of subjects) {
    for (const result of subject.alerts('input')) {
      if (result.bindings.every(({ row }) => statusOf(row) === 'not_affected')) continue;
      for (const flaw of flawsOf(result)) open.add(flaw);
    }
  }
  return open;
}

function flawsOf({ alert, ids }: AlertResult): string[] {
  return ids.map((id) => `${id} ${packageOf(alert)?.name ?? ''}`);
}

function* statementsOf(
  subject: AlertsResult,
  open: ReadonlySet<string>,
  mask: Masker,
): Generator<OpenVexStatement> {
  const project = mask.text(subject.card.name);
  const images = imagePurls(subject.product).map((purl) => mask.id(purl));
  for (const result of subject.alerts('input')) {
    const { key, vulnId, details } = result.alert;
    const aliases = result.ids.filter((id) => id !== vulnId);
    const alert = alertSchema.parse(mask.data({ key, vulnId, aliases, details }));
    const statements = result.bindings.map((binding) => statementOf(binding, alert, project, mask));
    // A purl knows no context, so it gets the worst context's answer. A package's knows no project.
    const worst = WORST_FIRST.map((status) => statements.find((one) => one.status === status)).find(
      Boolean,
    );
    const isTooWide =
      worst?.status === 'not_affected' &&
      images.length === 0 &&
      flawsOf(result).some((flaw) => open.has(flaw));
    for (const statement of statements) {
      yield statement === worst && !isTooWide
        ? { ...statement, products: [...statement.products, ...productsByPurl(alert, images)] }
        : statement;
    }
  }
}

function statementOf(
  { row, verdict }: BindingResult,
  alert: Alert,
  project: string,
  mask: Masker,
): OpenVexStatement {
  const {
    value,
    basis,
    note: words,
    project: finding,
    recorded_by_agent: agent,
  } = verdict.evidence.reachable;
  const note = agent === undefined ? words : `Recorded by an agent, ${agent}: ${words ?? ''}`;
  const decided = row.decision?.reopened === null ? describeDecision(row.decision) : '';
  const fix = bestUpgrade([alert])?.version.replace('>', 'a version after ');
  const remedy = fix ? `Upgrade to ${fix}.` : 'No fix is named.';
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
  if (row.floors.includes('malicious_package_floor') && decision !== 'false_positive')
    return 'affected';
  if (row.reachable === false || decision === 'false_positive') return 'not_affected';
  return row.reachable === true || decision !== null ? 'affected' : 'under_investigation';
}
