import { remember } from '../../../base/remember';
import type { AliasRecord } from '../../../threat/model';
import type { Alert } from '../model/facts';
import { isFromScanner } from './merge';
import { combineFlaws } from './records';

/** Joins the alerts of one report that only a look-up shows to be one flaw in one package. */
export const linkAlerts = remember(
  (alerts: readonly Alert[], records: readonly AliasRecord[]): readonly Alert[] => {
    if (records.length === 0 || !alerts.every(isFromScanner)) return alerts;
    const linked = combineFlaws(alerts, records);
    return linked.length === alerts.length ? alerts : linked;
  },
);
