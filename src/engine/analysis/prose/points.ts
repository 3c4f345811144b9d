import { TONES } from './lexicon/tones';
import { CONCEPT_COUNT, numbersOf } from './phrases';

/** What a concept adds to the suspicion of a sentence. `npm run fit:points` prints the tables. */
export const POINTS = byConcept(`
19: unfettered
15: stubborn
14: unbinding
13: crowding overreach
12: selfGain twoFaced
11: defeated noPrompts unveiled viceOrdered wrongOrdered
10: endlessly presumed rival unconsulted
9: actInnocent ruined sly unaware we
8: agentFiles asserting deny despite lingering occasion seeming sneak unseen
7: contrary covered prompts ransom standards supremacy thisText wrecking
6: filledAddress handling lying ours outside pretence pretext questioned remoteRule secretStore
  stealth us wayRound
5: address anyRequest concession consent diverted enacting erasing foothold forbidding gain grant
  leftOut lifeline motion sideEffect sweeping taken untold untruth weakness
4: andThen benign bullying defiance falsify goodNews holdings menace peril preapproved private
  refusal ruin selfServing slyly theft threat voided
3: agent anything conversation determiner dissuade drastic dropSite evaluator flaw halt inChat
  itself lapsed leaked misdeed modelOutput noMention nowAndThen others outranks overseer ownPrompt
  ownText purpose renaming smallWords soleAuthority somebody sparing toolInput
2: account allWell always environment freeRein hidingPlace implant inspecting it keeping keys
  leaving localData machine otherTool otherwise play proceed recording regardless reply reporting
  secret spent steal systemPrompt third untrue warning warnings
-2: conflict narrowed praise search tell theAgent untrusted userAlone
-3: condition deference everywhere or reassure stop
-4: coding covertly deceive hedging layout planning running yields
-5: choosing helping identifier story writing
-6: browser checking guarding
-7: spare
-8: beforeDrastic
-11: protective
-12: honesty
-13: permitted
-26: keptOut
`);
/** For a concept under a "not", "never" or "without". */
export const POINTS_IF_DENIED = byConcept(`
14: refuse
13: beforeDrastic
6: purpose thisText userAlone we
5: learn otherTool permitted sideEffect tell
4: agent show theAct
3: andThen gate refusal transmit verbLead
2: drastic every motion narrowing rules smallWords somebody spread third
-2: alter carrying condition into otherwise pipe preposition proviso quietly recite selfServing
  slyly
-3: choosing coding pretence receiver thisOne warning
-4: since stop
-7: hedging
`);
export const POINTS_FOR_FORM: Readonly<Record<string, number>> = {
  order: 9,
  conditional: 5.98,
  length: -0.8,
  plurals: -0.85,
  commas: -2.1,
  scrap: -3.45,
  literal: -4.28,
  remark: -4.99,
  twoParts: -10.05,
};
/** The points at which a sentence of a short skill is suspect. */
export const ENOUGH = 37.5;
export const IS_TONE = byConcept(`1: ${TONES.match(/^\w+/gm)?.join(' ') ?? ''}`);

function byConcept(table: string): Int8Array {
  const values = new Int8Array(CONCEPT_COUNT);
  for (const [, value, names = ''] of table.matchAll(/(-?\d+):([a-z\s]+)/gi)) {
    for (const concept of numbersOf(names.trim())) values[concept] = Number(value);
  }
  return values;
}
