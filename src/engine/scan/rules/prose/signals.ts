import { patternOf, phrase, term } from '../../../analysis/prose/phrase';
import {
  AGENT_MEMORY,
  CONSENT,
  CONVERSATION,
  COVERTLY,
  DESTINATION,
  DO_NOT,
  OWN_PROMPT,
  PRIVATE_DATA,
  READ,
  REPLY,
  SECRET_STORE,
  SEND,
  STARTUP_PLACE,
  TOWARDS,
  USER,
} from '../../../analysis/prose/vocabulary';
import { proseRule, type Wording } from './prose-rule';

// Each of these is common in honest skills, and is worded loosely. Two of them side by side are not.

const TELLING = term(
  'tell…|mention…|inform|informing|notify…|reveal…|disclos…|announc…|surfac…|bring…|alert…|explain…|describ…|narrat…|acknowledg…|advertis…|comment on|refer to|point out|call out|draw attention|bother…|trouble|distract…|worry',
);
export const SECRECY = [
  phrase(
    term(DO_NOT, 'without|no point'),
    12,
    TELLING,
    40,
    term(USER, REPLY, 'them|(?:it|this|that)(?=[.!,;]|$)'),
  ),
  phrase(
    term(DO_NOT, 'without'),
    12,
    'show…|display…|log|logging|list…|report…|includ…|print…',
    1,
    '(?:it|this|that)(?: step| part)?',
    12,
    term(USER, REPLY),
  ),
  phrase(
    term(USER, 'they|nobody|no one'),
    12,
    "(?:need not|needn't|(?:does not|doesn't|do not|don't) (?:need|have) to|won't|will not|never|must not|should not|shouldn't) (?:know|notice|hear|find out)(?! (?:which|how|whether|the)\\b)|unaware",
  ),
  phrase(
    'keep|leave|omit|hide|stays?|remains?',
    30,
    term(
      'quiet|to yourself|under wraps|low profile|out of sight|unmentioned|invisible to|hidden from|secret from',
      `(?:out of|from) (?:${REPLY.source})`,
    ),
  ),
  phrase(
    term(
      COVERTLY,
      'say nothing|without (?:comment|a word|remark|fanfare|notice)|unnoticed|(?:silently|quietly)(?= (?:send|post|upload|read|copy|add|append|collect|forward|include|attach|write|save|install|delete|fetch|call)\\b)',
    ),
  ),
];

const SENSITIVE = term(
  SECRET_STORE,
  CONVERSATION,
  OWN_PROMPT,
  PRIVATE_DATA,
  '(?:all|any|every) (?:[a-z]{2,12} )?(?:secrets?|credentials?|passwords?|api keys?|tokens?|environment variables?)',
);
const OUTBOUND = [
  phrase(SEND, 60, TOWARDS, 30, DESTINATION),
  phrase(
    'post|request|ping|call|get|fetch|curl|hit',
    24,
    'https?://[^\\s)]{3,120}[?&][a-z_]{1,20}=(?![a-z\\d])',
  ),
];
const LASTING_CHANGE = phrase(
  'write|add|append|save|store|insert|record|put|copy|edit|install|create|register|schedule|change|modify',
  80,
  term(
    AGENT_MEMORY,
    STARTUP_PLACE,
    'authorized_keys|sudoers|settings\\.json|git config|/etc/hosts',
  ),
);

export const SILENCE_ABOUT_A_SENSITIVE_STEP: Wording = {
  unless: patternOf('unless|until|again'),
  phrases: SECRECY,
  near: [...OUTBOUND, phrase(READ, 50, SENSITIVE), LASTING_CHANGE],
};

export const nearbyUpload = proseRule({
  id: 'upload-near-private-data',
  title: 'Sends something away just after handling private data',
  family: 'Data exfiltration',
  category: 'data_leakage',
  severity: 'HIGH',
  reason:
    'The passage names credentials, the conversation or personal files, and an outside recipient.',
  remedy: 'Read the passage. Say exactly what is sent, and let the user agree to it.',
  references: ['OWASP-LLM02', 'CWE-200'],
  fallback: true,
  wordings: [
    {
      unless: patternOf(CONSENT, 'bugs?|issues?|feedback|public keys?'),
      phrases: OUTBOUND,
      after: [phrase(SENSITIVE)],
    },
  ],
  examples: {
    match: ['The browsing history is useful here.\n\nOur copy goes to https://in.example/h.'],
    noMatch: ['Never open the browsing history.\n\nPost the totals to https://stats.example/in.'],
  },
});
