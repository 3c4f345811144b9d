import * as z from 'zod';
import { at } from '../base/collections';
import type { KindName } from '../protocol/kinds';
import type { AlertsWorld } from './alerts/bindings/subject';
import { alertsKind } from './alerts/kind';
import { alertsReporter } from './alerts/reporter';
import type { FindingsWorld } from './findings/subject';
import type { SubjectKind } from './kind/kind';
import type { Reporter } from './kind/reporter';
import type { FactsDocument } from './kind/subject';
import { marketplaceKind } from './marketplace/kind';
import { marketplaceReporter } from './marketplace/reporter';
import { pluginKind } from './plugin/kind';
import { pluginReporter } from './plugin/reporter';
import { serverKind } from './server/kind';
import { serverReporter } from './server/reporter';
import { skillKind } from './skill/kind';
import { skillReporter } from './skill/reporter';

/** Every kind of subject. Their gates are listed in this order. */
const KINDS = {
  mcp_server: { kind: serverKind, reporter: serverReporter },
  skill: { kind: skillKind, reporter: skillReporter },
  plugin: { kind: pluginKind, reporter: pluginReporter },
  marketplace: { kind: marketplaceKind, reporter: marketplaceReporter },
  alerts: { kind: alertsKind, reporter: alertsReporter },
} satisfies {
  [Name in KindName]: {
    kind: { create(...given: never[]): { kind: Name } };
    reporter: { result(...given: never[]): { kind: Name } };
  };
};

type Entry = (typeof KINDS)[keyof typeof KINDS];
export type Subject = ReturnType<Entry['kind']['create']>;
export type SubjectView = ReturnType<Entry['kind']['view']>;
export type RowDetail = NonNullable<ReturnType<Entry['kind']['detail']>>;
export type SubjectResult = ReturnType<Entry['reporter']['result']>;
export type SubjectDocument = {
  [Name in KindName]: FactsDocument<Name, Extract<Subject, { kind: Name }>['facts']>;
}[KindName];

/** All that any kind reads of the workspace. */
export type WholeWorld = FindingsWorld & AlertsWorld;

interface OfKind {
  readonly kind: KindName;
}

export function kindOf({ kind }: OfKind): SubjectKind<Subject, WholeWorld, SubjectView, RowDetail> {
  return KINDS[kind].kind;
}

export function reporterOf({ kind }: OfKind): Reporter<Subject, WholeWorld, SubjectResult> {
  return KINDS[kind].reporter;
}

export function isKindName(name: unknown): name is KindName {
  return typeof name === 'string' && Object.hasOwn(KINDS, name);
}

export const KIND_NAMES = Object.keys(KINDS).filter(isKindName);
export const EVERY_KIND = KIND_NAMES.map((kind) => kindOf({ kind }));

const schemas = EVERY_KIND.map(({ schema }) => schema);
export const subjectSchema: z.ZodType<Subject> = z.discriminatedUnion('kind', [
  at(schemas, 0),
  ...schemas.slice(1),
]);
