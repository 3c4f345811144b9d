// Per-row and per-alert indexes, each built when it is first needed.
import { idsOf } from '../model/aliases';
import type { Alert } from '../model/facts';
import { rowsByContext } from '../table/apply-edits';
import type { Layout } from '../table/table';
import { at, compareText } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { SIGNALS } from '../../../protocol/alerts';
import { packageOf } from '../model/package';

function perRow<Cell>({ alertOf }: Layout, perAlert: readonly Cell[]): Cell[] {
  const column = new Array<Cell>(alertOf.length);
  for (let row = 0; row < alertOf.length; row++) column[row] = at(perAlert, at(alertOf, row));
  return column;
}

const packageIds = remember((alerts: readonly Alert[]) =>
  alerts.map((alert) => {
    const named = packageOf(alert);
    return named ? `${named.ecosystem}:${named.name}` : alert.key;
  }),
);

/** `ecosystem:name`, or the alert's key where it names no package. */
export const packageColumn = remember((layout: Layout) =>
  perRow(layout, packageIds(layout.alerts)),
);

export const searchTexts = remember(({ alerts, threat }: Layout) =>
  alerts.map((alert) => {
    const { key, details } = alert;
    const more = details
      ? [details.packageName, details.title, ...details.manifests.map(({ path }) => path)].join(' ')
      : '';
    return `${key} ${idsOf(alert, threat.aliases).join(' ')} ${more}`.toLowerCase();
  }),
);

const PERCENTILE_STEPS = 2 ** 20;
const ALERT_SLOTS = 2 ** 24;

/** Alert indexes, the strongest signal and then the highest percentile first. */
export const byThreat = remember(({ readings }: Layout): Uint32Array => {
  // Packed into one number each, because sorting a typed array needs no comparison callback.
  const packed = new Float64Array(readings.length);
  readings.forEach(({ signal, percentile }, index) => {
    const quietness = Math.round(
      (1 - Math.min(1, Math.max(0, percentile ?? 0))) * (PERCENTILE_STEPS - 1),
    );
    packed[index] = (SIGNALS.indexOf(signal) * PERCENTILE_STEPS + quietness) * ALERT_SLOTS + index;
  });
  packed.sort();
  return new Uint32Array(packed.length).map((_, place) => at(packed, place) % ALERT_SLOTS);
});

function byText(texts: readonly string[]): Uint32Array {
  return Uint32Array.from(
    [...texts.keys()].sort((a, b) => compareText(at(texts, a), at(texts, b))),
  );
}

export const byPackage = remember((alerts: readonly Alert[]) =>
  byText(alerts.map(({ key }) => key.slice(key.indexOf(':') + 1).toLowerCase())),
);

export const byAdvisory = remember((alerts: readonly Alert[]) =>
  byText(alerts.map(({ vulnId }) => vulnId)),
);

/** Steps that a worker can take while idle, so that the first search or sort does not wait. */
export function indexingSteps(layout: Layout): (() => unknown)[] {
  return [
    () => searchTexts(layout),
    () => rowsByContext(layout),
    () => packageColumn(layout),
    () => byPackage(layout.alerts),
    () => byAdvisory(layout.alerts),
  ];
}
