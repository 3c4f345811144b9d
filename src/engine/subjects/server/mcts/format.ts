import { isRecord, validate } from '../../../base/validate';
import { type DataFormat, readEach } from '../../../io/formats/format';
import { nameFrom } from '../../../io/formats/name-from';
import type { ServerDocument } from '../model/facts';
import { factsOf, looksLikeReport, reportSchema } from './report';

/** `--format raw` wraps the report. */
function unwrap(value: unknown): unknown {
  return isRecord(value) && isRecord(value.scan_results) ? value.scan_results : value;
}

export const mctsFormat: DataFormat<ServerDocument> = {
  id: 'mcts',
  label: 'MCTS report',
  syntax: 'data',
  recognise: ([first]) => looksLikeReport(unwrap(first)),
  read: (values, context) =>
    readEach(values, context, (value, { source }) => {
      const report = validate(reportSchema, unwrap(value), 'MCTS report');
      return [{ kind: 'mcp_server', source, facts: factsOf(report, nameFrom(source)) }];
    }),
};
