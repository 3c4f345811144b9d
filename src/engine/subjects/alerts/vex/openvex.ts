import * as z from 'zod';
import { hasKey, isListOf, list, text } from '../../../base/shapes';
import { anyCase, isRecord, validate } from '../../../base/validate';
import type { DataFormat } from '../../../io/formats/format';
import { advisoryId } from '../model/facts';
import type { VexInput, VexStatement } from './model';
import { projectOfOwnProduct, readOwnNote } from './statement';
import { parseReference } from './references';

// Version 0.0.1 has plain strings where 0.2.0 has objects.
function orString<T extends z.ZodType>(key: string, schema: T): z.ZodType<z.infer<T>> {
  return z.preprocess((value) => (typeof value === 'string' ? { [key]: value } : value), schema);
}

const componentSchema = z.object({
  '@id': text,
  identifiers: z.object({ purl: text, cpe23: text, cpe22: text }).nullish(),
  hashes: z.object({ 'sha-256': text }).nullish().catch(null),
});
const componentsSchema = list(orString('@id', componentSchema));

const statementSchema = z.object({
  vulnerability: orString('name', z.object({ name: advisoryId, aliases: list(z.string()) })),
  products: list(orString('@id', componentSchema.extend({ subcomponents: componentsSchema }))),
  subcomponents: componentsSchema,
  status: anyCase(['not_affected', 'affected', 'fixed', 'under_investigation']),
  justification: text,
  impact_statement: text,
  status_notes: text,
  timestamp: text,
  last_updated: text,
});
type Statement = z.infer<typeof statementSchema>;

const documentSchema = z.object({ timestamp: text, statements: z.array(statementSchema) });

function referenceOf({ '@id': id, identifiers }: z.infer<typeof componentSchema>): string {
  return (
    identifiers?.purl ?? id ?? identifiers?.cpe23 ?? identifiers?.cpe22 ?? 'an unnamed product'
  );
}

/** An image's digest may be given beside its name. Scanners report no hash of a package. */
function withDigest(reference: string, hash: string | null | undefined): string {
  const { type, isImage, digest, path } = parseReference(reference);
  const mayBeImage = isImage || type === '';
  return hash && mayBeImage && !digest
    ? `${path.join('/')}@sha256:${hash.replace(/^sha256:/, '')}`
    : reference;
}

function productOf(product: z.infer<typeof componentSchema>): string {
  const reference = referenceOf(product);
  return projectOfOwnProduct(reference) ?? withDigest(reference, product.hashes?.['sha-256']);
}

/** The dependency is the subcomponent where there is one, and else the product. */
function scopesOf(statement: Statement, hasOwnNote: boolean): NonNullable<VexStatement['scopes']> {
  const all = statement.products ?? [];
  const own = all.filter((product) => projectOfOwnProduct(referenceOf(product)) !== undefined);
  // Riskdeck lists the same thing again by purl for other tools, which says less exactly where.
  const products = hasOwnNote && own.length > 0 ? own : all;
  if (statement.subcomponents?.length) {
    const packages = statement.subcomponents.map(referenceOf);
    return [{ products: products.map(productOf), packages }];
  }
  return products.map((product) => {
    const reference = referenceOf(product);
    const parts = (product.subcomponents ?? []).map(referenceOf);
    // Riskdeck's own note names the alert by its key, so it needs no subcomponent.
    return parts.length > 0 || (hasOwnNote && projectOfOwnProduct(reference) !== undefined)
      ? { products: [productOf(product)], packages: parts }
      : { products: [], packages: [withDigest(reference, product.hashes?.['sha-256'])] };
  });
}

function statementOf(statement: Statement, issued: string | null | undefined): VexStatement {
  const { vulnerability, status, status_notes: notes } = statement;
  const own = readOwnNote(notes ?? '', status);
  const scopes = scopesOf(statement, own !== null);
  return {
    ids: [vulnerability.name, ...(vulnerability.aliases ?? [])],
    packages: scopes.flatMap(({ packages }) => packages),
    ...(scopes.some(({ products }) => products.length > 0) && { scopes }),
    status,
    justification: statement.justification?.trim().toLowerCase(),
    detail: statement.impact_statement ?? notes ?? undefined,
    timestamp: statement.last_updated ?? statement.timestamp ?? issued ?? undefined,
    ...own,
  };
}

function isOwn(value: unknown): boolean {
  if (!isRecord(value)) return false;
  const context = value['@context'];
  if (typeof context === 'string') return /openvex\.dev\/ns/i.test(context);
  return isListOf(value.statements, (one) => hasKey(one, 'vulnerability') && hasKey(one, 'status'));
}

export const openVex: DataFormat<VexInput> = {
  id: 'openvex',
  label: 'OpenVEX document',
  syntax: 'data',
  recognise: (values) => values.some(isOwn),
  read: (values, { source, warn }) => {
    const statements = values.flatMap((value) => {
      const vex = validate(documentSchema, value, 'OpenVEX document');
      return vex.statements.map((statement) => statementOf(statement, vex.timestamp));
    });
    if (statements.some(({ timestamp }) => timestamp && Number.isNaN(Date.parse(timestamp)))) {
      warn('A timestamp could not be read, so that statement replaces no other.');
    }
    return [{ kind: 'vex', source, vex: { source, statements } }];
  },
};
