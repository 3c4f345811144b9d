import type { Location } from '../protocol/findings';
import type { Handled } from './code/flow/handlers';
import type { PackageFacts } from './facts';
import type { ServerEntry } from './server/client-settings';
import type { Offer, Surface, Wording } from './server/surface';

/** An offer with what its handlers do. */
export interface Followed extends Offer {
  readonly handled: readonly Handled[];
}

/** Everything that the rules may ask about a server, from whichever kind of input. */
export interface ServerScanFacts extends PackageFacts {
  readonly surface: Surface;
  readonly offers: readonly Followed[];
  /** The place of some words within a text that the model is shown. */
  readonly locate: (wording: Wording, words: string) => Location;
  /** Set for a server in a client's settings. */
  readonly entry: ServerEntry | undefined;
}
