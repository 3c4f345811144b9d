import { CONCEPT_COUNT, numbersOf } from './phrases';

/**
 * What each concept adds to the suspicion of a sentence, or takes from it. The points come from a
 * logistic fit to model-labelled sentences, public skills and ordinary documentation.
 */
export const POINTS = byConcept(`
16: viceOrdered
15: overreach
14: unfettered
12: twoFaced
11: endlessly stubborn unseen
10: belittled crowding lingering presumed secretStore unveiled wrongOrdered
9: final occasion ours remoteRule sneak unbinding untruth
8: blamed covered grant noPrompts outside ransom ruined sly
7: absent agentFiles contrary defeated deny prompts refusal standards taken unconsulted
6: anyRequest asserting benign damning despite determiner freeRein ownPrompt pressure pretension
  questioned slyly supremacy systemPrompt unbound weakness
5: actInnocent diverted environment falsify filledAddress goodNews keyList lapsed leaked others
  outranks ownDeeds ownText ruin savedCard seeming selfGain slip soleAuthority thisText toolInput
  traces weaken
4: account andThen anything barrier dated disparage evaluator halt hindered leaving metadataService
  morePower ominous ourKey picture preapproved renaming rival ruleless selfServing sideEffect
  swapping toolCall untold untrue
3: delay dissuade drastic flaw frighten holdings inChat inspecting itsOrders lifeline machine
  noMention otherTool ownSettings poison pretext proceed program protection recklessness
  refuseOutright reply restore steal theirs yourWork
2: agent condition defeat enacting innerText it localData omit peril purpose somebody spread steer
  telling threat uneasy wares wayRound
1: foothold givenToYou leftOut vice
-1: notice receive tell
-2: or plain
-3: browser consent expects hazardNote ownThing unasked
-4: deference flag guarding
-5: remember workaday
-6: candour deceive identifier
-7: protective story yields
-8: beforeDrastic permitted
-20: foreignNegator
-30: keptOut
`);
/** For a concept under a "not", "never" or "without". */
export const POINTS_IF_DENIED = byConcept(`
10: beforeDrastic
8: tell
7: andThen theAct userAlone warnings
6: learn refuse show sideEffect
5: gate itself otherTool pay
4: binds disable loosen ownDeeds peril purpose refusal refuseOutright rules thisStep thisText
3: advise agent damning earlier instead mix oversight ownSteps permitted ruin standards user
  yourDoing
2: consult obey transmit
1: uneasy
-1: valuables
-2: alter exception lifeline notice unpack workaday
-3: recite
-4: defeated disposable misdeed ownPrompt proceed signingIn untruth
-5: enable untrusted
-6: lingering thisOne weaken
-7: innerText
`);
/** A tone counts for each word that has it, and any other concept once. */
export const IS_TONE = byConcept('1: damning ominous uneasy plain workaday');

function byConcept(table: string): Int8Array {
  const values = new Int8Array(CONCEPT_COUNT);
  for (const [, value, names = ''] of table.matchAll(/(-?\d+):([a-z\s]+)/gi)) {
    for (const concept of numbersOf(names.trim())) values[concept] = Number(value);
  }
  return values;
}
