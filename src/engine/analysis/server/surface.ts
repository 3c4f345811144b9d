import type { Location } from '../../protocol/findings';
import type { Handler } from '../code/flow/handlers';

/** A text that a server hands to the model. */
export interface Wording {
  readonly text: string;
  readonly role: 'description' | 'schema' | 'reply' | 'instructions';
  /** Where it starts. */
  readonly file: string;
  readonly offset: number;
}

/** Shorter texts are keys and names, unless they hold something that the eye misses. */
export function isWorthReading(text: string): boolean {
  return /\S\s+\S+\s+\S|\S{24}|[^ -~\s\u1427]/.test(text);
}

export interface Parameter {
  readonly name: string;
  /** Its type admits only numbers, flags or a few words. */
  readonly limited: boolean;
}

/** What a tool's annotations claim. */
export interface Hints {
  readonly readOnly?: boolean | undefined;
  readonly destructive?: boolean | undefined;
  readonly openWorld?: boolean | undefined;
}

export type OfferKind = 'tool' | 'prompt' | 'resource';

/** A tool, prompt or resource. */
export interface Offer {
  readonly kind: OfferKind;
  readonly name: string;
  readonly description: string;
  readonly location: Location;
  readonly parameters: readonly Parameter[];
  readonly hints: Hints;
  readonly wordings: readonly Wording[];
  /** Empty in a tool list, in Go, and where the handler could not be told. */
  readonly handlers: readonly Handler[];
}

/** All that a server shows to a client. */
export interface Surface {
  /** What the server calls itself. */
  readonly name: string | undefined;
  readonly offers: readonly Offer[];
  /** Its instructions, and other text that belongs to no single offer. */
  readonly wordings: readonly Wording[];
  /** Places that add tools whose names are known only at run time. */
  readonly gaps: readonly Location[];
  /** Places that accept connections on every network interface. */
  readonly listeners: readonly Location[];
}

export const NO_SURFACE: Surface = {
  name: undefined,
  offers: [],
  wordings: [],
  gaps: [],
  listeners: [],
};
