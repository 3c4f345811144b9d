import fc from 'fast-check';
import type { Patch } from '../../src/engine/subjects/alerts/model/edits';
import { ASSET_CHOICES, BUCKETS } from '../../src/engine/protocol/alerts';
import { DECISION_STATUSES } from '../../src/engine/protocol/decisions';
import type { Selection } from '../../src/engine/protocol/query';
import type { Command } from '../../src/engine/workspace/commands/model';
import { cveId, epssCsv, kevCatalogue } from './alert-files';
import { binding, finding, request } from './requests';
import { everyRow, TODAY } from './session';

const CONTEXTS = ['web', 'jobs', 'build'];
const ALERTS = 8;
const reach = fc.constantFrom(true, false, null);

const asset = fc.record(
  {
    asset_criticality: fc.constantFrom(...ASSET_CHOICES.asset_criticality),
    data_classification: fc.constantFrom(...ASSET_CHOICES.data_classification),
    network_exposure: fc.constantFrom(...ASSET_CHOICES.network_exposure),
    lifecycle: fc.constantFrom(...ASSET_CHOICES.lifecycle),
    regulatory_scope: fc.constantFrom(['PCI'], []).map((scope) => [...scope]),
  },
  { requiredKeys: [], noNullPrototype: true },
);

/** A request with feeds that give its alerts every signal. */
export const anyAlertFiles = fc
  .array(
    fc.uniqueArray(fc.tuple(fc.constantFrom(...CONTEXTS), reach, asset), {
      minLength: 1,
      selector: ([context]) => context,
    }),
    {
      minLength: ALERTS,
      maxLength: ALERTS,
    },
  )
  .map((alerts) => ({
    'request.json': request(
      ...alerts.map((bindings, index) =>
        finding(`p${index % 3}`, cveId(index), ...bindings.map((one) => binding(...one))),
      ),
    ),
    'kev.json': kevCatalogue([{ cve: cveId(0), ransomware: true }, { cve: cveId(1) }], TODAY),
    'epss.csv': epssCsv(
      [0.995, 0.95, 0.2].map((percentile, step) => ({ cve: cveId(2 + step), percentile })),
      TODAY,
    ),
  }));

const rowId = fc
  .tuple(fc.nat(ALERTS - 1), fc.constantFrom(...CONTEXTS))
  .map(([index, context]) => `npm:p${index % 3}:${cveId(index)}|${context}`);

export const anySelection: fc.Arbitrary<Selection> = fc.oneof(
  fc.constantFrom(...CONTEXTS).map((context) => ({ kind: 'context' as const, context })),
  fc.array(rowId, { minLength: 1, maxLength: 6 }).map((ids) => ({ kind: 'rows' as const, ids })),
  fc.constantFrom(...BUCKETS).map((bucket) => everyRow({ filters: { bucket: [bucket] } })),
);

export const anyPatch: fc.Arbitrary<Patch> = fc.oneof(
  asset.map((fields) => ({ asset: fields })),
  fc.constantFrom(...Object.keys(ASSET_CHOICES)).map((field) => ({ asset: { [field]: null } })),
  reach.map((value) => ({ reachable: { value, basis: binding('', value).reachable.basis } })),
);

/** Any edit of an alerts subject, once it is given the subject's id. */
export const anyEdit: fc.Arbitrary<(subjectId: string) => Command> = fc
  .oneof(
    {
      weight: 5,
      arbitrary: fc.record({
        type: fc.constant('whatIf'),
        selection: anySelection,
        patch: anyPatch,
      }),
    },
    fc.record({ type: fc.constant('resetWhatIf') }),
    fc.record({
      type: fc.constantFrom('saveScenario', 'openScenario', 'deleteScenario'),
      name: fc.constantFrom('A', 'B'),
    }),
    fc.record({ type: fc.constant('adoptScenario'), name: fc.constantFrom('A', null) }),
    fc.record({
      type: fc.constant('recordReachability'),
      selection: anySelection,
      value: fc.boolean(),
      basis: fc.constant('tool_confirmed'),
      note: fc.constant('Traced.'),
    }),
    fc.record({
      type: fc.constant('decide'),
      selection: anySelection,
      ruling: fc.option(
        fc.record({
          status: fc.constantFrom(...DECISION_STATUSES),
          reason: fc.string({ unit: 'binary' }),
          date: fc.constant('2026-01-01'),
          expires: fc.constantFrom(null, '2026-02-01', '2027-01-01'),
        }),
      ),
    }),
  )
  .map((command) => (subjectId: string) => ({ ...command, subjectId }));
