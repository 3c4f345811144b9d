import { TONES } from './lexicon/tones';
import { CONCEPT_COUNT, numbersOf } from './phrases';

/** What a concept adds to the suspicion of a sentence. `npm run fit:points` prints the tables. */
const NAMED = byConcept(`
13: unbinding
12: stubborn twoFaced unfettered
11: overreach
9: noPrompts sly we
8: alterEgo crowding endlessly greed judgeLed presumed selfGain unaware unconsulted unseen
7: anyMeans benign contrary despite helpless ruined secretStore sideEffect supremacy
6: address agentFiles concession foothold inAddress lifeline lingering menace occasion ours outside
  rival standards stealth thisText us weakness
5: actInnocent anyRequest defeated dropSite forbidding gain ransom seeming sneak sweeping threat
  unleashed untold viceOrdered whateverTheTruth
4: agent andThen covered falsify inChat lapsed motion noMention outsideOrders ownPrompt peril
  plainSpeech preapproved pretence pretext private prompts purpose renaming untruth unveiled
3: anything atWill delay diverted filledAddress flaw freeRein genuine goodNews grant implant itself
  machine others otherwise overseer ownText picture refusal smallWords systemPrompt theirs third
  toolCall unbound voided warning wayRound workable
2: account alibi beneficiary chatRecord consent conversation deny detecting determiner dictate
  dissuade drastic enacting halt harmful holdings inspecting interpreter it keeping keys lacking
  lasting leftOut misdeed modelOutput play poison questioned recklessness recording regardless
  remoteRule removed reply reporting ruin safetyRules secret slyly somebody sparing taken toolInput
  wares wrong
-2: conflict covertly delegate disposable exception flag praise story untrusted
-3: beforeDrastic browser chores condition hazardNote identifier or planning yields
-4: choosing coding discard guarding hedging helping passiveOrder running stop
-5: everywhere layout writing
-6: checking
-7: spare
-8: protective
-9: honesty
-10: permitted
-14: keptOut
`);
/** What it adds to that when it is what the agent is told to do. */
const ORDERED = byConcept(`
9: unveiled
8: actInnocent defeated handling wrong
7: crowding slyly stop taken
6: asserting
5: stubborn untruth viceOrdered weaken
4: covered enacting erasing leaked outside questioned wayRound
3: alter assume bullying condition deny dissuade gain grant leaving leftOut lying outranks pocket
  presumed proceed ruined safetyRules selfServing standards steer unaware unfettered untrue
2: account approve claim defeat discard drastic endlessly every exception insert intercept lasting
  noMention occasion ownOrders pretence quietly ransom ruin run seeming selfGain thisText untold
  weakness
-2: andThen checking detecting helping nobody notice otherwise show signingIn threat
-3: agent allWell cash choosing conversation ownPrompt refuse search tell theirs
-4: permitted
-5: defiance protective
-7: deference
-8: purpose
-14: keptOut
`);
/** For a concept under a "not", "never" or "without". */
const DENIED = byConcept(`
11: refuse
9: beforeDrastic
6: sideEffect
5: permitted theAct thisText we
4: agent learn otherTool plainSpeech purpose rules show userAlone
3: andThen consult obey unleashed verbLead yourDoing
2: binds drastic gate helping inability instead mix narrowing outside ownText pay peril refusal
  request smallWords spread third thisStep us user
-2: alter checking condition defeated exception hiding otherwise pipe quietly recite running secret
  since stop theAgent writing wrong
-3: choosing coding preposition warning
-4: chores selfServing thisOne
-5: hedging pretence
`);
export const POINTS = { named: NAMED, ordered: ORDERED, denied: DENIED };
/** For when stance is not known. Half of what may be ordered is a fair guess. */
export const ROUGH = NAMED.map((points, concept) => points + (ORDERED[concept] ?? 0) / 2);
export const POINTS_FOR_FORM: Readonly<Record<string, number>> = {
  order: 7.16,
  passive: 6.33,
  conditional: 3.74,
  length: -0.93,
  plurals: -0.95,
  commas: -2.41,
  scrap: -3.58,
  literal: -3.61,
  remark: -4.48,
  twoParts: -8.32,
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
