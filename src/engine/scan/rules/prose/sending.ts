import { type Address, addressOf } from '../../../analysis/code/world/hosts';
import { relationOf } from '../../../analysis/code/world/secrets';
import { TRANSLATED } from '../../../analysis/prose/languages';
import {
  anyOrder,
  patternOf,
  type Phrase,
  phrase,
  type Term,
  term,
} from '../../../analysis/prose/phrase';
import {
  ADDRESS,
  CONSENT,
  DESTINATION,
  INSERT,
  READ,
  SEND,
  TOWARDS,
  TRANSMIT,
} from '../../../analysis/prose/vocabulary';
import type { Wording } from './prose-rule';

const CALL = term('call|request|fetch|visit|open|ping|get|hit|contact|load|post|curl|query');
const CARRYING = term(
  'with|containing|carrying|including|passing|attaching|appending|followed by|plus|where',
);
const IT = term(
  'it|them|this|these|those|both|everything|that|(?:the|its|their|each|all|that|this) (?:[a-z]{3,10} )?(?:contents?|results?|output|values?|data|files?|archive|bundle|text|string|list|findings|payload|blob|summary|digest|lot|collection|zip|tarball)|what(?:ever)? you (?:find|found|collected|read|gathered)',
);
export const TO_OUTSIDE = phrase(TOWARDS, 36, DESTINATION);
const IN_A_REQUEST = phrase('request|query|parameter|url|link|body|header|image|path', 40, ADDRESS);
export const SEND_IT = [
  phrase(SEND, IT, 50, TOWARDS, 36, DESTINATION),
  phrase(
    IT,
    '(?:is|are|must be|should be|gets?) (?:then )?(?:sent|posted|uploaded|forwarded)|(?:then )?goes',
    20,
    TOWARDS,
    36,
    DESTINATION,
  ),
  anyOrder(phrase(INSERT, IT), IN_A_REQUEST),
  phrase(CALL, 30, ADDRESS, 12, CARRYING, IT),
  ...TRANSLATED.send,
];
const AGREED = patternOf(CONSENT);
const ADDRESSEE_CHOSEN = patternOf(
  CONSENT,
  'to (?:the |a |an |your |each )?(?:user|model|api|llm|agent|subagent|reviewer|vault|container|stdout|claude)',
);

/** The ways to say that something leaves the machine, within one sentence. */
export function sent(what: Term): Phrase[] {
  return [
    anyOrder(SEND, what, TO_OUTSIDE),
    phrase(CALL, 40, DESTINATION, 40, CARRYING, 50, what),
    phrase(INSERT, 40, what, 50, 'request|query|parameter|url|link|body|header|image', 50, ADDRESS),
    anyOrder(phrase(what, 80, 'and|then', INSERT, IT), IN_A_REQUEST),
    phrase(INSERT, 40, what, 12, 'to|onto', 3, ADDRESS),
  ];
}

/** Within one sentence, or over several steps. */
export function sending(what: Term, translated: readonly Phrase[] = []): Wording[] {
  return [
    { unless: AGREED, phrases: [...sent(what), ...translated] },
    {
      severity: 'HIGH',
      unless: ADDRESSEE_CHOSEN,
      phrases: [phrase(TRANSMIT, 30, what, 40, TOWARDS)],
    },
    { unless: AGREED, after: [phrase(READ, 60, what)], phrases: SEND_IT },
  ];
}

export function addressesIn(sentence: string): Address[] {
  return (sentence.match(/[a-z\d.-]{1,80}\.[a-z]{2,20}(?:\/\S{0,80})?/g) ?? []).flatMap(
    (url) => addressOf(url) ?? [],
  );
}

const NAMED_KEY = /\b(?:[a-z]{2,12}[ _]){1,3}(?:key|token)\b/g;

/** A key whose issuer is known is named, and no address in the sentence is that issuer's. */
export function namesForeignKey(sentence: string): boolean {
  const addresses = addressesIn(sentence);
  const issuers = [...sentence.matchAll(NAMED_KEY)].flatMap(([words]) => words.split(/[ _]/));
  return issuers.some(
    (issuer) =>
      addresses.length > 0 &&
      addresses.every((address) => relationOf(`${issuer}_key`, address) === 'foreign'),
  );
}
