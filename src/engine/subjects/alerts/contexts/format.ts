import * as z from 'zod';
import { Refusal } from '../../../base/refusal';
import { hasKey } from '../../../base/shapes';
import { anyCase, isRecord, validate } from '../../../base/validate';
import { isoDayOf } from '../../../io/csv/dates';
import type { DataFormat, FormatContext } from '../../../io/formats/format';
import { DATA_CLASSES, EXPOSURES, LIFECYCLES, TIERS } from '../../../protocol/alerts';
import { compileGlob } from './globs';
import type { ContextsDocument, ExecutionContext, RiskContext } from './model';
import { joinWithAnd } from '../../../protocol/text';

/** YAML makes a number of an unquoted id or commit that is all digits. */
const word = z.union([z.string(), z.number()]).transform(String);

function oneOrMany<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? [value] : (value ?? [])),
    z.array(item),
  );
}

/** A key with nothing after it is as good as absent. */
function withoutBlanks(value: unknown): unknown {
  if (!isRecord(value)) return value ?? {};
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null));
}

const globs = oneOrMany(z.string().regex(/\S/, { error: 'a glob cannot be empty' }));

const entrySchema = z.looseObject({
  id: word.pipe(z.string().regex(/\S/, { error: 'a context needs an id' })),
  default: z.boolean().nullish(),
  paths: z
    .preprocess(
      (value) => (isRecord(value) ? value : { include: value }),
      z.strictObject({ include: globs.optional(), exclude: globs.optional() }),
    )
    .optional(),
  dependency_scope: oneOrMany(anyCase(['runtime', 'development'])).optional(),
  asset_context: z
    .preprocess(
      withoutBlanks,
      z.strictObject({
        asset_criticality: anyCase(TIERS).optional(),
        data_classification: anyCase(DATA_CLASSES).optional(),
        network_exposure: anyCase(EXPOSURES).optional(),
        lifecycle: anyCase(LIFECYCLES).optional(),
        regulatory_scope: oneOrMany(z.string()).optional(),
      }),
    )
    .optional(),
});
type Entry = z.infer<typeof entrySchema>;

const fileSchema = z.object({
  schema_version: word.nullish(),
  reviewed: z
    .object({
      date: z.union([word, z.date().transform((date) => isoDayOf(date.toJSON()))]).nullish(),
      commit: word.nullish(),
    })
    .nullish(),
  execution_contexts: z.array(entrySchema).min(1, { error: 'list at least one context' }),
});

const DESCRIPTIVE_KEYS = new Set(
  'applies_to deployment dependency_sources frameworks trust_model accepted_risks name description summary notes'.split(
    ' ',
  ),
);
/** These read as if they changed verdicts. */
const IGNORED_KEYS = ['accepted_risks', 'trust_model'];
const VERSION = /^[A-Za-z\d.+_-]{1,64}$/;

function isBlank(value: unknown): boolean {
  return !value || (typeof value === 'object' && Object.keys(value).length === 0);
}

function contextOf(entry: Entry, { warn }: FormatContext): ExecutionContext {
  const {
    id,
    default: isDefault,
    paths,
    dependency_scope: scopes,
    asset_context: asset,
    ...rest
  } = entry;
  const unknown = Object.keys(rest).filter((key) => !DESCRIPTIVE_KEYS.has(key));
  if (unknown.length > 0) {
    warn(
      `The context "${id}" has keys that bind nothing: ${unknown.join(', ')}. Check their spelling and indentation.`,
    );
  }
  const listed = paths?.include ?? [];
  const include = listed.filter((glob) => !glob.startsWith('!'));
  const negated = listed.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
  const exclude = [...(paths?.exclude ?? []), ...negated];
  // An unusable glob is refused here, where it costs only this file.
  for (const glob of [...include, ...exclude]) compileGlob(glob);
  const scope = new Set(scopes).size === 1 ? scopes?.[0] : undefined;
  if (!isDefault && include.length === 0 && scope === undefined) {
    warn(
      `The context "${id}" has no paths, no dependency_scope and is not the default, so it binds nothing.`,
    );
  }
  return { id, isDefault: isDefault ?? false, include, exclude, scope, asset: asset ?? {} };
}

function checkDistinct(contexts: readonly ExecutionContext[]): void {
  const seen = new Set<string>();
  for (const { id } of contexts) {
    if (seen.has(id)) {
      throw new Refusal(
        'ambiguous',
        `Two execution contexts are named "${id}". Rename or join them.`,
      );
    }
    seen.add(id);
  }
  const defaults = contexts.filter(({ isDefault }) => isDefault).map(({ id }) => `"${id}"`);
  if (defaults.length > 1) {
    throw new Refusal(
      'ambiguous',
      `The contexts ${defaults.join(' and ')} are each marked as the default. Keep the mark on one.`,
    );
  }
}

function riskContextOf(value: unknown, context: FormatContext): RiskContext {
  const file = validate(fileSchema, value, 'risk-context file');
  if (file.schema_version && !/^1(?:\.|$)/.test(file.schema_version)) {
    context.warn(`It has schema_version ${file.schema_version}, and was read as version 1.1.`);
  }
  const contexts = file.execution_contexts.map((entry) => contextOf(entry, context));
  checkDistinct(contexts);
  const ignored = IGNORED_KEYS.filter((key) =>
    [value, ...file.execution_contexts].some((holder) => isRecord(holder) && !isBlank(holder[key])),
  );
  if (ignored.length > 0) {
    context.warn(
      `No verdict takes account of its ${joinWithAnd(ignored)}. Record an accepted risk as a decision, and what cannot be reached as reachability or VEX.`,
    );
  }
  const version = [file.reviewed?.date, file.reviewed?.commit].filter(Boolean).join('+');
  if (VERSION.test(version)) return { version, contexts };
  if (version !== '') {
    context.warn(
      'reviewed.date and reviewed.commit make no valid risk_context_version. Write them as 2026-07-29 and 87af4dc.',
    );
  }
  return { contexts };
}

export const riskContextFile: DataFormat<ContextsDocument> = {
  id: 'risk-context',
  label: 'risk-context.yaml',
  syntax: 'data',
  recognise: (values) => values.some((value) => hasKey(value, 'execution_contexts')),
  read: (values, context) => {
    if (values.length > 1) {
      throw new Refusal('ambiguous', 'This risk-context file holds several documents. Keep one.');
    }
    return [
      {
        kind: 'risk_context',
        source: context.source,
        riskContext: riskContextOf(values[0], context),
      },
    ];
  },
};
