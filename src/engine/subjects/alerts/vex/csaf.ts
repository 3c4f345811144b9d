import * as z from 'zod';
import { Refusal } from '../../../base/refusal';
import { hasKey, list, text } from '../../../base/shapes';
import { isRecord, validate } from '../../../base/validate';
import type { DataFormat, FormatContext } from '../../../io/formats/format';
import { parsePurl } from '../../../packages/purl';
import { counted } from '../../../protocol/text';
import type { VexInput, VexStatement } from './model';
import { idsIn } from '../../../packages/ids-in-text';

const productSchema = z.object({
  product_id: z.string(),
  name: z.string(),
  // Version 2.1 has a list where 2.0 has one.
  product_identification_helper: z.object({ purl: text, purls: list(z.string()) }).nullish(),
});

const branchSchema = z.object({
  category: text,
  name: text,
  product: productSchema.nullish(),
  get branches() {
    return list(branchSchema);
  },
});

const treeSchema = z.object({
  branches: list(branchSchema),
  full_product_names: list(productSchema),
  product_groups: list(z.object({ group_id: z.string(), product_ids: z.array(z.string()) })),
  relationships: list(
    z.object({
      product_reference: z.string(),
      relates_to_product_reference: z.string(),
      full_product_name: productSchema,
    }),
  ),
});
type Tree = z.infer<typeof treeSchema>;

const remarkSchema = z.object({
  label: text,
  category: text,
  details: text,
  product_ids: list(z.string()),
  group_ids: list(z.string()),
});
type Remark = z.infer<typeof remarkSchema>;

const vulnerabilitySchema = z.object({
  cve: text,
  ids: list(z.object({ text: z.string() })),
  product_status: z.record(z.string(), z.array(z.string())).nullish(),
  flags: list(remarkSchema),
  threats: list(remarkSchema),
});
type Vulnerability = z.infer<typeof vulnerabilitySchema>;

const documentSchema = z.object({
  document: z.object({
    category: text,
    tracking: z.object({ current_release_date: text, status: text }).nullish(),
  }),
  product_tree: treeSchema.nullish(),
  vulnerabilities: list(vulnerabilitySchema),
});

/** CSAF's lists of products, and the status that each stands for. */
const STATUSES = {
  known_not_affected: 'not_affected',
  fixed: 'fixed',
  first_fixed: 'fixed',
  under_investigation: 'under_investigation',
  known_affected: 'affected',
  first_affected: 'affected',
  last_affected: 'affected',
} as const;

type Subject = Pick<VexStatement, 'packages' | 'versions' | 'scopes'>;

/** With no purl, a product goes by its full name, which holds its version too. */
function subjectOf(product: z.infer<typeof productSchema>, version?: string | null): Subject {
  const { purl, purls } = product.product_identification_helper ?? {};
  const packages = purl ? [purl] : purls?.length ? purls : [product.name];
  const isUnversioned = packages.some((one) => !parsePurl(one)?.version);
  return { packages, versions: version && isUnversioned ? [version] : undefined };
}

function subjectsOf(tree: Tree): Map<string, Subject> {
  const subjects = new Map<string, Subject>();
  const walk = (branches: Tree['branches'], above?: string | null): void => {
    for (const { category, name, product, branches: below } of branches ?? []) {
      const version = category?.startsWith('product_version') ? name : above;
      if (product) subjects.set(product.product_id, subjectOf(product, version));
      walk(below, version);
    }
  };
  walk(tree.branches);
  for (const one of tree.full_product_names ?? []) subjects.set(one.product_id, subjectOf(one));
  // A part of a part is left unresolved: dropping a level would widen what is claimed.
  const plain = new Map(subjects);
  for (const { full_product_name: joined, ...ends } of tree.relationships ?? []) {
    const part = plain.get(ends.product_reference) ?? { packages: [joined.name] };
    const products = plain.get(ends.relates_to_product_reference)?.packages ?? [joined.name];
    subjects.set(joined.product_id, { ...part, scopes: [{ products, packages: part.packages }] });
  }
  return subjects;
}

/** A remark holds only for the products that it names, itself or through a group. */
function byProduct(
  remarks: readonly Remark[],
  groups: ReadonlyMap<string, readonly string[]>,
): Map<string, Remark> {
  return new Map(
    remarks.flatMap((remark) =>
      (remark.group_ids ?? [])
        .flatMap((group) => groups.get(group) ?? [])
        .concat(remark.product_ids ?? [])
        .map((product) => [product, remark] as const),
    ),
  );
}

/** A bug tracker's number is an id too, and might be some advisory's number elsewhere. */
function idsOf({ cve, ids }: Vulnerability): string[] {
  const given = (ids ?? []).map((id) => id.text).filter((id) => /[a-z]/i.test(id));
  if (!cve) return given;
  return [cve, ...idsIn(given.join(' ')).filter((id) => !id.startsWith('CVE-'))];
}

function statementsOf(value: unknown, { warn }: FormatContext): VexStatement[] {
  const csaf = validate(documentSchema, value, 'CSAF document');
  const { category, tracking } = csaf.document;
  if (category === 'csaf_withdrawn' || category === 'csaf_superseded') {
    throw new Refusal('not_allowed', 'This CSAF document is no longer valid. Add its successor.');
  }
  if (tracking?.status === 'draft') warn('This CSAF document is a draft.');
  const tree = csaf.product_tree ?? {};
  const subjects = subjectsOf(tree);
  const groups = new Map(tree.product_groups?.map((one) => [one.group_id, one.product_ids]));
  const all = csaf.vulnerabilities ?? [];
  const named = all.filter((vulnerability) => idsOf(vulnerability).length > 0);
  if (named.length < all.length) {
    warn(`Left out ${counted(all.length - named.length, 'entry', 'entries')} with no id.`);
  }
  return named.flatMap((vulnerability) => {
    const ids = idsOf(vulnerability);
    const flags = byProduct(vulnerability.flags ?? [], groups);
    const impacts = byProduct(
      (vulnerability.threats ?? []).filter((threat) => threat.category === 'impact'),
      groups,
    );
    return Object.entries(STATUSES).flatMap(([listName, status]) =>
      (vulnerability.product_status?.[listName] ?? []).map((product) => ({
        ids,
        ...(subjects.get(product) ?? { packages: [`the undefined product ${product}`] }),
        status,
        justification: flags.get(product)?.label?.trim().toLowerCase(),
        detail: impacts.get(product)?.details ?? undefined,
        timestamp: tracking?.current_release_date ?? undefined,
      })),
    );
  });
}

export const csaf: DataFormat<VexInput> = {
  id: 'csaf',
  label: 'CSAF document',
  syntax: 'data',
  recognise: (values) =>
    values.some((value) => isRecord(value) && hasKey(value.document, 'csaf_version')),
  read: (values, context) => {
    const { source } = context;
    const statements = values.flatMap((value) => statementsOf(value, context));
    if (statements.length > 0) return [{ kind: 'vex', source, vex: { source, statements } }];
    throw new Refusal(
      'empty',
      'This CSAF document gives no product’s status for any flaw. Add one with the VEX profile.',
    );
  },
};
