import { expect, it } from 'vitest';
import { cveId } from '../../../../../tests/support/alert-files';
import { binding, finding, request } from '../../../../../tests/support/requests';
import { drop, sessionWith, viewOf } from '../../../../../tests/support/session';

const batch = {
  'requests.json': [1, 2].map((serial) =>
    request(finding('kit', cveId(serial), binding('web', true))),
  ),
};
const response = (serial: number, total = 1) => ({
  rubric_version: 'v1',
  verdicts: {
    [`npm:kit:${cveId(serial)}`]: [{ execution_context_id: 'web', bucket: 'FIX_TODAY' }],
  },
  batch_stats: { alerts_total: total },
});
const answers = { 'one.json': response(1), 'two.json': response(2) };

it.each([
  ['after it', [{ ...batch, ...answers }]],
  ['before it', [{ ...answers, ...batch }]],
  ['later', [batch, answers]],
])('pairs a batch with all the responses that come %s', async (_, drops) => {
  const session = await sessionWith({});
  for (const files of drops) expect((await drop(session, files)).subjectIds).toHaveLength(1);
  expect(viewOf(session, 'alerts')).toMatchObject({
    stated: true,
    integrity: { status: 'verified' },
    stats: { alerts_total: 2, buckets: { FIX_TODAY: 2 } },
  });
});

it('checks each of several responses against its own statistics', async () => {
  const session = await sessionWith({ ...batch, ...answers, 'two.json': response(2, 2) });
  expect(viewOf(session, 'alerts').integrity).toMatchObject({
    status: 'mismatch',
    differences: [{ field: 'batch_stats.alerts_total', stated: '2', recomputed: '1' }],
  });
});
