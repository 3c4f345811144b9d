import type { Assessed } from '../../engine/protocol/integrity';
import type { PackageParts } from '../../engine/subjects/skill/view';
import type { SubjectView } from '../../engine/subjects/table';

/** What the tabs about a package's files need. A server that Riskdeck scanned has it too. */
export type ScannedView = PackageParts &
  Pick<PackageView, 'card'> & { readonly assessment: Assessed };

/** A skill, or anything else that the skill formula scores. */
export type PackageView = Extract<SubjectView, { readonly assessment: { readonly risk: unknown } }>;
