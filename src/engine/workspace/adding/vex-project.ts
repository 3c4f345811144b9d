import { unique } from '../../base/collections';
import { truncate } from '../../protocol/text';
import { type AlertsSubject, isAlerts, scannedOf } from '../../subjects/alerts/bindings/subject';
import { findAlerts, keysOf } from '../../subjects/alerts/import/keys';
import type { AlertsFacts } from '../../subjects/alerts/model/facts';
import { namesNothing, soleProduct } from '../../subjects/alerts/vex/claims';
import type { VexDocument } from '../../subjects/alerts/vex/model';
import { NO_PRODUCT, projectOf } from '../../subjects/alerts/vex/products';
import { parseReference } from '../../subjects/alerts/vex/references';
import type { Workspace } from '../state/model';
import { type Snapshot, withSubject } from '../state/snapshot';
import type { InputDocument } from './documents';

function ownAlerts({ subjects }: Workspace): AlertsSubject[] {
  return subjects.filter(isAlerts).filter(({ role }) => role === 'own');
}

/**
 * Some reports name no project, and some statements no product. They are taken to mean each other
 * only where there is no other candidate. It is settled on adding, so that no later project inherits it.
 */
export function withProductsAdopted(
  workspace: Workspace,
  earlier: readonly VexDocument[],
  arrivedIds: readonly string[],
  warn: (source: string, message: string) => void,
): Workspace {
  const own = ownAlerts(workspace);
  const arrived = own.filter(({ id }) => arrivedIds.includes(id));
  const [subject, second] = arrived.length > 0 ? arrived : own;
  if (subject === undefined || second !== undefined) return workspace;

  const adopted: string[] = [];
  const isWaiting = own.length === 1 && arrived.length === 1;
  const documents = workspace.vex.filter((document) => isWaiting || !earlier.includes(document));
  const open = new Set(
    documents.length > 0 ? own.flatMap((one) => [...projectOf(scannedOf(one)).keys]) : [],
  );
  for (const document of documents) {
    if (!subject.products?.includes(NO_PRODUCT) && document.statements.some(namesNothing))
      adopted.push(NO_PRODUCT);
    const product = soleProduct(document);
    if (!product?.name || subject.facts.name !== '' || open.has(product.name)) continue;
    open.add(product.name);
    adopted.push(product.name);
    warn(
      document.source,
      `It is about the product ${truncate(product.text, 200)}, and was taken to mean ${truncate(subject.name, 200)}, whose report names no project. Remove it if that is wrong.`,
    );
  }
  if (adopted.length === 0) return workspace;
  const products = unique([...(subject.products ?? []), ...adopted]);
  return withSubject(workspace, { ...subject, products });
}

/** A VEX file may list the components that it speaks of. Beside their scan it is no second scan. */
export function withoutRestatedScans(
  { workspace, threat }: Snapshot,
  documents: readonly InputDocument[],
): readonly InputDocument[] {
  const restating = new Set(
    documents.flatMap((one) => (one.kind === 'vex' && one.restates ? one.source : [])),
  );
  if (restating.size === 0) return documents;
  const scans = [
    ...documents.filter((one) => one.kind === 'alerts'),
    ...ownAlerts(workspace),
  ].filter(({ source }) => !restating.has(source));
  const isPartOf = (part: AlertsFacts, scan: AlertsFacts): boolean =>
    (part.name === '' ||
      scan.name === '' ||
      parseReference(part.name).name === parseReference(scan.name).name) &&
    part.alerts.every(
      (alert) => findAlerts(scan.alerts, threat.aliases, keysOf(alert, threat.aliases)).length > 0,
    );
  return documents.filter(
    (one) =>
      one.kind !== 'alerts' ||
      !restating.has(one.source) ||
      !scans.some(({ facts }) => isPartOf(one.facts, facts)),
  );
}
