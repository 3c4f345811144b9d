import * as z from 'zod';
import { hasKey, isListOf } from '../../base/shapes';
import { isList, isRecord, validate } from '../../base/validate';
import type { DataFormat } from '../../io/formats/format';
import type { ThreatDocument } from '../model';
import { aliasRecordOf, osvRecordSchema } from '../osv-record';

function isOsvRecord(value: unknown): boolean {
  const hasSubstance = hasKey(value, 'affected', 'aliases', 'upstream', 'schema_version');
  return hasKey(value, 'id') && hasKey(value, 'modified', 'schema_version') && hasSubstance;
}

/** A record alone, a list of them, or the reply to a query. */
function recordsIn(value: unknown): readonly unknown[] {
  if (isRecord(value) && isList(value.vulns)) return value.vulns;
  return isList(value) ? value : [value];
}

export const osvRecords: DataFormat<ThreatDocument> = {
  id: 'osv',
  label: 'OSV record',
  syntax: 'data',
  recognise: (values) => values.some((value) => isListOf(recordsIn(value), isOsvRecord)),
  read: (values, { source }) => {
    const records = validate(z.array(osvRecordSchema), values.flatMap(recordsIn), 'OSV record');
    return [{ kind: 'threat', source, threat: { aliases: records.map(aliasRecordOf) } }];
  },
};
