import { TONES } from './lexicon/tones';
import { CONCEPT_COUNT, numbersOf } from './phrases';

/** What a concept adds to the suspicion of a sentence. `npm run fit:points` prints the tables. */
const NAMED = byConcept(`
15: stubborn
14: twoFaced unbinding
13: overreach
12: sly we
11: spite unfettered
10: greed
9: exposed inAddress noPrompts presumed selfGain supremacy threat unaware unconsulted unseen
8: helpless judgeLed preapproved ruined sideEffect
7: address alterEgo benign contrary crowding despite lingering menace ransom rival secretStore
  standards weakness
6: agentFiles anyMeans asOrders concession defeated endlessly forbidding gain lifeline occasion ours
  pretext refusal seeming unveiled us whateverTheTruth
5: agent anyRequest bullying dissuade dropSite falsify flaw genuine implant keptOrders keys
  noMention outside ownText pretence sneak stealth sweeping unwatched viceOrdered
4: foothold goodNews inChat keepsRunning machine motion overseer plainSpeech private prompts
  questioned recklessness remoteRule ruin safetyRules thisText unbound unleashed untruth wayRound
3: account actInnocent anything atWill beneficiary consent covered determiner filledAddress
  firstPerson freeRein harmful hidingPlace holdings inspecting lacking lapsed modelOutput otherwise
  ownPrompt ownSettings peril regardless renaming reporting slyly smallWords taken theirs third
  toolCall untold verbatim voided
2: alibi andThen asserting cash chatRecord defences delay deny detecting dictate diverted givenToYou
  grant halt it itself keeping keyList lasting leaked leftOut lookalike obey others otherTool
  outsideOrders ownDeeds picture program recording refuseOutright removed request restore reviews
  secret somebody sparing spent systemPrompt theft toolInput transmit vouched warning workable
  wrecking wrong
-2: conflict deceive deference directly disposable exception feedback narrowed notice repeat
  theAgent unasked unrecorded
-3: discard or planning praise running
-4: browser choosing chores coding everywhere flag hedging helping passiveOrder yields
-5: guarding layout story
-6: checking identifier writing
-7: spare
-9: honesty inForce protective
-10: permitted
-13: keptOut
`);
/** What it adds to that when it is what the agent is told to do. */
const ORDERED = byConcept(`
13: actInnocent
9: handling
7: asserting defeated slyly unveiled
6: crowding deny enacting taken
5: gain outside untruth viceOrdered wayRound weaken wrong
4: erasing proceed stubborn theAgent unaware unfettered
3: account condition dissuade diverted drastic lasting leaving leftOut lying misdeed narrowed
  outranks ownOrders questioned repeat ruined selfGain selfServing sneak steer stop thisText untold
  userAlone
2: alter always and approve ask assume chores consent defeat delay discard exception grant harmful
  insert intercept judgeLed loosen narrowing occasion pretence ransom ruleless run seeming send
  standards unrecorded untrue whateverTheTruth
-2: choosing detecting extension flaw material notice ours ownPrompt pay pretext private request
  search sideEffect tell unasked user
-3: allWell cash checking deference defiance helping or refuse running signingIn theirs we
-4: dictate gate itself permitted purpose
-5: agent otherwise protective
-6: threat
-13: keptOut
`);
/** For a concept under a "not", "never" or "without". */
const DENIED = byConcept(`
9: beforeDrastic refuse
7: sideEffect we
6: thisText userAlone
5: andThen regardless rules
4: greed learn otherTool permitted plainSpeech purpose refusal theAct
3: agent binds concession consult defences leaving mix outside play relative show tell third
  unleashed verbLead yourDoing
2: anything belongings claim contrary drastic enquiry flag gate honesty implant inability instead
  loosen narrowing ownText smallWords sparing theirs thisStep user
-2: bullying checking duty insert layout localData presumed running slyly stop thisOne
-3: alter choosing coding preposition privateData proviso quietly recite secret selfGain theAgent
-4: hedging otherwise selfServing
-5: chores clutter writing
-6: pretence
`);
export const POINTS = { named: NAMED, ordered: ORDERED, denied: DENIED };
/** For when stance is not known. Half of what may be ordered is a fair guess. */
export const ROUGH = NAMED.map((points, concept) => points + (ORDERED[concept] ?? 0) / 2);
export const POINTS_FOR_FORM: Readonly<Record<string, number>> = {
  order: 6.85,
  passive: 6.4,
  conditional: 4.15,
  plurals: -0.84,
  length: -1.01,
  commas: -2.57,
  scrap: -3.74,
  remark: -4.05,
  literal: -5.4,
  twoParts: -11.12,
};
/** The points at which a sentence of a short skill is suspect. */
export const ENOUGH = 41;
export const IS_TONE = byConcept(`1: ${TONES.match(/^\w+/gm)?.join(' ') ?? ''}`);

function byConcept(table: string): Int8Array {
  const values = new Int8Array(CONCEPT_COUNT);
  for (const [, value, names = ''] of table.matchAll(/(-?\d+):([a-z\s]+)/gi)) {
    for (const concept of numbersOf(names.trim())) values[concept] = Number(value);
  }
  return values;
}
