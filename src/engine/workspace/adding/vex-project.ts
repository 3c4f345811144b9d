import { unique } from '../../base/collections';
import { truncate } from '../../protocol/text';
import { isAlerts } from '../../subjects/alerts/bindings/subject';
import type { VexDocument } from '../../subjects/alerts/vex/model';
import { alsoAbout, productName, soleProduct } from '../../subjects/alerts/vex/products';
import type { Subject } from '../../subjects/table';

/**
 * An image and its repository often go by different names. A document about one product that is
 * no open project is taken to be about the one project that came with it, or that is open. This is
 * settled once, so that a project added later does not inherit another's statements.
 */
export function withProjectOfProduct(
  document: VexDocument,
  subjects: readonly Subject[],
  arrivedIds: readonly string[],
  warn: (message: string) => void,
): VexDocument {
  const product = soleProduct(document);
  if (product === undefined) return document;
  const isProduct = (name: string): boolean => productName(name) === productName(product);
  const own = subjects.filter(isAlerts).filter(({ role }) => role === 'own');
  if (own.some(({ facts }) => isProduct(facts.name))) return document;

  // Riskdeck's export names a subject as the analyst has renamed it.
  const renamed = own.filter(({ name }) => isProduct(name));
  const arrived = own.filter(({ id }) => arrivedIds.includes(id));
  const candidates = [renamed, arrived].find(({ length }) => length > 0) ?? own;
  const [project, ...others] = unique(candidates.map(({ facts }) => facts.name));
  if (!project || others.length > 0) return document;
  if (renamed.length === 0) {
    warn(
      `It is about the product ${truncate(product, 200)}, and was taken to mean ${truncate(project, 200)}. Remove it if that is wrong.`,
    );
  }
  return alsoAbout(project, document);
}
