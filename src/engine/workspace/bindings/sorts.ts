import type { Layout } from '../../alerts/table';
import { at } from '../../common/collections';
import { dismisses } from '../decisions';
import type { Sort } from '../lists/list';
import { byAdvisory, byPackage, byThreat } from './columns';
import type { BindingsState } from './state';

/** More than any weight below. */
const WEIGHTS = 2048;

/** Every sort moves whole alerts, so that an alert's bindings stay together. */
export function sortsOf({ table, decisions }: BindingsState): Sort[] {
  const { layout, judgements } = table;
  const residual = (row: number): number => {
    const composite =
      at(judgements, row).nist?.nist_800_30_semi_quantitative.residual.composite ?? 0;
    return Math.min(100, Math.max(0, Math.round(composite)));
  };
  const urgency = (row: number): number =>
    ((dismisses(at(decisions, row)) ? 0 : 5) + at(judgements, row).rank) * 128 + residual(row);
  const sort = (key: string, label: string, alerts: (mask: Uint8Array) => Uint32Array): Sort => ({
    key,
    label,
    arrange: (mask, reversed) =>
      expand(layout, reversed ? alerts(mask).toReversed() : alerts(mask), mask, urgency),
  });
  return [
    sort('urgency', 'Urgency', (mask) => heaviestFirst(layout, mask, urgency)),
    sort('residual', 'Residual risk', (mask) => heaviestFirst(layout, mask, residual)),
    sort('threat', 'Threat', () => byThreat(layout)),
    sort('package', 'Package', () => byPackage(layout.alerts)),
    sort('advisory', 'Advisory', () => byAdvisory(layout.alerts)),
  ];
}

/** A counting sort of alerts by their heaviest shown row. Ties stay in threat order. */
function heaviestFirst(
  layout: Layout,
  mask: Uint8Array,
  weigh: (row: number) => number,
): Uint32Array {
  const { alertOf } = layout;
  const slots = new Uint16Array(layout.alerts.length).fill(WEIGHTS - 1);
  for (let row = 0; row < mask.length; row++) {
    if (mask[row] === 0) continue;
    const alert = alertOf[row] ?? 0;
    slots[alert] = Math.min(slots[alert] ?? 0, WEIGHTS - 1 - weigh(row));
  }
  const starts = new Uint32Array(WEIGHTS + 1);
  for (const slot of slots) starts[slot + 1] = (starts[slot + 1] ?? 0) + 1;
  for (let slot = 1; slot <= WEIGHTS; slot++)
    starts[slot] = at(starts, slot) + at(starts, slot - 1);
  const order = new Uint32Array(slots.length);
  for (const alert of byThreat(layout)) {
    const slot = slots[alert] ?? 0;
    const place = starts[slot] ?? 0;
    order[place] = alert;
    starts[slot] = place + 1;
  }
  return order;
}

function expand(
  { firstRow }: Layout,
  alerts: Uint32Array,
  mask: Uint8Array,
  weigh: (row: number) => number,
): Uint32Array {
  const order = new Uint32Array(mask.length);
  const heavierFirst = (a: number, b: number): number => weigh(b) - weigh(a) || a - b;
  let size = 0;
  for (const alert of alerts) {
    const start = size;
    for (let row = firstRow[alert] ?? 0; row < (firstRow[alert + 1] ?? 0); row++) {
      if (mask[row] === 1) order[size++] = row;
    }
    if (size - start > 2) order.subarray(start, size).sort(heavierFirst);
    else if (size - start === 2) {
      // By far the commonest case, and a sort call for each would cost more than all the rest.
      const first = order[start] ?? 0;
      const second = order[start + 1] ?? 0;
      if (heavierFirst(first, second) > 0) {
        order[start] = second;
        order[start + 1] = first;
      }
    }
  }
  return order.subarray(0, size);
}
