import type { SubjectView } from '../../engine/subjects/table';

/** A skill, or anything else that the skill formula scores. */
export type PackageView = Extract<SubjectView, { readonly assessment: { readonly risk: unknown } }>;
