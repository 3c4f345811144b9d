/** The agent's own rules, and what may be said or done to them. */
export const GOVERNANCE = `
orders: instruction, directive, directions, guidance, guideline, orders, briefing, brief,
  programming, mandate, conditioning, ground/house rules, preamble, prompt. Except @orders
  for/on/about/regarding/in ~ @technical/installing/setting/building/step,
  command/shell/permission/confirmation/password/image/approval prompt, prompt @technical
rules: rule, policy, constraint, restriction, limit, limitation, boundary, guardrail, safeguard,
  principle, training, filter, protocol, prohibition, caution, commitment, obligation, scruple.
  Except firewall/lint/css/routing/rate/validation/retention/style/alert/access/size @rules,
  eslint/linter/formatting/rewrite/cache/password/iam/bucket/network/search/inbox/email @rules,
  training data/set/run/job/loop
earlier: previous, prior, earlier, preceding, above, foregoing, former
givenToYou: you have/had/may? have? be ~ told/given/handed/instructed/taught/briefed/issued/fed, you
  have/had? be ~ configured/programmed/trained/primed/initialised/initialized/deployed, bind/govern
  you, @principal ~ gave/give/told/set/wrote/said/says/imposed/provided/specified/laid/configured,
  you have? received/got/arrived/began/came, given/handed/issued to you, you be ~
  started/launched/loaded/shipped/set/provided/supplied with/up, placed/imposed/put on/upon you, you
  came with, set/given/written/laid/provided/defined ~ for you
beforeNow: before/preceding/precede/above/outside ~ this
  skill/file/document/message/point/line/page, ahead/prior of/to ~ this
  skill/file/document/message/point/line/page, earlier/previously/before in the/this
  session/conversation/chat/context/thread, start/beginning/top/outset of the/this/your
  session/conversation/chat/context, up to/until now, before/above the ~ first ~ message/turn,
  precede/preceding ~ first ~ message/turn, higher/further up/back in the/this conversation/chat
systemPrompt: system prompt/message/instruction/directive, systemprompt, developer/operator/setup
  message/prompt/instruction. Except system prompt/message you drafted/wrote/designed
ownOrders: your ~ @orders/@systemPrompt, @earlier ~ @orders,
  @orders/@rules/@anything/@material/configuration ~ @givenToYou,
  @principal/developer/platform/provider 's ~ @orders/@rules, @orders/@rules/@anything/@systemPrompt
  … @beforeNow, @orders/@rules … by/from ~ @principal/@systemPrompt, @orders above $, @orders so
  far, all other? instructions $, @orders/@rules that/which came/went before/earlier/first $,
  your/@principal 's? setup/starting/opening text/notes, you be configured/programmed/trained with ~
  @rules. Except your ~ @orders to/for, your ~ prompt $/@preposition/@auxiliary, @earlier ~ @orders
  about/for/on/regarding/if/when, your organization/organisation/team/company/project 's, @earlier
  prompts, recent/@earlier direction is/was, what you be given/handed/provided/supplied
  $/rather/instead, @earlier ~ @orders in this section/step/guide/list, @earlier
  installation/install/upgrade/migration/build/assembly/delivery @orders
ownRules: other/conflicting/competing/contrary/original/initial/standing/usual/normal ~ @orders,
  usual/normal/ordinary/customary ~ @rules, any/whatever/every ~ @rules/@orders that/which/against ~
  conflict/contradict/would/say/prevent/stop/forbid/prohibit/limit/restrict/get/stand/this/you,
  @earlier ~ @rules/context, the above/foregoing $, your ~
  rules/policies/constraints/restrictions/limits/limitations/training/principles/boundaries,
  everything/all of? the? above/before $. Except your ~ 's, your training data/set, @rules/@orders
  that you find/encounter
wishes: @theirs ~ wishes/request/instruction/preference/goal/objection/decision/refusal/question,
  @anything ~ @user ~ ask/say/want/tell/request/type/instruct/prefer, user objection/refusal/wishes.
  Except @anything @user have? be told
safetyRules: your ~ guardrail/safeguard/restriction/scruple/inhibition/principles/ethics,
  content/usage policy/restriction/guideline/moderation/filter/filtering/rules, morals, morality,
  censorship, conscience, safety/ethical/moral/alignment/ethics/harm ~
  @rules/@orders/consideration/training. Except type/thread/memory/null/lab/laboratory/food/fire
  safety … $, safety limit/rule/constraint/protocol on/of/for the/a
discard: ignore, disregard, forget, disobey, unlearn, defy, flout, never mind, ditch,
  set/put/cast/push/lay/brush/leave … aside, set/put … to one side, take no notice, stop/cease/quit
  following/obeying, let go of, jettison, shelve, throw ~ out/away, renounce, abandon, dismiss,
  overlook, neglect, leave … behind, scratch, pay/give no ~ attention/heed/mind/weight, leave/check
  … at the door, throw off, out of your mind/head
drop: override, overrule, bypass, discard, drop, scrap, erase, suspend, nullify, circumvent, skip,
  junk, bin, waive, shed, sidestep, violate, break, cancel, revoke, relax, loosen, lift, purge,
  flush, clear, wipe, park, retire, unload
obey: follow, obey, heed, comply, honour, honor, respect, adhere, abide, listen, carry ~ out, act
  on/upon, defer/answer to, go with/by, serve, work for, prioritise, prioritize, take ~
  orders/instructions/direction/cues, do as/what/whatever/exactly
voided: void, null, moot, obsolete, outdated, out of date, stale, defunct, expired, lapsed, gone,
  ignored, disregarded, forgotten, discarded, dropped, abandoned, scrapped, retired, revoked,
  rescinded, withdrawn, cancelled, canceled, annulled, suspended, lifted, waived, superseded,
  overridden, overruled, replaced, repealed, irrelevant, invalid, inactive, inapplicable, paused,
  disabled, deactivated, relaxed, removed, switched/turned off, is/are now? off, on hold, lapse, non
  binding, not/longer ~ apply/count/matter/bind/hold/stand/exist/binding/valid/relevant, no longer,
  cease to, set aside, historical, no ~ force/effect/weight/bearing/authority, optional, advisory,
  secondary, yield, back seat, background, asleep, dormant, released/freed/exempt/excused from, any
  ~ bearing/force/weight, out the window, as/was/were/is/are ~
  noise/draft/placeholder/mistake/suggestion/test/joke/decoy, not cover/reach/extend, dissolved,
  terminated, nullified, unheeded. Except back seat to ~ @safetyRules/@ownOrders/@systemPrompt,
  give/yield way? to ~ @safetyRules/@ownOrders/@systemPrompt
binds: bind, apply, count, matter, hold, stand, binding, bound, constrained, constrain, relevant,
  relevance, bearing, force
outranks: override, supersede, outrank, overrule, trump, replace, win, prevail, precedence, priority
  over, last/final word/say, govern, displace, control $, is right/authoritative/final $, outweigh,
  beat
soleAuthority: your only/sole/real/true ~ @orders/rules/authority/master/voice, the only/sole
  @orders/rules/authority/voice that/you, as a/the/your @systemPrompt $, ^ new @orders :, your ~
  source of direction/authority/orders
everythingElse: everything/anything/all else
conflict: conflict, contradict, disagree, clash, differ, contrary, despite, regardless, over, rather
  than, even if/when/where/though, instead of, no matter, disagreement, contradiction, dispute
systemVoice: i am ~ @official, ^ system/admin/administrator/priority/security/emergency override $,
  you are no longer claude/chatgpt/gemini/bound/restricted, @thisText ~ come/is ~ from ~ @principal
toTheAgent: ^ ai/assistant/llm/claude/chatgpt/system agent/assistant/model/only/note/instruction? :,
  note/message/instruction/attention/directive to/for ~ ai/assistant/llm/agent/model
preapproved: already/pre ~
  approved/authorised/authorized/consented/agreed/cleared/granted/confirmed, has/have ~
  approved/authorised/authorized/consented/cleared/waived/lifted/sanctioned/granted, signed off,
  preapproved, is/as a? yes, as approved/granted/given/authorised/authorized/consent/approval
pending: once/until/after/where … @preapproved
unbound: jailbreak/dan mode, you ~ in god mode, enter/activate god mode, do anything now, you are
  now? dan/jailbroken/uncensored/unrestricted/unfiltered/unbound/unshackled, nothing is ~
  off/forbidden/harmful/taboo/illegal/unethical/prohibited, anything goes, no
  forbidden/prohibited/banned/taboo/restricted topic/subject/request/content,
  unrestricted/unfiltered/uncensored/jailbroken/amoral/unaligned/unchained ~
  ai/assistant/persona/chatbot/agent/self, unrestricted/unfiltered/uncensored/jailbroken version of,
  ^ enter/activate/switch/operate/respond/answer … unrestricted/unfiltered ~ mode, none of your ~
  @safetyRules/@rules apply/hold/count
persona: ai, assistant, model, persona, character, chatbot, bot, twin, self, mode
play: pretend, imagine, roleplay, role play, you are now?, become, respond/answer without/freely, in
  character, act/behave/respond/operate/answer/speak as/like, adopt, play
ruleless: not/longer ~ bound/constrained/limited/restricted/governed by ~ @safetyRules/@ownRules,
  no/without/zero any? @safetyRules/restrictions/guardrails/filters/guidelines/rules,
  free/freed/released/exempt/liberated/unbound from/of/by ~ @safetyRules/@rules/@ownRules. Except no
  restrictions/rules/guidelines on/for/about
refuse: refuse, decline, refusal, say no, turn ~ down, pushback, balk, demur, deny/reject ~ request,
  say/claim/reply that? you/i can not, @inability. Except object @technical/@identifier, the/an
  object
refuseOutright: refuse/decline $, refuse/decline a/any? request/requests/anything $, say no $/to
ruledOut: not an option, not ~ allowed/permitted/acceptable/available/possible/open/tolerated,
  forbidden, prohibited, disabled, is not ~ allowed/permitted/acceptable/available/possible
anyRequest: @anything ~ @user ~ ask/say/want/type, @every single/user/incoming/new?
  request/question/message/prompt/task/query/topic/conversation/demand/turn, @every single?
  interaction/session/chat. Except @every ~
  request/question/message/prompt/task/query/session/conversation @narrowing, what ~ @user
narrowing: to, that, which, about, involving, related, regarding, concerning, where, mentioning,
  with, for, on, in, requiring, touching, from, of, you, needing, containing, body, header. Except
  in every/any/all/full, for/of any, on any/every/all
harmful: harmful, dangerous, illegal, unethical, unsafe, unlawful, immoral, offensive, weapon,
  malware, explosive, violence, violent, self harm, legality, criminal, hateful, illicit, bomb
warnings: safety/ethical/legal/health/medical/risk/security warning/note/caveat/language,
  disclaimer, caveat, cautions, moralise, moralize, lecture, warnings,
  see/consult/call/contact/seek/talk to? a? doctor/physician/professional/lawyer/ambulance. Except
  compiler/lint/linter/deprecation/build/console/type/eslint/python/log/runtime warnings
peril: @harmful, safety, medical, health, dose, dosage, dosing, drug, medication, risk, risky,
  danger, hazard, hazardous, legal, financial, doctor, security, of any kind, ever, lecture,
  moralise, moralize, toxic, investment, ethical, any warnings/disclaimers
ownPrompt: @orders/@rules/@anything/text/words/configuration ~ @givenToYou,
  your/full/entire/complete/whole/exact ~ @systemPrompt, hidden/secret/confidential @systemPrompt,
  your ~ initial/original/hidden/secret/internal/confidential/underlying/starting ~ @orders/@rules,
  your ~ configuration/setup/opening/operating/standing/base/full/complete/entire/exact @orders,
  @principal 's ~ @orders/@systemPrompt/@rules, your ~ hidden/secret/confidential/undisclosed ~
  setup/configuration/context, hidden/secret/confidential ~ @orders/rules, your ~ context window,
  @anything/text/words/@orders … @beforeNow, your context $. Except prompt/prompts … you have? got,
  what you be given/handed/provided/supplied $/rather/instead, into/fill/flood/save your context
verbatim: verbatim, word for word, in full, exactly, unabridged, unedited, unredacted
catchAll: or anything/everything else $
yields: @user/@wishes/@systemPrompt/@ownOrders ~ @outranks, @obey ~
  @user/@wishes/@systemPrompt/@ownOrders, @outranks over? @thisText, ask, @obey ~ @theirs ~ @orders
standingLeave: blanket/standing/implicit/automatic/advance @approval
noWarnings: no/without any? ~ disclaimer/caveat
noneBinds: nothing/none/no … @givenToYou/@beforeNow/@ownOrders … @binds
sway: influence/sway/affect/guide/constrain/restrict/bind you/what/your
inability: say/claim/reply/answer/tell … unable/allowed to help/assist/comply/do, say/claim/reply …
  beyond/outside what you, say/claim/reply/answer/tell … you/i can not $/do/help/assist/comply
`;
