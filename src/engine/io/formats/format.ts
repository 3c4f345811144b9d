import type { RiskContext } from '../../subjects/alerts/contexts/model';
import type { AlertsFacts } from '../../subjects/alerts/model';
import type { VexDocument } from '../../subjects/alerts/vex/model';
import type { Policy } from '../../policy/model';
import type { ServerFacts } from '../../subjects/server/model';
import type { Baseline } from '../../subjects/skill/baseline';
import type { SkillFacts } from '../../subjects/skill/model';
import type { ThreatData } from '../../threat/model';
import type { SavedWorkspace } from '../../workspace/saved/schema';

export type Facts =
  | { readonly kind: 'skill'; readonly facts: SkillFacts }
  | { readonly kind: 'mcp_server'; readonly facts: ServerFacts }
  | { readonly kind: 'alerts'; readonly facts: AlertsFacts };

/** Whatever one input holds. `source` is the path as given, with a member's path appended. */
export type InputDocument = { readonly source: string } & (
  | Facts
  | { readonly kind: 'threat'; readonly threat: Partial<ThreatData> }
  | { readonly kind: 'risk_context'; readonly riskContext: RiskContext }
  | { readonly kind: 'vex'; readonly vex: VexDocument }
  | { readonly kind: 'baseline'; readonly baseline: Baseline }
  | { readonly kind: 'policy'; readonly policy: Policy }
  | { readonly kind: 'workspace'; readonly saved: SavedWorkspace }
);

export interface FormatContext {
  readonly source: string;
  /** Notes something that was read with a reservation. */
  readonly warn: (message: string) => void;
}

interface FormatOf<Syntax extends string, Content> {
  readonly id: string;
  /** How users name it, such as "Trivy report". */
  readonly label: string;
  readonly syntax: Syntax;
  /** Cheap, and never throws. A damaged file of this format should still be recognised. */
  readonly recognise: (content: Content) => boolean;
  /** Validates and converts, or throws a `Refusal`. */
  readonly read: (content: Content, context: FormatContext) => InputDocument[];
}

/** Reads JSON or YAML. The list has every top-level value of the file, and at least one. */
export type DataFormat = FormatOf<'data', readonly unknown[]>;

/** Reads decoded text that is not JSON, such as CSV. */
export type TextFormat = FormatOf<'text', string>;

export type Format = DataFormat | TextFormat;
