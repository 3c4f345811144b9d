import { describe, expect, it } from 'vitest';
import { cveId } from '../../../../../tests/support/alert-files';
import { binding, finding, PUBLIC_API, request } from '../../../../../tests/support/requests';
import {
  drop,
  must,
  onlyId,
  rowsOf,
  sessionWith,
  viewOf,
} from '../../../../../tests/support/session';

const asked = request(
  finding('a', cveId(1), binding('web', true, PUBLIC_API)),
  finding('b', cveId(2), binding('web', null, PUBLIC_API)),
);
const stats = {
  alerts_total: 2,
  findings_total: 2,
  bindings_per_alert: 1,
  findings_without_context_binding: [],
  buckets: { FIX_TODAY: 1, REVIEW: 0, SCHEDULE: 0, DEFER: 1 },
  reachability_basis_counts: { manual_call_graph: 1, undetermined: 1 },
  undetermined_fraction: 0.5,
  default_context_fraction: 0,
  distinct_basis_tokens: 1,
  alias_resolved_count: 0,
  risk_context_version_omitted: true,
  quality_flags: ['undetermined_above_10_percent'],
};
const answer = (change: object = {}) => ({
  rubric_version: '2026.08.01-v23',
  verdicts: {
    [`npm:a:${cveId(1)}`]: [
      {
        execution_context_id: 'web',
        bucket: 'FIX_TODAY',
        activated_floors: ['kev_emergency'],
        factors: { threat: 'present', exposure: 'present', impact: 'present' },
      },
    ],
    [`npm:b:${cveId(2)}`]: [
      {
        execution_context_id: 'web',
        bucket: 'DEFER',
        factors: { threat: { value: 'absent', confidence: 'high', rationale: 'Calm.' } },
      },
    ],
  },
  batch_stats: { ...stats, ...change },
});

describe('a k9 response', () => {
  it('is shown as given, with its statistics verified', async () => {
    const session = await sessionWith({ 'out.json': answer() });
    expect(viewOf(session, 'alerts')).toMatchObject({
      rubricVersion: '2026.08.01-v23',
      integrity: { status: 'verified' },
      editable: false,
      stats,
    });
    expect(rowsOf(session)).toMatchObject([
      { bucket: 'FIX_TODAY', signal: 'kev', basis: null },
      { bucket: 'DEFER', signal: 'quiet' },
    ]);
  });

  it.each([
    [{ buckets: { FIX_TODAY: 0, DEFER: 2 } }, 'buckets.FIX_TODAY'],
    [{ alerts_total: 3 }, 'alerts_total'],
    [{ bindings_per_alert: 1.5 }, 'bindings_per_alert'],
    [{ undetermined_fraction: 0.05 }, 'undetermined_fraction'],
    [{ quality_flags: [] }, 'quality_flags'],
    [{ reachability_basis_counts: { undetermined: 1 } }, 'reachability_basis_counts (sum)'],
  ])('is a mismatch with %j', async (change, field) => {
    const { integrity, stats: shown } = viewOf(
      await sessionWith({ 'out.json': answer(change) }),
      'alerts',
    );
    expect(integrity.status).toBe('mismatch');
    expect(integrity.differences.map((difference) => difference.field)).toContain(
      `batch_stats.${field}`,
    );
    expect(shown.buckets).toEqual(stats.buckets);
  });

  it('takes no what-if alone', async () => {
    const session = await sessionWith({ 'out.json': answer() });
    const outcome = session.run({
      type: 'whatIf',
      subjectId: onlyId(session),
      selection: { kind: 'context', context: 'web' },
      patch: {},
    });
    expect(outcome).toMatchObject({
      changed: false,
      message: expect.stringContaining('Add the request'),
    });
  });

  it.each(['together', 'request first', 'response first'])(
    'pairs with its request: %s',
    async (order) => {
      const files = [{ 'in.json': asked }, { 'out.json': answer() }];
      const session = await sessionWith(order === 'together' ? { ...files[0], ...files[1] } : {});
      if (order !== 'together')
        for (const file of order === 'request first' ? files : files.toReversed())
          await drop(session, file);
      expect(viewOf(session, 'alerts')).toMatchObject({
        editable: true,
        integrity: { status: 'verified' },
        stats: { buckets: stats.buckets },
      });

      const selection = { kind: 'rows', ids: [rowsOf(session)[0]!.id] } as const;
      must(session, {
        type: 'whatIf',
        subjectId: onlyId(session),
        selection,
        patch: { reachable: { value: false, basis: 'code_not_loaded' } },
      });
      expect(rowsOf(session)).toMatchObject([
        {
          bucket: 'SCHEDULE',
          floors: ['kev_emergency', 'tier_1_asset', 'public_asset_floor'],
          whatIf: { from: 'FIX_TODAY' },
        },
        { bucket: 'DEFER', whatIf: null },
      ]);
    },
  );

  it('refuses a verdict with no known bucket', async () => {
    const session = await sessionWith({
      'out.json': { ...answer(), verdicts: { k: [{ bucket: 'LATER' }] } },
    });
    expect(session.summary().problems).toMatchObject([
      { level: 'error', message: expect.stringContaining('bucket') },
    ]);
  });
});

it('reads a response that a client saved as the text of a tool result', async () => {
  const result = { content: [{ type: 'text', text: JSON.stringify(answer()) }] };
  const session = await sessionWith({ 'r.json': { jsonrpc: '2.0', id: 1, result } });
  expect(viewOf(session, 'alerts').stats.buckets).toEqual(stats.buckets);
});
