import { remember } from '../../../base/remember';
import type { AliasRecord } from '../../../threat/model';
import type { Alert } from '../model/facts';
import { combineFlaw, groupByFlaw, isBulletin } from './flaws';
import { isFromScanner } from './merge';
import { leadOf } from './records';

/** Joins the alerts of one report that only a look-up shows to be one flaw in one package. */
export const linkAlerts = remember(
  (alerts: readonly Alert[], records: readonly AliasRecord[]): readonly Alert[] => {
    if (records.length === 0 || !alerts.every(isFromScanner)) return alerts;
    const known = new Map(
      records
        .filter(({ id }) => !isBulletin(id))
        .map(({ id, aliases }) => [id, aliases.filter((alias) => !isBulletin(alias))]),
    );
    const groups = groupByFlaw(alerts, known);
    return groups.length === alerts.length
      ? alerts
      : groups.map((group) => combineFlaw(leadOf(group), group));
  },
);
