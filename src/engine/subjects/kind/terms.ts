import { at } from '../../base/collections';
import type { Found } from '../../protocol/views/search';
import type { Tone } from '../../protocol/views/summary';

/** Things that the search across subjects can find. Hits are made only for those that it shows. */
export interface Terms {
  /** One for each thing, in lower case. */
  readonly texts: readonly string[];
  readonly toneAt: (index: number) => Tone | null;
  /** It follows the others of its tone, as a medium finding follows a high one. */
  readonly isLesserAt?: (index: number) => boolean;
  readonly foundAt: (index: number) => Found;
}

/** For things that carry no verdict, and are found by their titles. */
export function namedTerms(things: readonly Found[]): Terms {
  return {
    texts: things.map(({ title }) => title.toLowerCase()),
    toneAt: () => null,
    foundAt: (index) => at(things, index),
  };
}
