import * as z from 'zod';
import { Refusal } from '../../base/refusal';
import type { Policy } from '../../policy/model';
import { DECISION_STATUSES } from '../../protocol/decisions';
import { type KindName, type Role, ROLES } from '../../protocol/kinds';
import type { ThreatData } from '../../threat/model';
import { scanSummarySchema } from './scans';
import type { Signature } from './stamp';

export const rulingSchema = z.object({
  status: z.enum(DECISION_STATUSES),
  reason: z.string(),
  date: z.iso.date(),
  /** The last day on which it holds. */
  expires: z.iso.date().nullable(),
});

/** What the analyst said. */
export type Ruling = z.infer<typeof rulingSchema>;

/** In a history, a null status stands for the clearing of a decision. */
export const pastStatus = { status: rulingSchema.shape.status.nullable() };

export const arrivalFields = { source: z.string(), addedOn: z.iso.date() };

export const identityFields = {
  id: z.string(),
  name: z.string(),
  role: z.enum(ROLES),
  ...arrivalFields,
  /** An older scan that was added beside a newer one, and so takes no later scans. */
  isSuperseded: z.boolean().optional(),
  /** The folder, archive or file that a scanned package came in, and how many folders down. */
  foundIn: z.object({ source: z.string(), depth: z.number() }).optional(),
  /** The day on which that was added again without it. */
  goneOn: z.iso.date().optional(),
  /** Set by a share, whose facts are masked: which of the sender's scans it shows. */
  scanId: z.string().optional(),
  /** The scans that it has had before the open one, oldest first. */
  earlierScans: z.array(scanSummarySchema).optional(),
};

export type Identity = z.infer<z.ZodObject<typeof identityFields>>;

/** What a subject starts with, whatever its kind. */
export type Fresh = Identity & { decisions: never[]; history?: never[]; previous: null };

export const withinSchema = z.object({ kind: z.string(), name: z.string() });

/** The package that a subject came in, by the name in its facts: a plugin, or a marketplace. */
type Within = z.infer<typeof withinSchema>;

/** What subjects of every kind have. */
export interface AnySubject extends Identity {
  readonly kind: KindName;
  readonly facts: { readonly name: string; readonly within?: Within };
  readonly decisions: readonly Ruling[];
  readonly history?: readonly unknown[];
  /** The subject whose dependencies this one holds. */
  readonly skillId?: string | null;
}

/** What a report or a scan says of one subject. */
export interface FactsDocument<Name extends KindName, Facts> {
  readonly kind: Name;
  readonly source: string;
  readonly facts: Facts;
  readonly foundIn?: Identity['foundIn'];
}

/** What a subject is judged in. A kind names the further parts of the workspace that it reads. */
export interface World<Settings = unknown> {
  readonly workspace: Settings & {
    readonly subjects: readonly AnySubject[];
    readonly policy: Policy;
  };
  readonly threat: ThreatData;
  /** `YYYY-MM-DD`. Decisions expire and feeds age against it. */
  readonly today: string;
  /** While a command runs: what the records that it makes are stamped with. */
  readonly signature?: Signature;
}

export function withFacts<Holder extends { facts: unknown }>(
  holder: Holder,
  facts: Holder['facts'],
): Holder {
  return { ...holder, facts };
}

/** Changes the facts of a subject's scan, and of the scan before it. */
export function withScans<
  Facts,
  Subject extends { facts: Facts; previous: { facts: Facts } | null },
>(subject: Subject, change: (facts: Facts) => Facts): Subject {
  const { facts, previous } = subject;
  return {
    ...subject,
    facts: change(facts),
    previous: previous && { ...previous, facts: change(previous.facts) },
  };
}

/** The role that a subject has for whoever opens a share of it. */
export function roleWhenShared({ role }: AnySubject): Role {
  return role === 'sample' ? 'sample' : 'shared';
}

export function refuse(message: string): never {
  throw new Refusal('not_allowed', message);
}
