import { Refusal } from '../../../base/refusal';
import { isList, isRecord } from '../../../base/validate';
import type { DataFormat } from '../../../io/formats/format';
import type { AlertsDocument } from '../model/facts';
import { readRequests, REQUEST_LABEL } from './read-request';

const ARGUMENTS = ['findings', 'scored_by_model', 'risk_context_version'];
const FINDING_KEYS = ['finding_key', 'context_bindings', 'vuln_id'];

function isFinding(value: unknown): boolean {
  return (
    isRecord(value) && (value.kind === 'software_vuln' || FINDING_KEYS.some((key) => key in value))
  );
}

/** A request may be bare, a whole tool call, a list of requests, or just its findings. */
function unwrap(value: unknown): readonly unknown[] {
  if (isList(value)) return value.some(isFinding) ? [{ findings: value }] : value;
  if (!isRecord(value)) return [value];
  if (isFinding(value)) return [{ findings: [value] }];
  const call = isRecord(value.params) ? value.params : value;
  return [call.name === 'score_risk' ? (call.arguments ?? call.input) : value];
}

function isRequest(value: unknown): value is Readonly<Record<string, unknown>> {
  if (!isRecord(value) || !('findings' in value)) return false;
  const { findings } = value;
  if (isList(findings) && findings.length > 0) return findings.some(isFinding);
  return Object.keys(value).every((key) => ARGUMENTS.includes(key));
}

export const k9Request: DataFormat<AlertsDocument> = {
  id: 'score-risk-request',
  label: REQUEST_LABEL,
  syntax: 'data',
  recognise: ([first]) => isRequest(unwrap(first)[0]),
  read(values, { source, warn }) {
    const parts = values.flatMap(unwrap);
    const requests = parts.filter((part) => isRecord(part)).filter((part) => 'findings' in part);
    if (requests.length < parts.length) {
      throw new Refusal(
        'ambiguous',
        'This file holds score_risk requests and other values too. Put the requests in a file of their own.',
      );
    }
    return [{ kind: 'alerts', source, facts: readRequests(requests, warn) }];
  },
};
