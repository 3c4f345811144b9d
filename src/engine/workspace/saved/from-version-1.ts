// Format 1 was written when an OSV look-up could join distinct CVEs into one row. They are rows of
// their own now, so an edit that names the joined row must come to name each of them.
import { groupBy, unique } from '../../base/collections';
import { cvesIn } from '../../packages/identity';
import { type AlertsSubject, isAlerts } from '../../subjects/alerts/bindings/subject';
import { connected, packageKey } from '../../subjects/alerts/import/grouping';
import { isFromScanner } from '../../subjects/alerts/import/merge';
import { isBulletin } from '../../subjects/alerts/model/aliases';
import type { Edit } from '../../subjects/alerts/model/edits';
import type { Alert } from '../../subjects/alerts/model/facts';
import type { AliasRecord, ThreatData } from '../../threat/model';
import type { Workspace } from '../state/model';
import { namesNothing, soleProduct } from '../../subjects/alerts/vex/claims';
import type { VexDocument } from '../../subjects/alerts/vex/model';
import { NO_PRODUCT } from '../../subjects/alerts/vex/products';

/** For each key, the keys of all the alerts that shared its row. */
function joinedKeys(
  alerts: readonly Alert[],
  records: readonly AliasRecord[],
): Map<string, string[]> {
  const known = new Map(records.map(({ id, aliases }) => [id, isBulletin(id) ? [] : aliases]));
  const linksOf = ({ vulnId, aliases = [] }: Alert): string[] =>
    [vulnId, ...aliases]
      .flatMap((id) => [id, ...cvesIn(id), ...(known.get(id) ?? [])])
      .filter((id) => id === vulnId || !isBulletin(id));
  const rows = [...groupBy(alerts.filter(isFromScanner), packageKey).values()]
    .flatMap((ofPackage) => connected(ofPackage, linksOf))
    .map((row) => row.map(({ key }) => key));
  return new Map(rows.flatMap((keys) => keys.map((key) => [key, keys])));
}

function withEditsOnEachFlaw(subject: AlertsSubject, threat: ThreatData): AlertsSubject {
  const { aliases } = subject.evidence?.threat ?? threat;
  if (aliases.length === 0) return subject;
  const joined = joinedKeys(subject.facts.alerts, aliases);
  const widen = (edits: readonly Edit[]): Edit[] =>
    edits.map((edit) => ({
      ...edit,
      targets: edit.targets.map(({ context, keys }) => ({
        context,
        keys: keys && unique(keys.flatMap((key) => joined.get(key) ?? key)),
      })),
    }));
  return {
    ...subject,
    adopted: widen(subject.adopted),
    draft: widen(subject.draft),
    scenarios: subject.scenarios.map((scenario) => ({ ...scenario, edits: widen(scenario.edits) })),
  };
}

/** It also gave every subject the statements that name no product, and a nameless one any product's. */
function withProductsTaken(subject: AlertsSubject, shared: readonly VexDocument[]): AlertsSubject {
  const products = (subject.evidence?.vex ?? shared)
    .flatMap((document) => [
      document.statements.some(namesNothing) ? NO_PRODUCT : '',
      subject.facts.name === '' ? (soleProduct(document)?.name ?? '') : '',
    ])
    .filter(Boolean);
  return products.length > 0 ? { ...subject, products: unique(products) } : subject;
}

export function fromVersion1(workspace: Workspace, threat: ThreatData): Workspace {
  const subjects = workspace.subjects.map((subject) =>
    isAlerts(subject)
      ? withProductsTaken(withEditsOnEachFlaw(subject, threat), workspace.vex)
      : subject,
  );
  return { ...workspace, subjects };
}
