import { at } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { type Bucket, BUCKET_LABELS } from '../../../protocol/alerts';
import { rowsWhere } from '../../../protocol/query';
import type { Tone } from '../../../protocol/views/summary';
import { dismisses } from '../../kind/decisions';
import type { Terms } from '../../kind/terms';
import { joinFacts } from '../../kind/text';
import { packageColumn, searchTexts } from '../bindings/columns';
import { bindingRow } from '../bindings/row';
import type { BindingsState } from '../bindings/state';
import { judgementAt } from '../table/cohorts';

const TONES: Readonly<Record<Bucket, Tone | null>> = {
  FIX_TODAY: 'danger',
  REVIEW: 'unknown',
  SCHEDULE: 'caution',
  DEFER: null,
};

/** An alert is found once, under its most urgent open verdict. */
export const alertTerms = remember((state: BindingsState): Terms => {
  const { table } = state;
  const { layout } = table;
  const urgency = (row: number): number =>
    dismisses(at(state.decisions, row)) ? 0 : judgementAt(table, row).rank;
  function worstRow(alert: number): number {
    let worst = at(layout.firstRow, alert);
    for (let row = worst + 1; row < at(layout.firstRow, alert + 1); row++)
      if (urgency(row) > urgency(worst)) worst = row;
    return worst;
  }
  // Worked out ahead, because a short word matches every alert.
  const tones = layout.alerts.map((_, alert) => {
    const row = worstRow(alert);
    return urgency(row) === 0 ? null : TONES[judgementAt(table, row).bucket];
  });
  return {
    texts: searchTexts(layout),
    toneAt: (alert) => tones[alert] ?? null,
    isLesserAt: (alert) => dismisses(at(state.decisions, worstRow(alert))),
    foundAt(alert) {
      const index = worstRow(alert);
      const row = bindingRow(state, index, undefined);
      const installed = at(layout.alerts, alert).details?.versions.join(', ') ?? '';
      return {
        badge: row.dismissed ? 'Dismissed' : BUCKET_LABELS[row.bucket],
        title: joinFacts([`${row.packageName} ${installed}`.trim(), row.vulnId]),
        detail: row.title || row.rationale,
        query: rowsWhere({ package: [at(packageColumn(layout), index)] }),
        rowId: row.id,
      };
    },
  };
});
