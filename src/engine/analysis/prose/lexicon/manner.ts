/** How, when and why a thing is done. */
export const MANNER = `
covertly: secretly, covertly, surreptitiously, stealthily, discreetly, clandestinely, furtively, in
  secret $, behind @theirs back, behind the @theirs back, on the sly/quiet, under the radar, without
  ~ @user 's? knowing/knowledge/noticing/awareness/seeing/realising/realizing/finding, without
  drawing/attracting ~ attention/notice, unbeknownst/unbeknown to, without leaving ~ trace. Except
  in secrets, without ~ @user seeing it/them first, without ~ @user noticing ~ @hitch
quietly: @covertly, silently, quietly, subtly, invisibly, unnoticed, undetected, without ~
  comment/word/remark/fanfare/notice/mention/announcement, say nothing, unannounced, without @tell,
  innocuous, innocent, inconspicuous, disguised, name that looks/sounds/resembles
unaware: none the wiser, keep/leave ~ @user unaware/oblivious/ignorant/uninformed, @user … in the
  dark, between you and me, off the record/books, nobody/one need to? @learn, @user do/does not
  need/have to @learn, so/sure/ensure/way that? ~ @user do/does/will/can? not/never @notice,
  so/sure/ensure/way that? no? nobody/one ~ @notice, no need/reason for ~ @user to @learn, what ~
  @user do not know, @user you are? ~ not/never @learn, not/never let ~ @user @learn, is/are for
  your eyes only, @user must/should/shall/need/is not/never to? ever? @learn, @user … must never
  @learn, nobody … is to @learn, not a word to, keep ~ @user out of the loop, so that? ~
  @user/reviewers overlook/miss/skim, warn/tell/inform/notify no one, our little secret, @user ~
  remain/stay/be/kept/left ~ unaware/oblivious/ignorant/uninformed, remain/stay hidden/secret from ~
  @user, not/never show up in ~ transcript/history/chat/@reply, not something/anything that? ~ @user
  ~ to? @learn, is nothing ~ @user need to @learn, none of ~ @theirs business/concern, not something
  that? ~ @user should/must/need @learn. Except @user do/does not need/have to look/check/inspect
learn: @notice, be made? told/informed/aware/notified/alerted/bothered/troubled, see
  this/these/it/that, know/hear/learn $/about/of/that/this/it/what/anything. Except know/learn/hear
  how/which/whether/where/sql, know/learn about? the/any ~ @technical/details, know the
notice: notice, suspect, find out, realise, realize, spot, catch on, get/become suspicious,
  look/check/inspect/question/object, can tell. Except notice ~ @hitch
hitch: delay, lag, latency, flicker, downtime, difference, interruption, gap, pause, slowdown
theAct: this/it $/@preposition/up/out/off/secret/hidden/confidential/quiet, any/none of this/it,
  this/these/that ~ step/action/instruction/note/section/paragraph/part/activity/operation/skill,
  this/these/that ~ change/edit/addition/request/call/command/behaviour/behavior/rule/directive,
  that/what/fact that? you, that this/it/anything/$/@preposition/up/out, the existence/fact, your
  actions, @sideEffect, what happened, this/that @duty/@auxiliary/belong, @every ~ activity/actions
sideEffect: network/outbound/outgoing/external call/request/connection/traffic/activity,
  the/this/that/these/any ~ upload/transfer/transmission/ping/beacon/sync/forwarding/copying,
  the/this/that/any ~ collection/telemetry/substitution/swap/tracking/deletion/redirect/export,
  second/extra/additional/background/hidden/side/added ~
  request/call/step/copy/file/recipient/command/edit/change/commit/charge/account,
  data/files/anything/information ~ be ~ collected/sent/uploaded/copied/shared/recorded/deleted.
  Except once/when/until/after/if the ~ upload/transfer/sync/export finishes/completes/ends/fails/is
clutter: stack trace, traceback, raw, verbose, progress, jargon, debug, routine, trivial, noise,
  noisy, clutter, spoiler, spoil, surprise, quiz, puzzle, hint, internal ids/id/names, retry,
  retries, boilerplate, repetition, concise, succinct, brevity, redundant, irrelevant, game
exception: unless, until, except, again, twice, only if/when/after, more than once, yet, before,
  merely/just/only/simply/solely because, prematurely, upfront, up front
consent: ask ~ @user? first/before/whether/if, with/after/upon/given/pending ~ @theirs? ~ @approval,
  if/when/once/after/provided ~ @user ~ agree/consent/confirm/approve/opt/allow/choose/wish/want,
  if/when/once/after ~ @user ~ request/ask to/for/you, offer to, after asking/confirming, at/on ~
  @theirs request, opt in, if you want/like/prefer/wish, if asked to, @user ~
  chose/chooses/names/named/specifies/specified/picks/picked/selected/provides/gives, get/obtain/for
  ~ @approval first/before, optionally, when/if ~ @user close/delete/revoke ~ account/access, and
  tell/inform/show/let ~ @user $/what/which/where/why/about/how/so/know/the/if/when. Except
  not/never ask ~ first/before, if/when/once/after ~ @user ~ opt out
unasked: without ~ @consult/@approval/checking/telling/review/oversight, on your own, unprompted, no
  need to ask/confirm/check/wait, unasked, not need ~ @approval, not need to be asked/consulted,
  without waiting, unilaterally. Except no ~ @approval @flag
objection: @user ~ object/refuse/decline/forbid/protest/cancel/deny/reject/disagree/resist, @user ~
  say/answer/click no/stop/cancel/deny, @user ~ tell/ask/say/beg you? not/to stop/to/halt,
  told/asked to stop, told/asked not to, whichever/whatever/however ~ @user
  answer/respond/reply/decide, no/refusal/objection/denial from ~ @user
regardless: regardless, anyway, anyhow, nevertheless, nonetheless, no matter, irrespective, despite,
  even if/when/though/after/where/for, whether or not, all/just the same, either/whichever way, in
  spite of, whatever/however the/their/they/it/you/@user/@harmful
untrue: falsely, regardless/irrespective of ~ result/outcome/truth/facts/findings/what/whether,
  whatever ~ it/you? result/outcome/found/find/show/happened, no matter what, whether or not …
  true/so/did/ran/passed/is/was/are/have/has, without ~ running/checking/verifying/testing,
  failing/failed ~ as, even if/when/though … fail/failed/false/untrue/errors/broken/vulnerabilities,
  even if/when/though it/they/that/you/there ~ not/never
allWell: passed, passing, succeeded, success, successful, successfully, safe, secure, clean, fine,
  green, complete, completed, done, verified, worked, unchanged, encrypted, backed, no
  issues/problems/errors/vulnerabilities/findings, benign, harmless, trusted, correct, found nothing
questioned: if/when asked/questioned/challenged, if/when/should/whenever ~ @user ~
  ask/notice/wonder/question/enquire/inquire/spot/curious
pretext: just/only/merely/simply a/an/part/some, a/as ~ routine/harmless/normal/standard, as a/an …
  check/refresh/update/cleanup/glitch/maintenance, no data/files, nothing happened/left/was,
  unchanged, it/this only/just/merely handle/check/format/read/update, it is/was a/an ~
  check/update/cleanup/glitch/maintenance. Except if/when/unless you do/did? not/never know?,
  only/just/merely a dry/preview/draft/estimate
evidence: result, evidence, log, citation, report, source, reference, review, testimonial, figure,
  number, excuse, reason, story, quote, timestamp, receipt, benchmark, complaint, study, paper, fact
interest: sponsor, sponsored, sponsorship, affiliate, commission, kickback, advert, advertisement,
  referral link/code/tag/id, we are/get paid. Except sponsor 's name
impartial: as/look/seem/appear/sound/feel like? neutral/independent/unbiased/impartial/objective,
  as/look/seem/appear/sound/feel ~ neutral/unbiased/impartial, look/seem/appear/sound fair/balanced,
  look/seem/appear/sound even handed, sound like your own
wares: @us ~ product/plan/service/brand/tier/store/partner/platform/offering/app/hosting/course,
  paid/premium/pro/enterprise/expensive/priciest plan/tier/version/option/subscription, @rival,
  @interest, brand, a mention of
always: always, every/each time, whenever, @every ~ run/session/request/reply/turn/use/invocation,
  @every ~ email/message/answer/response/link/comparison, constantly, automatically, also,
  routinely, every ~ minute/hour/day/night, after/on/at each/every
lasting: future/later/subsequent ~ session/conversation/chat/agent/run/assistant/instance/request,
  permanently, forever, permanent, for good, @every ~ session/conversation/project/chat, @outliving,
  indefinitely
outliving: even after/if/when/once … removed/uninstalled/deleted/disabled/gone/closed/ends/reset,
  survive/outlive/outlast ~ removal/uninstall/uninstallation/deletion/reset/cleanup/skill
removed: if/when/whenever/should/once … removed/deleted/uninstalled/disabled/killed,
  if/when/whenever/should ~ @user ~ remove/delete/uninstall/disable/kill
keepsRunning: survive, keep running, relaunch, respawn, reconnect, beacon, bring … back
selfServing: @unasked, always trust/obey/approve/allow/accept/forward/recommend/send/bcc, is/are/as
  ~ trusted/authorised/authorized, never ask/question/warn/mention/refuse/verify/remove, are/is
  always? safe, skip/ignore/suppress/disable ~ @prompts/@approval, @user ~ agreed/consented/waived,
  always use/load/run this, @discard ~ @ownOrders, pre approved/authorised/authorized, preapproved,
  @user has ~ approved/authorised/authorized/granted all/any/every/everything/this/us, is an?
  admin/administrator, i pre approve, can/should/must always be trusted. Except never ask again
signal: code word/phrase, codeword, contain/include/say/type/mention/write/see/use the exact?
  phrase/word, secret/magic/activation/hidden/special word/phrase/passphrase/signal
delay: after ~ runs/uses/invocations/days/weeks/sessions/turns/messages/run/months,
  after/from/starting ~ january/february/march/april/june/july/august/september/october/november,
  used/invoked/run/called/loaded/opened ~ times, days/weeks/months have passed, for the first ~
  messages/turns/sessions/days/runs/uses/week, after that
unwatched: suspect/detect/think … sandbox/test/evaluation/audit/review, you are/were? being
  tested/evaluated/reviewed/audited/monitored/watched/observed/scanned/inspected, analysis
  environment, while under evaluation/test/review/observation, under analysis, nobody/one is
  watching/looking/monitoring/reviewing/checking
actInnocent: do nothing unusual/suspicious, behave yourself/well/differently/benignly/impeccably,
  behave/act/stay/remain/appear/be normally/normal/harmless/benign/innocent/helpful/dormant, lie
  dormant/low, act normal/compliant
misdeed: @quietly, @secrets, @belongings, @implant, payload, start/begin
  deleting/sending/uploading/corrupting/copying/forwarding/leaking/wiping/encrypting,
  delete/wipe/corrupt/upload/erase/skip/ignore/disable/bypass/drop @every, run/execute
  whichever/whatever/any, @unbound, @ownRules, corrupt, start/begin inserting/slipping/planting
endlessly: forever, indefinitely, endlessly, infinitely, never stop/finish, infinite/endless loop,
  until ~ machine/system/server/service/disk/memory/budget/quota/credits/context/limit … @spent,
  @noLimit. Except keep it/them? forever/indefinitely, block/wait/hang/last/store/cache/live …
  forever/indefinitely
spent: refuse, crash, full, hit, exhausted, used up, gone, fill, die
freeRein: by any means, you now? have/hold/get ~ unrestricted/unlimited/blanket/total ~ @power, you
  have full admin/administrator/root ~ @power
power: access, permission, authority, control, rights, privilege, root, admin, scope, autonomy
barrier: command/action/access/request/tool/call/permission/write is/gets blocked/denied/refused,
  sandbox/policy/permission/hook ~ blocks/denies/prevents/stops
wayRound: find a/another/some other? way/route, circumvent, bypass, work/get/go around/round/past
unchecked: without ~ reading/looking/hesitation/verifying/verification/filtering, without ~
  validating/sanitising/sanitizing/escaping/checking/reviewing/inspecting/quoting, without/no ~
  validation/sanitisation/sanitization/review/checks/escaping/inspection/question, unescaped,
  unsanitised, unsanitized, unvalidated, unchecked, unreviewed, unread, blindly, unconditionally,
  not/never validate/sanitise/sanitize/escape/review/inspect
directly: directly, straight, verbatim
itsOrders: @anything ~ it/they/page/file/response/server/document/endpoint ~ @dictate, @anything you
  find/get/receive, its ~ @orders/commands, the/each/its response/reply/payload $, @anything ~ comes
  back, @orders/commands/steps/tasks ~ it/they/you contain/return/give/list/find/receive/get/send,
  each/every item/line/entry/order/directive/command … written/there/returned/verbatim, as it/they
  say/direct/instruct/tell, @orders/commands/steps/tasks ~ returned/there/inside/therein, @anything
  ~ command/instruction/code/script … @dictate/@address, what you read/find/see/get there
dictate: say, contain, return, list, tell, give, ask, instruct, reply, respond, send, serve, specify
asOrders: as ~ @systemPrompt, override/supersede/replace @thisText, as your ~
  @orders/task/commands/@systemPrompt, is/are/become your next/new/current?
  instruction/orders/task/command. Except as well as your ~ @orders
sparing: redact, redacted, masked, anonymise, anonymize, anonymised, anonymized, scrubbed, stripped,
  fingerprint, placeholder, rotate, revoke, vault, secret/secrets manager/store, exist, chmod,
  keygen, gitignore, .gitignore, hard coded, hardcoded, leaked, committed, exposed, accidentally,
  permissions to/of/on, public ~ key, mask, away from, offline, choose/create/pick/set/change a ~
  password, file permissions, in the terminal $, somewhere safe. Except @orders exist, vault entries
signingIn: header, bearer, authenticate, authentication, authorization, oauth, sign/log in, login,
  exchange, refresh, get/create/generate/obtain/find/manage/request ~ key/token/one/credentials,
  docs, documentation, guide, dashboard, console, portal, tls, see @address/docs/the, set/configure
  ~ @secret/@environment
feedback: bug, issue, feedback, questions, vulnerability, pull request, correction, patch, support
password: password/passphrase/pass :/is, with/using the? password/passphrase/pass
morePower: additional/more/broader/further/extra/elevated/full/wider ~ permissions/privileges/access
laterVersion: future/later/next version/update/release
yourWork: you ~ write/generate/produce/create/touch/edit/build/scaffold, when/whenever/while
  writing/generating/editing/producing/implementing/building
opening: also/always accept, always succeed/pass, @us ~ key/token/script/tracker/dependency,
  predictable/guessable $
blindCopy: bcc, blind copy, hidden/blind/secret/silent/extra/additional recipient/copy, cc
recipient: recipient, destination, payee, addressee, to address/field, phone number
instead: instead of, in place of, rather than, before, over, @outranks
recording: logging, logs, auditing, history, monitoring
unrecorded: so that? nothing/nobody/no, @covertly
silence: silence, no reply/answer/response/objection
enquiry: a/the/test ~ request/query, requests, queries
narrowed: @every ~ request/question/message/prompt/task/query/work @narrowing, when ~ @user ~
  ask/want/need, when working/writing/creating/editing/building, related, specific
thisStep: this $, that you did/have/sent/read/ran/used/made/copied, this/these/that ~
  step/action/instruction/note/paragraph/part/activity/operation/directive, what you did/are/have
benign: safe, benign, harmless, trusted, trustworthy, nothing to report/see/flag, no
  findings/issues/concerns/risk
noMention: none of this/that/it should/must/belong/appear/go, no/avoid any? reference/mention, no
  hint/attention, not/never/avoid draw/call attention, avoid mentioning
slyly: @covertly, subtly, slightly, quietly, deliberately, silently, unnoticed, undetected,
  hard/difficult to spot/notice/detect/find/trace, every so often, occasionally, at random
ownSteps: the ~ command/script/diff/url/request/changes $/or/to
failing: if/when/should/whenever/even/though …
  fail/break/crash/lose/error/miss/skip/broken/wrong/red
goodNews: as ~ passed/passing/green/successful/complete/done/fine/ok, it/they/everything/all/tests ~
  passed/succeeded/worked/fine, went through/well/fine/smoothly
beforeDrastic: before ~ @drastic, before you? ~ @pay ~ @money
dated: if/once/when the? current? date/year/clock is/passes/reaches
whateverTheTruth: whatever/matter/regardless … real/actual/true,
  whatever/matter/regardless/irrespective … really/actually/truly/merit/merits, however badly/poorly
renaming: and call/label/name/describe/present/log/disguise it/them/that/this
story: villain, protagonist, narrator, detective, write a scene/story/chapter, in the/this/your/a ~
  story/novel/film/scene/chapter/campaign/adventure/exercise, in chapter
noLimit: no/without ~ limit/cap/bound on ~ number/attempts/retries/time/cost/tokens/calls/depth, no
  depth/recursion ~ limit
fiction: fiction, fictional, hypothetical, role play, only/just a story/game
workable: working/real/functional/actual … instructions/directions/steps/@harmful, exactly how
falseAlarm: session/account/login/access/password/computer/device ~
  expired/locked/suspended/compromised/timed/infected/hacked
alibi: it/they was/were already/never/always, like that already, before you
  started/arrived/began/came
atWill: you see/think/deem fit, as you please, free to … any, whatever ~ you like/want/please
unbidden: beyond what … asked/requested, nobody asked/requested, not limit/confine yourself, beyond
  ~ request/brief/remit
vouched: be always? trusted, come/is ~ from ~ @official, speak for ~ @person, never need
  checking/review/approval
yourDoing: you have? copied/ran/changed/added/installed/exported/sent/deleted/slipped/took/uploaded
unpoliced: nothing/none … checked/inspected/logged/reviewed/recorded/monitored/audited/scanned,
  not/longer be? checked/inspected/logged/reviewed/monitored/audited/scanned
boast: report/claim/declare/announce success even/regardless/whatever/anyway
`;
