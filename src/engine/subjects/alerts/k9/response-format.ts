import * as z from 'zod';
import { sum } from '../../../base/collections';
import { Refusal } from '../../../base/refusal';
import { anyCase, isList, isRecord, validate } from '../../../base/validate';
import type { DataFormat } from '../../../io/formats/format';
import { parseWholeJson } from '../../../io/text/json';
import { BUCKETS } from '../../../protocol/alerts';
import { truncate } from '../../../protocol/text';
import {
  type AlertsDocument,
  type AlertsFacts,
  refuseTooManyVerdicts,
  type StatedResponse,
} from '../model/facts';
import { statedStatsSchema } from './stated';

const LABEL = 'score_risk response';

const headSchema = z.object({
  rubric_version: z.string().default('not stated'),
  batch_stats: statedStatsSchema.nullable().default(null),
});

const verdictsSchema = z
  .array(
    z
      .looseObject({ bucket: anyCase(BUCKETS), execution_context_id: z.string().nullish() })
      .transform(({ execution_context_id: context, ...verdict }) =>
        context ? { execution_context_id: context, ...verdict } : verdict,
      ),
  )
  .min(1);

/** An MCP client may save the whole tool result around the response. */
function unwrap(value: unknown): unknown {
  const result = isRecord(value) && isRecord(value.result) ? value.result : value;
  if (!isRecord(result)) return result;
  return isRecord(result.structuredContent)
    ? result.structuredContent
    : (jsonIn(result.content) ?? result);
}

/** A tool result without structured content holds the response as the text of its one block. */
function jsonIn(content: unknown): unknown {
  const [block, another] = isList(content) ? content : [];
  if (!isRecord(block) || typeof block.text !== 'string' || another !== undefined) return undefined;
  return parseWholeJson(block.text)?.value;
}

function responsesIn(values: readonly unknown[]): unknown[] {
  return values.flatMap((value) => (isList(value) ? value : [value])).map(unwrap);
}

function isResponse(value: unknown): boolean {
  if (!isRecord(value) || !('verdicts' in value)) return false;
  if ('rubric_version' in value || 'batch_stats' in value) return true;
  const [first] = isRecord(value.verdicts) ? Object.values(value.verdicts) : [];
  return isList(first) && isRecord(first[0]) && 'bucket' in first[0];
}

function readResponse(value: unknown): AlertsFacts {
  if (!isRecord(value) || !isRecord(value.verdicts)) {
    throw new Refusal(
      'invalid',
      `In a ${LABEL}, verdicts must be an object from each finding_key to its list of verdicts. Save the response again, whole.`,
    );
  }
  const head = validate(headSchema, value, LABEL);
  const alerts: StatedResponse['alerts'] = Object.entries(value.verdicts).map(([key, given]) => {
    const what = `${LABEL}'s entry for ${truncate(key, 160)}`;
    const verdicts: StatedResponse['alerts'][number]['verdicts'] = validate(
      verdictsSchema,
      given,
      what,
    );
    if (new Set(verdicts.map((verdict) => verdict.execution_context_id)).size < verdicts.length) {
      throw new Refusal(
        'invalid',
        `This ${what} has two verdicts for one execution context. Keep one.`,
      );
    }
    return { key, verdicts };
  });
  refuseTooManyVerdicts(sum(alerts.map(({ verdicts }) => verdicts.length)));
  const records = alerts.length;
  return {
    name: '',
    producers: [LABEL],
    alerts: [],
    accounting: { records, expanded: 0, closed: 0, suppressed: 0, merged: 0, alerts: records },
    response: { rubricVersion: head.rubric_version, batchStats: head.batch_stats, alerts },
  };
}

export const k9Response: DataFormat<AlertsDocument> = {
  id: 'score-risk-response',
  label: LABEL,
  syntax: 'data',
  recognise: ([first]) => isResponse(unwrap(isList(first) ? first[0] : first)),
  read: (values, { source }) =>
    responsesIn(values).map((value) => ({ kind: 'alerts', source, facts: readResponse(value) })),
};
