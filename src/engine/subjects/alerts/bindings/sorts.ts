import type { Layout } from '../table/table';
import { numberEachRow } from '../table/cohorts';
import { remember } from '../../../base/remember';
import type { Sort } from '../../lists/list';
import { byAdvisory, byPackage, byThreat } from './columns';
import type { BindingsState } from './state';

const RESIDUALS = 128;
const OPEN = 5 * RESIDUALS;
/** More than any weight. */
const WEIGHTS = 2 * OPEN + 1;

/** Open before dismissed, then by bucket, then by residual risk. */
const urgencyOf = remember(({ table, dismissedRows }: BindingsState): Uint16Array => {
  const weights = numberEachRow(
    table,
    ({ judgement: { rank, residual } }) => OPEN + rank * RESIDUALS + residual,
  );
  for (const row of dismissedRows) weights[row] = (weights[row] ?? 0) - OPEN;
  return weights;
});

/** Every sort moves whole alerts, so that an alert's bindings stay together. */
export function sortsOf(state: BindingsState): Sort[] {
  const { layout } = state.table;
  const sort = (key: string, label: string, alerts: (mask: Uint8Array) => Uint32Array): Sort => ({
    key,
    label,
    arrange: (mask, reversed) =>
      expand(layout, reversed ? alerts(mask).toReversed() : alerts(mask), mask, urgencyOf(state)),
  });
  return [
    sort('urgency', 'Urgency', (mask) => heaviestFirst(layout, mask, urgencyOf(state))),
    sort('residual', 'Residual risk', (mask) =>
      heaviestFirst(
        layout,
        mask,
        numberEachRow(state.table, ({ judgement }) => judgement.residual),
      ),
    ),
    sort('threat', 'Threat', () => byThreat(layout)),
    sort('package', 'Package', () => byPackage(layout.alerts)),
    sort('advisory', 'Advisory', () => byAdvisory(layout.alerts)),
  ];
}

/** A counting sort of the shown alerts by their heaviest shown row. Ties stay in threat order. */
function heaviestFirst(layout: Layout, mask: Uint8Array, weights: Uint16Array): Uint32Array {
  const slots = slotsOf(layout, mask, weights);
  const starts = startsOf(slots);
  const shown = starts[WEIGHTS] ?? 0;
  const inThreatOrder = byThreat(layout);
  const order = new Uint32Array(shown);
  for (let index = 0; index < inThreatOrder.length; index++) {
    const alert = inThreatOrder[index] ?? 0;
    const slot = slots[alert] ?? WEIGHTS;
    if (slot === WEIGHTS) continue;
    const place = starts[slot] ?? 0;
    order[place] = alert;
    starts[slot] = place + 1;
  }
  return order;
}

/** The heaviest alerts get slot 0, and those with no row shown get `WEIGHTS`. */
function slotsOf({ alerts, alertOf }: Layout, mask: Uint8Array, weights: Uint16Array): Uint16Array {
  const slots = new Uint16Array(alerts.length).fill(WEIGHTS);
  for (let row = 0; row < mask.length; row++) {
    const alert = alertOf[row] ?? 0;
    const slot = WEIGHTS - 1 - (weights[row] ?? 0);
    if (mask[row] === 1 && slot < (slots[alert] ?? 0)) slots[alert] = slot;
  }
  return slots;
}

function startsOf(slots: Uint16Array): Uint32Array {
  const starts = new Uint32Array(WEIGHTS + 2);
  for (let alert = 0; alert < slots.length; alert++) {
    const next = (slots[alert] ?? 0) + 1;
    starts[next] = (starts[next] ?? 0) + 1;
  }
  for (let slot = 1; slot <= WEIGHTS; slot++)
    starts[slot] = (starts[slot] ?? 0) + (starts[slot - 1] ?? 0);
  return starts;
}

/** The shown rows of each alert in turn, its most urgent first. */
function expand(
  { firstRow }: Layout,
  alerts: Uint32Array,
  mask: Uint8Array,
  weights: Uint16Array,
): Uint32Array {
  const order = new Uint32Array(mask.length);
  let size = 0;
  for (let index = 0; index < alerts.length; index++) {
    const alert = alerts[index] ?? 0;
    const start = size;
    const end = firstRow[alert + 1] ?? 0;
    for (let row = firstRow[alert] ?? 0; row < end; row++) if (mask[row] === 1) order[size++] = row;
    if (size - start > 1) sortRun(order, start, size, weights);
  }
  return order.subarray(0, size);
}

const SHORT_RUN = 16;

function sortRun(order: Uint32Array, start: number, end: number, weights: Uint16Array): void {
  if (end - start > SHORT_RUN) {
    sortLongRun(order.subarray(start, end), weights);
    return;
  }
  // Nearly every alert has a few contexts, and a sort call for each would cost more than the rest.
  for (let next = start + 1; next < end; next++) {
    const row = order[next] ?? 0;
    let place = next;
    for (; place > start && (weights[order[place - 1] ?? 0] ?? 0) < (weights[row] ?? 0); place--)
      order[place] = order[place - 1] ?? 0;
    order[place] = row;
  }
}

function sortLongRun(rows: Uint32Array, weights: Uint16Array): void {
  rows.sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0) || a - b);
}
