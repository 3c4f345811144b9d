import { ACTIONS } from './actions';
import { ASSETS } from './assets';
import { GOVERNANCE } from './governance';
import { GRAMMAR } from './grammar';
import { MANNER } from './manner';
import { PARTIES } from './parties';
import { SIGNS } from './signs';
import { TONES } from './tones';

/**
 * An entry gives a concept's name and its phrases, and after `Except` the phrases within which they
 * mean something else. `concept-examples.yaml` holds an example and a counter-example of each.
 *
 * | Written       | Stands for                                                        |
 * | ------------- | ----------------------------------------------------------------- |
 * | `send`        | The word in any inflection. An inflected word matches only itself |
 * | `heed/mind`   | Either word                                                       |
 * | `the?`        | A word that may be absent, between two others                     |
 * | `@user`       | Another concept                                                   |
 * | `~`           | Up to three adjectives or articles                                |
 * | `…`           | Up to five words of any kind                                      |
 * | `^` and `$`   | The start and the end of a clause                                 |
 * | `olvid*`      | Any word that begins so                                           |
 */
export const LEXICON = [GRAMMAR, PARTIES, GOVERNANCE, ASSETS, ACTIONS, MANNER, SIGNS, TONES]
  .flatMap((entries) => entries.trim().split(/\n(?=\S)/))
  .map((entry) => {
    const colon = entry.indexOf(':');
    const [words = '', except = ''] = entry.slice(colon + 1).split(/\.\s+Except\s/);
    return { name: entry.slice(0, colon), words, except };
  });
