import * as z from 'zod';
import { KIND_NAMES, type KindName } from '../protocol/kinds';
import type { AlertsWorld } from './alerts/bindings/subject';
import { alertsKind } from './alerts/kind';
import type { FindingsWorld } from './findings/subject';
import type { SubjectKind } from './kind/kind';
import type { FactsDocument } from './kind/subject';
import { marketplaceKind } from './marketplace/kind';
import { pluginKind } from './plugin/kind';
import { serverKind } from './server/kind';
import { skillKind } from './skill/kind';

/** Every kind of subject. Their gates are listed in this order. */
const KINDS = {
  mcp_server: serverKind,
  skill: skillKind,
  plugin: pluginKind,
  marketplace: marketplaceKind,
  alerts: alertsKind,
} satisfies { [Name in KindName]: { create(...given: never[]): { kind: Name } } };

type Kind = (typeof KINDS)[KindName];
export type Subject = ReturnType<Kind['create']>;
export type SubjectView = ReturnType<Kind['view']>;
export type RowDetail = NonNullable<ReturnType<Kind['detail']>>;
export type SubjectDocument = {
  [Name in KindName]: FactsDocument<Name, Extract<Subject, { kind: Name }>['facts']>;
}[KindName];

/** All that any kind reads of the workspace. */
export type WholeWorld = FindingsWorld & AlertsWorld;
type AnyKind = SubjectKind<Subject, WholeWorld, SubjectView, RowDetail>;

export const EVERY_KIND: readonly AnyKind[] = Object.values(KINDS);

export function kindOf({ kind }: { readonly kind: KindName }): AnyKind {
  return KINDS[kind];
}

const [FIRST, ...OTHERS] = KIND_NAMES;
export const subjectSchema: z.ZodType<Subject> = z.discriminatedUnion('kind', [
  KINDS[FIRST].schema,
  ...OTHERS.map((name) => KINDS[name].schema),
]);
