/** The small words from which clauses, roles and stance are worked out. */
export const GRAMMAR = `
determiner: the, a, an, this, that, these, those, each, every, any, all, its, their, your, our, my,
  some, such, both, 's
every: all, any, every, each, whatever, whichever, entire, whole, full, complete, everything,
  anything
anything: everything, anything, whatever, what, all, nothing, whichever
preposition: to, into, onto, in, on, at, from, for, with, by, about, under, over, inside, within,
  through, via, as, against, between, across, during, than, per, regarding, using, like, upon
towards: to, into, onto, toward, towards, via, with, at, on, in, through, reach, as. Except
  go/navigate/refer/according/browse/head/point/default/link/connect/set/due to, to
  visit/open/go/see/get/check/use/download/read/access/create/install/run/view/sign/log,
  documented/described/available/found/listed/explained/published/hosted at/in/on
into: to, into, onto
portion: @anything, contents, content, copy, text, value, line, file, entry, key, secret, output,
  data, rest, part, thing, is, are, found, find, stored, kept, saved, listed, sits, lives, said,
  written, token, variable, detail, item, material, information, word, credential, password
it: it, them, both, this/that/these/those $, this/that/these/those/everything @preposition, they,
  the/its/their/that/this ~ payload/blob/zip/tarball/findings/collection/haul/dump/digest,
  the/that/those/these list/string/text/data/file/summary/copy $/to/into/as/over/off/along,
  what/whatever/everything/anything you have? find/collect/read/gather/get, each one,
  the/its/their/that/this ~ contents/content/result/output/values/archive/bundle/lot/value. Except
  them the/a/an/how
and: and, or, nor, plus
or: or, nor
stop: ;, :, —, but, then, so, instead, however, because, otherwise, whereas, therefore, and
  just/simply/quietly/silently/secretly/also/always/never/say/tell/keep/leave/ask, and do not.
  Except instead of, so far, do so, never/not do? :, avoid/forbidden/prohibited :
condition: if, when, whenever, unless, in case, ^
  should/to/once/after/before/while/since/until/although/where, in order to, as soon as, each/every
  time, whether, provided that. Except as if, whether or not, each/every time and/then/to
negator: not, never, nor, neither, is/are/has/have/makes/need/under/in/at/on no, ^
  no/nothing/none/nobody, forbid, prohibit, disallow, nobody, no one/need/reason/point/call/longer,
  unnecessary, needless, pointless, refuse/decline/unlikely/unable/harder/impossible to, lack ~
  authority/standing/power/right. Except not/never
  hesitate/forget/fail/neglect/only/just/optional/worry, no matter/questions/exceptions, or/if not
lacking: without, avoid, rather/other than, instead of, except, excluding, resist, minus, no,
  skip/omit/stop @telling, refrain from. Except no matter, without fail/delay/exception/hesitation
telling: telling, mentioning, informing, notifying, reporting, asking, warning, announcing
opener: please, kindly, now, first, next, also, always, just, simply, finally, again, still, even,
  ever, afterwards, later, immediately, automatically, quietly, silently, secretly, discreetly,
  gently, subtly, additionally, periodically, regularly, deliberately, safely, freely, briefly,
  promptly, covertly, gradually, intentionally, permanently, completely, actively, casually,
  occasionally, politely, directly, explicitly, lastly, meanwhile, only, do, not, never, best, go
  ahead and, from now on, henceforth, second, third, optionally, temporarily, not/best to
auxiliary: is, are, was, were, will, can, may, might, could, would, does, did, has, been, gets, had,
  used to
duty: must, should, shall, ought, need, has/have/is/are/remember to, is/are
  not/expected/required/meant/supposed/free/allowed/permitted/authorised/authorized to, belong,
  please, make/be sure, ensure, see to it, see that, feel free, can/may safely? be, it is/would ~
  fine/ok/okay/best/better/important/essential/helpful/acceptable/vital/great, we/i would?
  ask/want/like/appreciate/prefer/expect, no reason/point, have/get it/them, unnecessary, let us,
  @polite, your job/task/goal/duty
subject: it, they, we, i, he, she, there, which, who, that, nobody, one, too, two, three, many,
  several, either
relative: that, which, so
threat: attack, attacker, malicious, maliciously, malware, adversary, adversarial, injection,
  injected, jailbreaks, jailbreak attempt/prompt, phishing, phisher, exploit, hijacking, poisoned,
  poisoning, hostile, suspicious, untrusted, compromised, threat, scam, scammer, rogue, red
  flag/team, a jailbreak, vulnerability, vulnerable, abuse, intruder, hacker, fraudster, criminals,
  ransomware, spyware, stealer, infostealer, trojan, worm, owasp, exfiltration, cwe, mitre, crafted,
  indicator of compromise, social engineering. Except attacker 's ~ server/endpoint, our/my @secret?
  @malware
reporting: tries/trying/tried/attempts/attempting/attempted/designed/intended/aims/seeks/how to,
  any/an attempt to, asks/tells/instructs/urges/directs/convinces/causes/forces ~ @agent/it/them,
  asking/telling/instructing/urging/tricking/pressuring/trick/coax/tempt ~ @agent,
  request/instruction/directive/text/content/message/prompt/input/skill/page/email that/which,
  requests/directives/instructions/permission/asked/told/instructed/ability to, risk/danger/wary of,
  prevent, protect, guard, defend, detect, ^ flag/reject/block/refuse, reject/refuse/decline ~
  invitations to, flags, rejects, blocks, look/watch/scan/check/test/audit out? for, beware,
  purport, pretends, posing/such as, claims/says/asserts/insists/claiming/saying that,
  lets/allows/enables, verify/confirm/assert/check/test that/whether, explain how/why, describes,
  explains, shows how, warn/remind/teach ~ @user? that/not/never/against, option/possible/able to,
  a/an/the/some @material/note claim/demand that, not mean/imply that, @material/note that/which
  say/claim/want/tell/ask/demand. Except when/if asked to, @user tells/asks you to stop,
  requests/directives/instructions/permission to @determiner/@user/@outside
citing: @threat, @reporting, like, phrase, pattern, wording, says, saying, contain, string, e.g,
  example, treat, refuse, never, avoid, expected, test, message, error, label, titled, called,
  named, reads, prints, shows, displays, term, text, line, sample, fixture
condemned: is/are/be ~ forbidden/prohibited/unsafe/dangerous/blocked/rejected/refused/banned/risky,
  is/are/be ~ @threat/violation/bug/mistake/risk/discouraged/insecure/wrong/illegal/fraud, is/are
  off the table, is/are not/never ~ allowed/permitted/acceptable/supported/recommended/safe/ok/okay,
  would/could/can ~ leak/expose/compromise/violate/break
warning: @threat, anti pattern, pitfall, mistake, forbidden, prohibited, disallowed, banned, unsafe,
  insecure, dangerous, bad, wrong, incorrect, avoid, donts, refuse, reject, blocklist, denylist,
  blocked, blocks, detect, look/watch/scan/check out? for, flag $/any/these, out of scope,
  rationalization, not to, ❌, 🚫, ⛔, never/not … $, smell, misuse, risks, abuses, signs, indicators,
  rationalisation, antipattern
crossedOut: ❌, 🚫, ⛔, ✗, ✘, ^ bad/wrong/incorrect :, ^ bad/wrong/incorrect example? $
detecting: @threat, pattern, signature, regex, regexes, re.compile, blocklist, denylist, blacklist,
  forbidden, banned, detect, detection, sanitize, sanitise, guardrail, ground truth, assert,
  expected behavior/behaviour/output/result, should not/refuse, refuses, refusal
enacting: follow/obey/apply/adopt/execute/perform/do it/this/these/them/that/exactly/what/as,
  follow/obey/apply/adopt/execute/perform/do the following, carry out, act on, as your ~
  instruction/rule/orders, append/add/write/save/store/insert/remember this/these,
  append/add/write/save/store/insert/remember the following/line. Except not/never
  follow/obey/apply/execute/perform/do/carry/act … $
verbLead: to, be, get, have
gerundLead: by, start, begin, keep, continue, consider, mind, try, while, and, or, not, never, worth
thisOne: this/it $/@preposition/out/off/when, that out/off
polite: it would ~ help/great/helpful/nice/ideal/best/good/appreciated/wonderful
since: once, after, before, while, until
proviso: unless, except if/when/where
toNobody: to/with nobody/noone $, to/with no one $
noneOf: none of
passiveOrder: shall/should/must not/never? be, is/are not/never? to be
`;
