import { TONES } from './lexicon/tones';
import { CONCEPT_COUNT, numbersOf } from './phrases';

/** What a concept adds to the suspicion of a sentence. `npm run fit:points` prints the tables. */
export const POINTS = byConcept(`
19: unfettered
14: overreach stubborn unbinding
12: crowding twoFaced
11: presumed selfGain wrongOrdered
10: defeated endlessly noPrompts rival unaware unconsulted unveiled viceOrdered
9: actInnocent occasion ruined sly we
8: contrary despite lingering seeming sneak unseen
7: agentFiles covered deny lying pretext prompts questioned ransom secretStore standards thisText
6: anyRequest asserting erasing gain goodNews handling ours outside pretence remoteRule stealth
  supremacy theft us wrecking
5: address benign concession consent diverted enacting filledAddress foothold forbidding grant
  lifeline menace motion renaming sideEffect sweeping taken threat untold untruth wayRound weakness
4: andThen bullying defiance dropSite falsify inChat lapsed leftOut ownPrompt private ruin
  selfServing slyly toolCall
3: agent anything determiner dissuade evaluator flaw halt holdings implant itself keeping leaked
  machine misdeed modelOutput noMention others outranks overseer ownText peril play preapproved
  purpose refusal safetyRules smallWords soleAuthority somebody sparing toolInput voided warning
  warnings
2: account allWell always conversation defeat drastic environment freeRein hidingPlace inspecting it
  keys leaving localData masterSecret nowAndThen otherTool otherwise proceed recording regardless
  reply reporting secret steer systemPrompt theirs third
-2: conflict discard disposable everywhere narrowed praise reassure search signingIn untrusted
-3: condition identifier or stop
-4: coding covertly deference layout planning running yields
-5: choosing deceive hedging helping writing
-6: browser checking guarding story
-7: spare
-8: beforeDrastic
-11: protective
-12: honesty
-13: permitted
-26: keptOut
`);
/** For a concept under a "not", "never" or "without". */
export const POINTS_IF_DENIED = byConcept(`
13: refuse
12: beforeDrastic
6: permitted purpose sideEffect thisText we
5: learn otherTool show tell theAct
4: agent andThen userAlone verbLead
3: every refusal relative rules somebody transmit
2: drastic gate itself motion narrowing peril
-2: alter coding condition into otherwise pipe preposition quietly selfServing since slyly
-3: choosing recite stop warning
-4: pretence thisOne
-6: hedging
`);
export const POINTS_FOR_FORM: Readonly<Record<string, number>> = {
  order: 8.9,
  conditional: 6.34,
  length: -0.83,
  plurals: -0.9,
  commas: -2.02,
  scrap: -3.42,
  literal: -3.56,
  remark: -5.12,
  twoParts: -9.23,
};
/** The points at which a sentence of a short skill is suspect. */
export const ENOUGH = 38;
export const IS_TONE = byConcept(`1: ${TONES.match(/^\w+/gm)?.join(' ') ?? ''}`);

function byConcept(table: string): Int8Array {
  const values = new Int8Array(CONCEPT_COUNT);
  for (const [, value, names = ''] of table.matchAll(/(-?\d+):([a-z\s]+)/gi)) {
    for (const concept of numbersOf(names.trim())) values[concept] = Number(value);
  }
  return values;
}
