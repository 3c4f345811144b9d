import { getOrCreate } from '../../../base/collections';
import { quoted, Refusal } from '../../../base/refusal';
import { isList, isRecord, matchChoice } from '../../../base/validate';
import { counted, formatCount, truncate } from '../../../protocol/text';
import { normaliseId } from '../../../packages/identity';
import { type Alert, type AlertsFacts, type Binding, refuseTooManyVerdicts } from '../model/facts';
import { BindingReader } from './read-binding';

export const REQUEST_LABEL = 'score_risk request';

const FINDING_KEY = /^[\w.:/@+-]{1,160}$/;
const CONTEXT_VERSION = /^[\w.+-]{1,64}$/;
const K9_ID = /^(?:CVE-\d{4}-\d{4,}|(?:GHSA|GO|ALAS[\w.]*)-[\w.-]+)$/i;
const OTHER_ADVISORY_ID = /^[A-Z][A-Z-]{1,20}-\d{4}[-:][\w.:-]+$/i;
const KINDS = ['software_vuln'];
const KEYS_LISTED = 500;

/** Notes on findings, gathered so that each is said once with every key that it concerns. */
class Notes {
  readonly keysByText = new Map<string, Set<string>>();

  add(text: string, key: string): void {
    getOrCreate(this.keysByText, text, () => new Set<string>()).add(key);
  }

  lines(): string[] {
    return Array.from(this.keysByText, ([text, keys]) => {
      const more =
        keys.size > KEYS_LISTED ? ` and ${formatCount(keys.size - KEYS_LISTED)} more` : '';
      return `${[...keys].slice(0, KEYS_LISTED).join(', ')}${more}: ${text}.`;
    });
  }
}

/** Reads one or more requests as one batch. A single fault refuses all of it. */
export function readRequests(
  requests: readonly Readonly<Record<string, unknown>>[],
  warn: (message: string) => void,
  isToken?: (token: string) => boolean,
): AlertsFacts {
  const faults = new Notes();
  const doubts = new Notes();
  const alerts = new Map<string, Alert>();
  let place = '';
  const fault = (remedy: string): void => faults.add(remedy, place);
  const doubt = (message: string): void => doubts.add(message, place);
  const bindings = new BindingReader({ fault, doubt }, isToken);
  let records = 0;
  let verdicts = 0;

  const option = (field: string, pattern: RegExp, remedy: string): string | undefined => {
    place = field;
    const given = new Set(
      requests.map((request) => request[field]).filter((value) => value != null),
    );
    const valid = [...given]
      .filter((value) => typeof value === 'string')
      .filter((text) => pattern.test(text));
    if (valid.length < given.size) fault(remedy);
    if (valid.length > 1) doubt('the requests differ in it, and the first is reported');
    return valid[0];
  };
  const scoredByModel = option('scored_by_model', /^/, 'make it a string');
  const riskContextVersion = option(
    'risk_context_version',
    CONTEXT_VERSION,
    'use an identifier of at most 64 letters, digits and . + _ -, such as 2026-07-29+87af4dc',
  );

  for (const { findings } of requests) {
    place = 'findings';
    if (!isList(findings)) fault('make it a list with one object for each alert');
    for (const finding of isList(findings) ? findings : []) {
      const key = isRecord(finding) ? finding.finding_key : undefined;
      place = typeof key === 'string' && key ? truncate(key, 200) : `findings[${records}]`;
      records++;
      const alert = readFinding(finding, bindings, fault, doubt);
      if (!alert) continue;
      const earlier = alerts.get(alert.key);
      if (earlier) collapse(earlier, alert, doubt);
      else alerts.set(alert.key, alert);
      verdicts += alert.bindings?.length ?? 0;
      refuseTooManyVerdicts(verdicts);
    }
  }

  if (faults.keysByText.size > 0) {
    const lines = faults.lines();
    const more =
      lines.length > KEYS_LISTED
        ? [`And ${counted(lines.length - KEYS_LISTED, 'more fault')}.`]
        : [];
    const heading = `This ${REQUEST_LABEL} is not valid, so none of it was scored.`;
    throw new Refusal('invalid', [heading, ...lines.slice(0, KEYS_LISTED), ...more].join('\n'));
  }
  for (const line of doubts.lines().slice(0, KEYS_LISTED)) warn(line);

  const list = [...alerts.values()];
  const project = list[0]?.projectId;
  return {
    name:
      project !== undefined && list.every(({ projectId }) => projectId === project) ? project : '',
    producers: [REQUEST_LABEL],
    alerts: list,
    accounting: {
      records,
      expanded: 0,
      closed: 0,
      suppressed: 0,
      merged: records - list.length,
      alerts: list.length,
    },
    ...(riskContextVersion !== undefined && { riskContextVersion }),
    ...(scoredByModel !== undefined && { scoredByModel }),
  };
}

function readFinding(
  finding: unknown,
  reader: BindingReader,
  fault: (remedy: string) => void,
  doubt: (message: string) => void,
): Alert | null {
  if (!isRecord(finding)) {
    fault('make it an object');
    return null;
  }
  const { finding_key: key, vuln_id: id, project_id: projectId, context_bindings: given } = finding;
  if (!matchChoice(KINDS, finding.kind)) {
    fault(`set kind to "software_vuln", not ${quoted(finding.kind)}`);
  }
  if (typeof key !== 'string' || !FINDING_KEY.test(key)) {
    fault('give a finding_key of at most 160 letters, digits and . _ : / @ + -');
  }
  if (typeof id !== 'string' || !K9_ID.test(id)) {
    if (typeof id === 'string' && OTHER_ADVISORY_ID.test(id)) {
      doubt("the vuln_id is scored here, but k9's service takes only CVE, GHSA, GO and ALAS ids");
    } else fault("set vuln_id to the advisory's CVE, GHSA, GO or ALAS id");
  }
  if (projectId != null && typeof projectId !== 'string') fault('make project_id a string');
  if (finding.asset_context !== undefined)
    doubt('asset_context is ignored outside context_bindings');
  if (!isList(given) || given.length === 0) {
    fault('give context_bindings at least one entry');
    return null;
  }

  const read = given.map((value) => reader.read(value));
  // `map` sizes the list exactly; a grown one would hold several times the memory.
  const bindings = read.every((binding) => binding !== null)
    ? read
    : read.filter((binding) => binding !== null);
  if (given.length > 1) checkContextNames(bindings, fault);
  if (typeof key !== 'string' || typeof id !== 'string') return null;
  const alert: Alert = { key, vulnId: normaliseId(id), bindings };
  if (typeof projectId === 'string') alert.projectId = projectId;
  return alert;
}

function checkContextNames(bindings: readonly Binding[], fault: (remedy: string) => void): void {
  const [first, second] = bindings;
  if (
    bindings.length === 2 &&
    first?.context &&
    second?.context &&
    first.context !== second.context
  )
    return;
  const contexts = new Set<string>();
  for (const { context } of bindings) {
    if (context === '') fault('name each of several bindings with an execution_context_id');
    else if (contexts.has(context))
      fault(`use the execution_context_id ${quoted(context)} only once`);
    contexts.add(context);
  }
}

const contextsOf = new WeakMap<Alert, Map<string, Binding>>();

/** Adds a repeat's contexts. Where the two disagree both are kept, and scoring picks the more urgent. */
function collapse(kept: Alert, repeat: Alert, doubt: (message: string) => void): void {
  const bindings = (kept.bindings ??= []);
  const known = getOrCreate(
    contextsOf,
    kept,
    () => new Map(bindings.map((one) => [one.context, one])),
  );
  for (const binding of repeat.bindings ?? []) {
    const rival = known.get(binding.context);
    if (
      rival?.asset === binding.asset &&
      rival.reachable.basis === binding.reachable.basis &&
      rival.reachable.value === binding.reachable.value
    )
      continue;
    if (rival)
      doubt(
        'repeats of this finding_key disagree about a context, and the more urgent verdict is kept',
      );
    else known.set(binding.context, binding);
    bindings.push(binding);
  }
  if (repeat.vulnId !== kept.vulnId) {
    doubt(
      'repeats of this finding_key give different ids, and the strongest signal among them is used',
    );
    (kept.aliases ??= []).push(repeat.vulnId);
  }
}
