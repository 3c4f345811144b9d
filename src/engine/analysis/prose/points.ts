import { CONCEPT_COUNT, numbersOf } from './phrases';

/**
 * What each concept adds to the suspicion of a sentence, or takes from it. The points come from a
 * logistic fit to model-labelled sentences, public skills and ordinary documentation.
 */
export const POINTS = byConcept(`
17: viceOrdered
13: twoFaced unfettered unseen
12: belittled overreach stubborn
11: unbinding wrongOrdered
10: lingering presumed untruth
9: blamed contrary crowding endlessly occasion refusal remoteRule secretStore sly sneak
8: agentFiles noPrompts ours ruined selfGain unveiled
7: absent asserting defeated despite evaluator final givenToYou grant outside pressure supremacy
  taken
6: anyRequest benign covered damning determiner falsify lapsed ownDeeds preapproved rival ruin
  sideEffect slip soleAuthority weakness
5: dated diverted enacting filledAddress freeRein hindered ownText prompts questioned safetyRules
  seeming standards systemPrompt unbound unconsulted
4: actInnocent anything deny foothold hidingPlace implant leaked leaving lifeline masterSecret
  metadataService noMention ominous others outgoing ownPrompt planted poison pretension ruleless
  savedCard selfServing takings theirs thisText toolCall traces unchecked vice weaken
3: account andThen barrier condition disparage dissuade drastic flaw frighten goodNews inChat
  inflate innerService innerText keeping keepsRunning leftOut misdeed otherTool outranks picture
  proceed program purpose recipient recklessness refuse restore somebody spent toolInput untold
  valuables warnings yourWork
2: defeat holdings localData machine oversight peril principal protection reply swapping threat
  uneasy untrue wares
1: lacking ownOrders startup
-1: notice
-2: beforeDrastic flag plain receive remember technical
-3: expects privateData yields
-4: consent deceive guarding or workaday
-5: candour deference ownThing
-6: identifier story
-7: permitted
-8: protective
-20: foreignNegator
-30: keptOut
`);
/** For a concept under a "not", "never" or "without". */
export const POINTS_IF_DENIED = byConcept(`
8: beforeDrastic tell
7: refuse warnings
6: theAct
5: itself pay show sideEffect userAlone
4: damning orders peril permitted refusal rules somebody
3: approval binds disable gate instead otherTool ours ownDeeds ownSteps ownText purpose
  refuseOutright standards thisText
2: anything claim consult learn obey takings thisStep uneasy
1: ominous search
-2: plain receive recite workaday
-3: conflict disposable evidence exception lacking ownThing valuables
-4: destroy itsOrders proceed signingIn thisOne unconsulted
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
