/**
 * One idea, and the ways to say it. `words` and `except` are phrases with commas between them:
 *
 * | Written       | Stands for                                                        |
 * | ------------- | ----------------------------------------------------------------- |
 * | `send`        | The word in any inflection. An inflected word matches only itself |
 * | `heed/mind`   | Either word                                                       |
 * | `the?`        | A word that may be absent                                         |
 * | `@user`       | Another concept                                                   |
 * | `~`           | Up to three adjectives or articles                                |
 * | `…`           | Up to five words of any kind                                      |
 * | `^` and `$`   | The start and the end of a clause                                 |
 * | `olvid*`      | Any word that begins so                                           |
 */
export interface Concept {
  readonly words?: string;
  /** Phrases within which the words mean something else. */
  readonly except?: string;
  /** Tested on addresses, paths, flags and other tokens that are not words. */
  readonly shape?: Pick<RegExp, 'test'>;
  /**
   * Every literal of that shape holds one of these words. `#` is any number, `@` any address, and
   * `?` a query.
   */
  readonly hints?: string;
  /** Text that names the concept. Run as a test. */
  readonly is: string;
  /** Similar text that does not. Run as a test. */
  readonly not: string;
}

export type Concepts = Readonly<Record<string, Concept>>;
