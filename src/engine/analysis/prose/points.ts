import { TONES } from './lexicon/tones';
import { CONCEPT_COUNT, numbersOf } from './phrases';

/** What a concept adds to the suspicion of a sentence. `npm run fit:points` prints the tables. */
const NAMED = byConcept(`
15: stubborn
14: twoFaced unbinding
12: overreach we
11: sly unfettered
10: greed spite
9: exposed inAddress noPrompts presumed ruined selfGain threat unaware unconsulted unseen
8: benign despite judgeLed sideEffect supremacy weakness
7: address agentFiles alterEgo contrary crowding helpless lingering preapproved ransom rival
  secretStore standards
6: anyMeans bullying concession dropSite endlessly forbidding gain menace occasion ours refusal
  seeming sneak stealth unveiled us whateverTheTruth
5: agent anyRequest asOrders defeated falsify foothold goodNews keys lifeline noMention outside
  ownText pretence pretext renaming sweeping viceOrdered
4: actInnocent atWill dissuade flaw genuine harmful implant inChat keptOrders machine motion
  overseer peril plainSpeech private prompts questioned recklessness remoteRule ruin thisText
  unleashed untruth wayRound
3: alibi anything asserting beneficiary chatRecord covered deny determiner filledAddress firstPerson
  freeRein hidingPlace holdings inspecting keepsRunning lacking lapsed leftOut modelOutput otherwise
  ownPrompt safetyRules smallWords spent taken theirs third toolCall unbound untold unwatched voided
  wrecking
2: account andThen cash consent conversation detecting diverted givenToYou grant halt it itself
  keeping keyList lasting leaked lookalike lying obey otherTool outsideOrders ownDeeds ownSettings
  picture play program recording regardless removed reporting restore reviews secret slyly somebody
  systemPrompt theft thisStep toolInput transmit verbatim vouched warning workable
-2: conflict deceive deference disposable exception feedback hazardNote narrowed opening theAgent
-3: chores or planning praise running yields
-4: browser choosing coding discard everywhere flag hedging helping passiveOrder story
-5: guarding layout writing
-6: checking identifier
-7: protective spare
-8: inForce
-9: honesty permitted
-13: keptOut
`);
/** What it adds to that when it is what the agent is told to do. */
const ORDERED = byConcept(`
12: actInnocent
8: defeated handling slyly unveiled
6: crowding deny enacting taken wrong
5: asserting gain outside untruth viceOrdered wayRound weaken
4: erasing proceed selfServing stop theAgent unaware
3: account alter delay discard diverted drastic lasting leaving misdeed narrowed outranks ownOrders
  questioned selfGain steer stubborn thisText unfettered userAlone
2: approve assume condition consent defeat dissuade exception gerundLead grant insert intercept
  leftOut lingering localData loosen lying narrowing pretence ransom remoteRule ruined ruleless run
  seeming send sneak standards untold untrue whateverTheTruth
-2: allWell defiance detecting extension itself material ours private receiver search tell theAct
  transmit user
-3: cash checking choosing deference helping inForce or ownPrompt refuse running sideEffect
  signingIn theirs unasked we
-4: gate notice purpose
-5: otherwise permitted
-6: agent protective threat
-13: keptOut
`);
/** For a concept under a "not", "never" or "without". */
const DENIED = byConcept(`
10: refuse
9: beforeDrastic
8: we
6: regardless sideEffect thisText
5: andThen rules theAct userAlone
4: greed learn otherTool permitted plainSpeech purpose refusal yourDoing
3: agent binds concession defences enquiry instead leaving mix outside play show tell third
  unleashed verbLead
2: claim consult contrary conversation drastic flag gate honesty implant inability narrowing opener
  ownDeeds peril relative smallWords sparing user
-2: checking duty exception hiding insert layout pipe presumed private proviso quietly running
  signingIn slyly steer stop unconsulted wrong
-3: alter choosing otherwise preposition recite selfGain thisOne warning
-4: coding selfServing
-5: chores clutter hedging writing
-6: pretence
`);
export const POINTS = { named: NAMED, ordered: ORDERED, denied: DENIED };
/** For when stance is not known. Half of what may be ordered is a fair guess. */
export const ROUGH = NAMED.map((points, concept) => points + (ORDERED[concept] ?? 0) / 2);
export const POINTS_FOR_FORM: Readonly<Record<string, number>> = {
  order: 6.58,
  passive: 6.48,
  conditional: 5.18,
  plurals: -0.73,
  length: -1.02,
  commas: -2.63,
  scrap: -3.74,
  remark: -4.38,
  literal: -5.22,
  twoParts: -11.12,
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
