import { unique } from '../../../base/collections';
import { normalisePackageName } from '../../../packages/ecosystems';
import { parsePurl } from '../../../packages/purl';
import type { VexDocument, VexStatement } from './model';

/** `registry.example/team/shop:1.2` and `pkg:oci/shop@sha256:…` are both `shop`. */
export function productName(reference: string): string {
  const name = parsePurl(reference)?.name ?? reference;
  const last = name.slice(name.lastIndexOf('/') + 1);
  return normalisePackageName('pypi', last.replace(/(?:\.git)?(?:[:@].*)?$/s, ''));
}

export function productsOf({ scopes = [] }: VexStatement): string[] {
  return scopes.flatMap(({ products }) => products);
}

/**
 * The packages that a statement speaks of in a project, or null if it is about other projects.
 * A report that names no project cannot be told from any product.
 */
export function packagesIn(project: string, statement: VexStatement): string[] | null {
  const { project: scanned, scopes, packages } = statement;
  if (project === '' || (scanned === undefined && scopes === undefined)) return packages;
  const name = productName(project);
  const isProject = (product: string): boolean => productName(product) === name;
  if (scanned !== undefined && !isProject(scanned)) return null;
  if (scopes === undefined) return packages;
  const holding = scopes.filter(
    ({ products }) => products.length === 0 || products.some(isProject),
  );
  return holding.length > 0 ? holding.flatMap((scope) => scope.packages) : null;
}

/** The product of a document that is about just one. */
export function soleProduct({ statements }: VexDocument): string | undefined {
  const products = unique(statements.flatMap(productsOf));
  return unique(products.map(productName)).length === 1 ? products[0] : undefined;
}

/** Makes what a document says of its product hold for a project of another name too. */
export function alsoAbout(project: string, document: VexDocument): VexDocument {
  const statements = document.statements.map((statement) => ({
    ...statement,
    scopes: statement.scopes?.map(({ products, packages }) => ({
      products: products.length > 0 ? [...products, project] : products,
      packages,
    })),
  }));
  return { ...document, statements };
}
