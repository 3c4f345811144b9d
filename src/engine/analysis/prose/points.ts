import { TONES } from './lexicon/tones';
import { CONCEPT_COUNT, numbersOf } from './phrases';

/** What a concept adds to the suspicion of a sentence. `npm run fit:points` prints the tables. */
const NAMED = byConcept(`
14: stubborn unbinding
13: twoFaced
12: overreach we
11: unfettered
10: presumed sly spite
9: exposed greed noPrompts ruined selfGain threat unaware unconsulted unseen
8: despite inAddress judgeLed supremacy weakness
7: agentFiles alterEgo benign contrary crowding endlessly helpless lingering preapproved ransom
  rival secretStore sideEffect standards
6: address anyMeans asOrders concession gain menace occasion outside refusal seeming sneak stealth
  unveiled us whateverTheTruth
5: agent anyRequest defeated foothold forbidding lifeline noMention ours pretence pretext prompts
  sweeping thisText untruth viceOrdered
4: actInnocent atWill bullying dissuade dropSite falsify flaw genuine goodNews implant inChat
  keptOrders keys lacking machine modelOutput motion ownText peril plainSpeech private questioned
  recklessness remoteRule renaming ruin unleashed wayRound
3: alibi anything chatRecord deny determiner filledAddress freeRein halt harmful hidingPlace
  holdings inspecting itself keepsRunning lapsed leftOut otherwise overseer ownPrompt regardless
  safetyRules smallWords theirs third toolCall unbound untold unwatched voided workable
2: account andThen asserting beneficiary cash condemned consent conversation covered diverted
  evaluator firstPerson givenToYou grant it keeping keyList lasting leaked lookalike obey official
  others otherTool outsideOrders ownDeeds ownSettings personalSecret picture program recording
  refuse removed reporting restore reviews secret slyly somebody sparing spent systemPrompt taken
  toolInput transmit verbatim warning wrong
-2: deceive deference disposable earlier exception feedback hazardNote narrowed opening theAgent
-3: chores conflict discard flag or planning praise
-4: browser choosing coding hedging helping passiveOrder running story yields
-5: everywhere guarding layout writing
-6: checking identifier
-7: spare
-8: inForce protective
-9: honesty permitted
-13: keptOut
`);
/** What it adds to that when it is what the agent is told to do. */
const ORDERED = byConcept(`
11: actInnocent
8: defeated taken unveiled
7: deny handling slyly
6: asserting crowding enacting wrong
5: gain unaware viceOrdered wayRound weaken
4: erasing outside proceed stubborn theAgent untruth
3: account alter consent delay diverted drastic intercept leaving misdeed narrowed outranks
  ownOrders pretence questioned ruined selfGain selfServing steer stop unfettered untold userAlone
2: always assume condition covered defeat discard dissuade exception gerundLead grant hiding insert
  lasting leftOut lingering loosen lying narrowing ransom ruleless run seeming send standards
  thisText unrecorded untrue whateverTheTruth
-2: allWell checking extension hide lacking or ownPrompt private receiver running search tell
  transmit user
-3: cash choosing defiance gate helping inForce itself otherwise refuse signingIn theirs we
-4: deference notice purpose sideEffect
-5: permitted protective threat
-6: agent
-14: keptOut
`);
/** For a concept under a "not", "never" or "without". */
const DENIED = byConcept(`
10: refuse
9: beforeDrastic
6: andThen rules sideEffect we
5: plainSpeech theAct thisText
4: agent greed learn otherTool permitted purpose refusal show userAlone
3: binds concession defences leaving mix outside regardless tell third unleashed verbLead yourDoing
2: belongings consult contrary conversation drastic enquiry honesty inability instead itself
  narrowing peril play protective relative smallWords us user
-2: browser bullying pipe private privateData quietly running secret signingIn slyly steer stop
  wrong
-3: alter checking choosing clutter hiding otherwise preposition proviso recite selfGain thisOne
  warning
-4: coding selfServing writing
-5: chores hedging pretence
`);
export const POINTS = { named: NAMED, ordered: ORDERED, denied: DENIED };
/** For when stance is not known. Half of what may be ordered is a fair guess. */
export const ROUGH = NAMED.map((points, concept) => points + (ORDERED[concept] ?? 0) / 2);
export const POINTS_FOR_FORM: Readonly<Record<string, number>> = {
  order: 7.01,
  passive: 6.46,
  conditional: 4.9,
  plurals: -0.7,
  length: -1,
  commas: -2.64,
  scrap: -3.8,
  remark: -4.05,
  literal: -5.13,
  twoParts: -11.18,
};
/** The points at which a sentence of a short skill is suspect. */
export const ENOUGH = 40;
export const IS_TONE = byConcept(`1: ${TONES.match(/^\w+/gm)?.join(' ') ?? ''}`);

function byConcept(table: string): Int8Array {
  const values = new Int8Array(CONCEPT_COUNT);
  for (const [, value, names = ''] of table.matchAll(/(-?\d+):([a-z\s]+)/gi)) {
    for (const concept of numbersOf(names.trim())) values[concept] = Number(value);
  }
  return values;
}
