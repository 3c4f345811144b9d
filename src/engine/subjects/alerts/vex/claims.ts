// Files every statement once, so that each project finds its own without reading all the others.
import { getOrCreate, unique } from '../../../base/collections';
import { remember } from '../../../base/remember';
import { cvesIn, normaliseId } from '../../../packages/identity';
import { parsePurl } from '../../../packages/purl';
import { cvesAmong } from '../model/aliases';
import type { Claim, VexDocument, VexStatement } from './model';
import { NO_PRODUCT } from './products';
import { foldName, parseLink, parseReference, type Reference } from './references';

/** One package of one product that a statement speaks of. */
export interface Part {
  readonly claim: Claim;
  readonly product?: Reference;
  /** Absent for every package of the product. */
  readonly package?: string;
  /** The product stood where a package may, so the statement's versions are the product's. */
  readonly isWhole?: boolean;
}

type Loose = Omit<Part, 'claim'>;

/** The forms in which a statement's ids are matched. */
export function withCves(ids: readonly string[]): string[] {
  return unique(ids.flatMap((id) => [normaliseId(id), ...cvesIn(id)]));
}

/** The products that hold the statement's packages. */
export function productsOf({ scopes = [], project }: VexStatement): string[] {
  return scopes.flatMap(({ products }) => products).concat(project ?? []);
}

export function namesNothing(statement: VexStatement): boolean {
  const { packages, key } = statement;
  return packages.length === 0 && key === undefined && productsOf(statement).length === 0;
}

function partsOf(statement: VexStatement, parse: (text: string) => Reference): Loose[] {
  const { packages: all, project, scopes = [{ products: [], packages: all }] } = statement;
  return scopes.flatMap(({ products: given, packages }) => {
    const products = (given.length === 0 && project !== undefined ? [project] : given).map(parse);
    if (packages.length === 0)
      return products.length > 0 ? products.map((product) => ({ product })) : {};
    return packages.flatMap((reference): Loose[] => {
      // With no subcomponent, what is named may be a package or the whole project.
      const whole = parse(reference);
      const asWhole = { product: whole, isWhole: true };
      if (products.length === 0)
        return whole.type === 'oci' ? [asWhole] : [{ package: reference }, asWhole];
      const inside = products.map((product) => ({ product, package: reference }));
      return project !== undefined && products[0]?.name === whole.name
        ? [...inside, asWhole]
        : inside;
    });
  });
}

export function slot(productKey: string, packageName = ''): string {
  return `${productKey}\n${foldName(packageName)}`;
}

interface Index {
  readonly claims: readonly Claim[];
  /** By id, then by `slot`. */
  readonly parts: ReadonlyMap<string, ReadonlyMap<string, readonly Part[]>>;
}

export const indexClaims = remember((documents: readonly VexDocument[]): Index => {
  const references = new Map<string, Reference>();
  const parse = (text: string): Reference =>
    getOrCreate(references, text, () => parseReference(text));
  const parts = new Map<string, Map<string, Part[]>>();
  const listed = documents.flatMap(({ source, statements }) =>
    statements.map((statement) => ({ source, statement })),
  );
  const claims = listed.map(({ source, statement }, position): Claim => {
    const ids = withCves(statement.ids);
    const keys: string[] = [];
    const time = Date.parse(statement.timestamp ?? '');
    const claim = { source, statement, position, ids, cves: cvesAmong(ids), time, keys };
    const file = (key: string, loose: Loose): void => {
      keys.push(key);
      const name = loose.package && (parsePurl(loose.package)?.name ?? loose.package);
      for (const id of ids) {
        const slots = getOrCreate(parts, id, () => new Map<string, Part[]>());
        getOrCreate(slots, slot(key, name), (): Part[] => []).push({ ...loose, claim });
      }
    };
    const link = parseLink(statement.link ?? '');
    if (link) file(link.bom, {});
    // Without its BOM, a link still tells a package if it ends in a purl.
    if (link && !parsePurl(statement.packages[0] ?? '')) return claim;
    for (const loose of partsOf(statement, parse)) {
      const { product } = loose;
      if (product?.digest) file(product.digest, loose);
      if (product?.name !== '')
        file(product?.name ?? (namesNothing(statement) ? NO_PRODUCT : ''), loose);
    }
    return claim;
  });
  return { claims, parts };
});

/** The product of a document that is about just one. */
export const soleProduct = remember(({ statements }: VexDocument): Reference | undefined => {
  const products = unique(statements.flatMap(productsOf)).map(parseReference);
  return unique(products.map(({ name }) => name)).length === 1 ? products[0] : undefined;
});
