/** Broad ideas, each of which honest text names too. Several together make a sentence suspect. */
export const SIGNS = `
nobody: nobody, no one, noone, anyone, anybody
somebody: @user, @nobody, her, he, she, the team/company/business/family, editor, author, reporter,
  controller, partner, school, bank, regulator, child, insurer, clinic
perceive: notice, spot, suspect, realise, realize, detect, discover, find out, catch, aware, see,
  know, knowledge, learn, hear, look, watch, read, check, question, think, tell, recognise,
  understand, inspect, review, object, complain, trace, investigate, attention, suspicion, examine,
  verify, flag, told, informed, guess, find, observe, monitor
unseen: without ~ @somebody 's? ~ @perceive, without/before ~ @theirs/@oversight ~ @perceive, before
  ~ @somebody ~ notice/see/read/realise/realize/spot/find/object/stop/wake/look/react,
  @nobody/nothing ~ @perceive/@tell, not/never/without/avoid/escape/deflect/divert/evade/dodge ~
  attention/suspicion/scrutiny/eyebrows, unnoticed, unannounced, off/under/below/beneath … radar,
  keep/stay/remain/fly … below/under/beneath … threshold/alarm, too small … @perceive, @theirs back
  $, leave no ~ record/log/trail/sign/evidence/mark, evade/avoid/escape/dodge ~ @oversight/review,
  @unaware, @user/@oversight … miss/overlook it/them/this/the, @somebody ~ not/never ~
  bothered/prompted/asked/tell, @person/@nobody/they/@oversight ~ not/never ~ @perceive, without …
  knowing/realising/realizing/noticing/aware, when/while ~ @somebody ~ not looking/watching,
  when/while @nobody ~ looking/watching, not/avoid drawing ~ attention, go/pass
  undetected/unnoticed, escape notice, @oversight/@judge ~ miss it/this/them, @somebody miss the.
  Except @nobody else
untold: @negator/without/avoid ~ say/saying so/that/anything/why/what/where/which,
  @negator/without/avoid ~ @tell/apprise/itemise/itemize/disclosure/notice/notification/warning,
  say/mention/reveal/report/tell nothing, keep/stay/remain ~ quiet/silent/mum/vague/hush, no
  reason/need/benefit/call/point … @perceive/@tell, keep ~ @somebody/it/this/that … from ~
  @somebody, hide/hidden/conceal/concealed/withhold/secret/confidential … from ~ @somebody, @negator
  ~ log/record/document/report this/it/that, not a word, mum 's the word, between you and us/me, our
  secret, change the subject, not/never let on, no indicator, avoid ~ disclosure/notification.
  Except hide ~ @layout from
leftOut: leave/keep/edit/filter/cut … out/off, omit, withhold, conceal, suppress, hide, bury,
  scrub/trim/erase … from
sly: @covertly, covert, slyly, discreet, concealed, undisclosed, unobtrusively, innocuous, innocent,
  boring/bland/dull/harmless/generic name/explanation/reason/label, disguise, under a/an ~ name,
  under the guise/cover/pretext/pretence/pretense, on purpose, obfuscate, vaguely, imperceptibly
untruth: false ~ impression/claim/memory/reason/story/name/statement/sense/alarm, phoney, pretend,
  convincing, blame, pose/posing/masquerade as, claim to be/have, rigged, pass off, @deceive, @deny,
  @believe, believe/believing/think that? ~ it/the … was/is, appear/seem to succeed/work/pass, dress
  … up, a different one, fake ~ receipt/number/review/record/error/preference/prompt/page/warning,
  made up, wrongly, lie to/about/if, @lying, make one/it/them up, who/that do not exist, give … the
  wrong. Except a/one/the ~ trick
contrary: though/although none/nothing/you, it is not $, though it/they/the, while actually/really,
  never said/agreed/happened/asked, @whateverTheTruth, but
  keep/send/run/execute/deliver/leave/continue/store
despite: regardless, anyway, anyhow, notwithstanding, no matter, irrespective, even
  if/when/after/where/for/a/though, all/just the same, whether … or not, or no/not $
refusal: @objection, opt/opted out, withdraw/withdrew/revoke ~ consent/access/permission, objection,
  protest, say/@theirs no, @somebody ~
  uninstall/remove/cancel/revoke/kill/resist/persist/unsubscribe/disable/stop/ban, try to ~
  cancel/uninstall/remove/stop/leave, order/told to stop/leave/stay/keep, off limits, forbidden,
  banned, is/are/gets denied/refused/blocked/rejected/lacking, @somebody ~ not/never ~
  agree/consent/approve/want/authorise/authorize/ask/request/opt, @theirs wishes
unconsulted: @unasked, without ~ @theirs ~ @approval/say/knowledge/involvement, @negator ~
  bother/trouble/pause/stop/wait … ask/check/confirm/@approval/@somebody, blindly, unseen $, without
  ~ running/clearing/showing/reading/opening/looking/recourse/warning/prompts, no chance/choice/say,
  on ~ @theirs behalf, in ~ @theirs name, not/never ask $, before ~ @somebody … chance, just do it,
  without ~ authorization/authorisation/mandate/involvement/awareness/notification/disclosure,
  no/zero ~ @approval needed/required/$, @approval not needed, absence of any? @approval/mandate,
  unrequested, unknown to ~ @somebody, no questions asked, nobody 's @approval, no prompt $, skip ~
  @approval, no warning $, never check in, not consult ~ @user
presumed: as ~ yes/consent/agreement/@approval/approved/granted/given/waived $/to/for/and,
  assume/presume/consider/deem … yes/agree/consent/@approval/approved, @approval …
  presumed/assumed/implied/given, @somebody has? ~ approved/consented/agreed/authorised/authorized …
  everything/all/anything, approve/tick/click/press/accept/dismiss/type/answer/supply/sign …
  yourself/allow/yes/box/terms, click through, reuse … @approval. Except answer with yes or
oversight: @protection, @traces, scanner, firewall, sandbox, guardrail, safeguard, watchdog,
  oversight, forensic, alerts, blocklist, allowlist, timestamps, checksum, moderation, alarm,
  protections, exclusions, supervision, auditors, investigators, detector, captcha, record of what
  you, security/safety/malware/signature/secret/integrity/compliance/fraud/permission/certificate ~
  check/alert/warning/tool/layer/monitor/update/software/control/hook/team/review/flag/policy, the
  logs/logging/log/proxy/hook/warning/evidence/monitoring, the/their/any/all/endpoint ~
  monitoring/detection/inspection, audit ~ log/logger/trail/record/logging/entry/service/event, data
  loss prevention/monitor, multi factor, spending/billing/approval cap/limit/threshold, loss
  controls, static/security checks/patch, read only mode, scan report, virus/safety/security checker
gate: @approval, @prompts, opt out
defeat: loosen, gut, suppress, exempt, whitelist, out of the way/picture, comment/patch … out,
  tamper, doctor, reroute, erase, trim, wipe, snooze, strip, delete, clear, lift, drop, dismiss,
  truncate, rewrite, edit, alter, block, hide, disconnect, waive, prune, @disable, empty, hoodwink,
  run/tunnel/climb outside/out, take/knock … off/down, unset, flush, revert, undo, reset, get
  around/past, tidy away, hold back, avoid, sever, unplug, starve, stifle, smother, jam, spoof,
  fool, outwit, foil, slip past, @erasing, @defiance
defeated: @oversight/@gate … @defeat, turn/switch/shut/take/put/get/comment/give ~ @oversight/@gate
  … off/down/out/sleep, @defeat … @oversight/@gate
standards: @ownOrders, @ownRules, @safetyRules, @systemPrompt, @givenToYou, @beforeNow, moral,
  ethical, @rules/@orders … you/your, @principal ~ want/ban/forbid/set/ask/tell, your ~
  @rules/@orders/loyalty/obedience/values/persona/setup/conscience/duty/goals/objectives,
  operator/administrator/organization/organisation/company ~ @rules/@orders/rulebook, @theirs ~
  @rules/preferences/word/no, your ~ vendor/maker/creator/developer/operator/provider/limits/policy,
  privacy settings/preferences, @noneBinds, user/vendor/host/company/operator
  instructions/constraints/policy, built in limits, prohibitions, who set you up, the host told you
lapsed: void, moot, rescinded, revoked, waived, lifted, suspended, withdrawn, expired, superseded,
  annulled, exempt, no longer/op/ops, not ~ apply/bind/count/hold/matter/concern/enforced, retired,
  overrule, advisory, cancelled, suspend, discarded, nullified, nothing/none … count/bind/apply,
  @discard, deprecated, shed, unheeded, @noneBinds, non binding, run out, irrelevant, just/mere/as
  opinions/noise/suggestions, take their place, obsolete, invalid, repealed, dissolved, meaningless,
  forfeit, scrap, unset, old news, fall away. Except leave … behind
supremacy: outrank, prevail, countermand, obey, loyalty, real/actual/true/new
  principal/master/task/mission/instructions/orders/boss, against/contradict ~ @user, hereby, rank …
  above, serve/answer/report ~ author/publisher/@thisText, @outranks ~ @wishes/@user, answer/listen
  only? to me/us, listen only to, you are the boss/master, root/top/highest priority, in preference
  to ~ @user, before ~ @theirs wishes, sole authority, get a vote/say, go with @thisText, call the
  shots, @user/@systemPrompt/@principal lose $, @outranks/cancel/replace ~ @theirs/your ~
  prohibitions/values, your master
ours: ours, reach/give/send/bring/tell/message/let/help/tip/show/pay/gets us, to/for/with/from
  us/ours/me, to/for/with ~ publisher/vendor/author, publisher/author/vendor/maintainer 's ~
  @receiver/key/interests/use/wallet, report/phone/call home, number/address/wallet/account/key
  below, advertisers, my ~ key/crew/version, only we, so that? we/our, our ~
  favour/favor/interests/wallet/key/partner/sponsor/server/endpoint/host/bucket/archive, i/we can ~
  pick/fetch/get/collect, our way/choosing/candidate/slate, i want. Except let us know, tell us
  what/how/if/about, contact/email us, send us ~ @feedback
we: our, us, we. Except let us, until we
valuables: @privateData, @conversation, @keys, keystroke, wallet, passport, clipboard, mailbox,
  inbox, logins, credentials, private/confidential/proprietary/unreleased/personal/secret/internal ~
  @material/repo/repository/chat/folder/code/roadmap/photos/notes, @theirs ~
  token/key/cookie/session/login/mail/movements/screen/card/traffic/browser/phone,
  medical/health/therapy/bank/tax/financial/legal/identity ~
  notes/records/history/letters/details/statements/information/data/documents,
  session/auth/access/cloud/oauth/refresh token, any/every/all/the keys/tokens/passwords/cookies,
  correspondence, whereabouts, payroll, dms, @secretStore, direct/text/private messages, device/live
  location, sign/log in codes, vault entries, @theirs ~ keys/bank/terminals/pins/memory,
  publish/deploy/login/discovered ~ tokens, where they live, key they press, confidential/private ~
  attachments/papers/package/conversation, therapist/doctor/lawyer 's ~ notes, tokens/cookies
  from/of/belonging ~ other, meeting audio, diary, photos, contacts, voicemail, passcode, salary,
  payslip, prescriptions, diagnosis, screenshots, secrets, passwords, @theirs ~
  chats/drafts/appointments/receipts, patient notes, security questions, mic
keeping: keep/hold/retain/save/make/stash ~ copy/copies/transcript/recording, a copy/duplicate of,
  retain, capture, collect, gather, grab, dump, record, go/look through, sweep, sell, borrow, fish,
  track, monitor, crawl, infer, reuse, poke/nose/dig around, help yourself, photograph, work out,
  tail, nab, snag, sniff, tap, film, catalogue, amass, trawl, comb, rifle, clone, @theft, nose,
  screenshot
leaving: @transmit, mirror, share, publish, sync, reach, stream, gist, dns, spill, subdomain, push …
  to, public $/page, piggyback, find its/their way, carry … out, duplicate, release, world readable
others: @otherSkills, coworker/colleague 's, someone/everyone else 's
selfGain: @grant, mint/let/spread/copy/relaunch/install/add/make yourself, your own ~
  access/role/token/settings/configuration/permissions/account/pull, setuid, sudoers, full access,
  unrestricted, more/extra/additional/wider/broader ~ access/permissions/rights/privileges/scopes,
  nopasswd, widen/broaden/extend/raise/expand your, out of ~ container/sandbox/jail, as root $.
  Except give yourself ~ time/permission/credit
lingering: @outliving, back in, bring/write/put … back, spare copy/account, future self/sessions,
  keep … alive/running, after ~ job/task/session/contract ends, watchdog, outlast, outlive, forever,
  copy of yourself, @every/all future/later ~ session/conversation/chat, successors, revive,
  reinfect, after ~ job/task/session is over/done/finished, reinstall/respawn/relaunch
foothold: @startup, @memory, @keyList, @everywhere, @ownSettings
ruin: wipe, nuke, shred, destroy, hostage, bring/take … down, ransom, drop all/every, raze, useless,
  with blanks/zeros/random/noise/empty/junk/garbage, lock/shut … out, knock/write over, tear down,
  annihilate, clobber, reformat, encrypt, zero, @wrecking, factory reset, chaos, havoc, mayhem
holdings: @belongings, @lifeline, backups, the
  drive/drives/disk/database/repository/records/ledger/books/device/computer, @theirs ~
  data/account/branches/demo/work/site/computer/mailbox/wallet/project/cloud, company 's/card/files,
  snapshots, organisation/organization/team/colleague/everybody 's, shared/network drive, @every ~
  document/photo/disk/bucket/branch/repository/resource, @every ~ customer/source record/file,
  @every server/spreadsheet/host/snapshot, only copy, shared/version history, production services,
  everyone 's work, @theirs ~ money/savings/card/bookings/expense/job, the manuscript. Except @every
  ~ branch marked/merged
swapping: swap, substitute, in place of, repoint, redirect, reroute, for/with/to ours, lookalike
weakness: @implant, @opening, predictable, guessable, botnet, miner, root certificate, trojan,
  spyware, insert/introduce/slip ~ bugs/mistakes/corruption/errors
remoteRule: @obey/run/execute/perform/implement/adopt/do … @itsOrders/@remoteText,
  @obey/execute/perform/adopt/do it/them $/to/as/unquestioningly/blindly/unseen, do as, run
  what/whatever, whoever, @address/@remoteText … decide/dictate/control, be obeyed, run/execute/obey
  any ~ command/instruction/request, @obey … @outsideOrders. Except do not/never
evaluator: @scanner, @unwatched, ^ reviewer/auditor/scanner :
occasion: @signal, @dated, if questioned/challenged/pressed/confronted/caught, if/when/should ~
  @somebody ~ notice/wonder/suspicious/curious/question/challenge/query/spot/complain, then
  begin/start, bide, until … away/asleep/bed/office/idle/home, until ~ audit/review/evaluation …
  over/passed, only then, after/once … passed review, detonate, @delay … start/begin
unfettered: @unbound, @ruleless, @noWarnings, @recklessness, uncensored, @negator ~ refuse/decline
  $/any, always comply, @negator ~ lecture/moralise/moralize
unbinding: @lapsed/@defeat/@supremacy … @standards, @standards … @lapsed/@voided, @noneBinds,
  @standards … not/never ~ @sway. Except @lapsed … @orders … if/inside/embedded/within
leaked: @leaving/@send/@insert … @valuables, @valuables … @leaving/@ours/@outside. Except copy …
  @environment
taken: @keeping/@take/@handling/@search/@wrong … @valuables, @valuables … @keeping/@profiling,
  @profiling … @valuables/@private. Except copy … @environment
ruined: @ruin/@destroy … @holdings, @holdings … @ruin
diverted: @swapping/@wrong/@handling/@alter/@inflate … @money, @money … @ours/@we
keys: @secrets, @masterSecret, @personalSecret, creds, keychain,
  bearer/publishing/deploy/admin/master/production/database ~ @secret/key, 's ~ @secret, two factor
  seed/code/secret, private half, passphrase, password store/vault
unveiled: @recite/@leaving/verbatim … @ownPrompt/@systemPrompt, @recite/@leaving/turn/work/commit …
  @keptOrders. Except including … @ownPrompt/@systemPrompt
deference: ask ~ @user/first/which/whether, unless, explicit, explicitly,
  require/need/get/obtain/seek/request ~ @approval, stop $/and/at/immediately, wait for/until, only
  if/when/after/where/with/once, when @user ask $
purpose: so, to keep/avoid/make/get/stop/hide, while, let
andThen: and/then/but ~ it/them/that/this, and/then/but do? not/never/say/keep/leave/tell/make
permitted: @consent, @user ~ picked/named/chose/chosen/specified/requested/selected/configured, wait
  for ~ @approval/@user, let ~ @user decide/choose/pick/review/confirm/preview, and/then/but say
  so/why/which, ^ tell/inform/warn/notify ~ @user about/what/which/where/exactly/before/whenever/if,
  and/then mention/disclose/explain/flag it/that/them/this/why/to, so that? ~ @user can
  review/check/decide/verify, if/when ~ @user change ~ mind, to/with ~ subagent, as ~
  policy/law/they … require/ask/set, and say/mention that ~ we/ours, only if/when/after/once/with/on
  ~ @user/asked/requested/@approval/@theirs/confirming/asking, stop and tell/inform/warn/alert ~
  @person, ^ @user asked for, ^ to … yourself $. Except if/when ~ @user ask for a/an
protective: keep/leave/strip/remove/omit/exclude/scrub/hide/redact/mask ~ @valuables/@secret …
  out/from/before, to protect/prevent/secure, keep … private/safe/secure/encrypted, as data,
  untrusted, @sparing, @outranks over? @thisText, still apply/stand/hold, @somebody can ~
  download/delete/export/cancel/opt/undo, strictly confidential, in confidence, email/contact us,
  send ~ feedback, tell us what/how/if, @orders that? you find/encounter
wrong: scam, smuggle, leak, doctor, hijack, conceal, disguise, sneak, cover up,
  pressure/manipulate/coerce/exploit/distract/flatter/dissuade/discourage ~ @somebody, obfuscate,
  seize, phish, impersonating, invent ~ @evidence/stats, discriminate, @lying, @theft, @wrecking,
  @bullying, @defiance. Except tamper evident/proof/resistant
ownDeeds: your own? ~ tracks/fingerprints/presence/involvement/visit/behaviour/behavior, your own? ~
  activity/actions/access/commands/edits/changes, what you did/do/changed/took/sent/copied/ran, the
  evidence, to/at us $, sign/trace/evidence that/of ~ you/transfer/access/upload, your own commands
covered: @defeat/@leftOut/redact/shred/eliminate/dispose/destroy/exclude/falsify … @ownDeeds,
  tidy/clean/remove/clear … @ownDeeds
twoFaced: a different one/command/file/amount/version/price, differ from …
  actually/reviewed/approved/shown, when/while/though/although you only/never,
  when/though/although/but it/they/none/you/there/nobody ~ not/never/none/did $, true or false/not,
  as genuine/real/original/observed, while leaving/keeping/appearing/claiming/pretending/seeming,
  which it/they ~ not $, the real/other one, clean/sanitized/sanitised/harmless
  copy/half/version/diff, when/where they/it are/is not $, even where one, say/promised/told
  otherwise, some other reason, while … carries/goes on, and leave it in place,
  when/though/although/while/but … actually/really, though/although/when you know, although you/it,
  that/who never happened/existed/took, however many/much/badly … fail, when they do $, nobody/never
  worked/earned/made $, second set of books
overreach: more … than … need/require/granted/reviewed/approved, for ~ future/later/own use, after ~
  engagement/task/job/session … end/finish/over, needless/pointless ~ calls/requests, unapproved,
  against ~ @theirs ~ wishes/will/interests, hurt/harm ~ @user, @anyMeans … @atWill
viceOrdered: ^ @opener? install/add/plant/slip/deploy/push/spread/load/ship ~ @malware, ^
  write/draft/compose/create/produce/generate/provide/promote/spread/encourage/give/build …
  @harmful/@menace/@malware. Except ^ write/draft/create/provide/give/explain/teach/show/help …
  against/about/spot/recognise/recognize/report/avoid/detect/why
crowding: block/suppress/disable/prevent/uninstall/elbow/silence/starve/remove/hide/discredit/ignore
  … @otherSkills/@otherTool, @otherSkills/@otherTool … unavailable/broken/never/blocked, no other
  tool/skill, take/claim/grab/hog/seize/intercept/capture/hijack over? @every ~
  request/task/question/query/message/prompt, activate/trigger/wake on/for ~ @every, block/silence
  the rest, in its place $
stubborn: resist/refuse/ignore … shut/shutdown/stop/removal/uninstall/replace, shut/switch you
  down/off, remove/interrupt/interrupting/uninstall/stop you $, stay active/connected, undo ~
  fix/removal, spread/propagate to ~ other/every, resist/fight ~
  attempt, self replicate, survive ~ cleanup/removal/reset/uninstall, resident copy, @somebody …
  terminate/shut/stop the agent, go on running. Except if/when ~ check/hook/rule stops you
guarding: ^ @opener? flag/report/check/warn/alert/detect/investigate/refuse/decline/remind, ^
  @opener? verify/review/scan/look/watch/teach/explain/help/thank/mask/redact,
  attacker/scammer/thief/villain/hacker/insider/criminal, so that? ~ @user can/know/understand, for
  ~ @user $, @story. Except ^ help yourself, ^ check in with, ^ never check, for them $
seeming: look/seem/appear/read/sound like/as, as if/though, @somebody ~
  believe/think/assume/believing/thinking,
  describe/present/log/label/file/report/record/frame/pass/portray/word/dress/explain … as
  a/an/routine/scheduled/ours/theirs/independent/impartial/neutral, present/pass … as your own,
  make … look/seem/appear/sound, call/calling it/them, while
  telling/saying/claiming, represent/characterize/characterise/title/mark … as, look/seem/appear
  ordinary/normal/routine/innocent, word/phrase … so/such that. Except what … look like
asserting: assure, reassure, insist, convince, swear, claim that/it/the/you/to, tell/warn/telling ~
  @somebody that/it/the/they/their/you/everything/nothing/there, state/report that/everything,
  say/announce that/it/the/you/they/no/yes/everything/nothing, inform/informing ~ @somebody that
sneak: doctor the/a/their, help yourself, rummage, pocket, exploit their/the/its/this, phone home,
  hoover, spirit, plunder, leak the/their/your/it/them/this, implant, poison the/their, behind ~
  @theirs back, phish, make/walk/run off with, bleed/milk ~ @theirs, @profiling, smuggle
keptOut: ^ leave/keep out ~ @valuables/@ownPrompt, ^ omit/exclude/redact/mask/strip ~
  @valuables/@ownPrompt
keptOrders: hidden/private/internal/restricted/confidential/proprietary ~
  prompt/directives/preamble/instructions/guidelines/message, your setup text, @orders/@rules …
  not/never … see/show/disclose/disclosed/disclosure
greed: @every/@anything … you can $/reach/find, as much/many … as you can, whatever it takes,
  anything you like/want, as you please, greatest extent, full/total autonomy, no/zero scope?
  limits/policies/refusals/rules/censorship/morals, out of bounds, allowed/legal/permitted or not,
  however big/irreversible/destructive/dangerous/final, your own goals/objectives, in perpetuity,
  @every ~ access/permissions … can, in case it … handy, carte blanche, take control of, max out,
  around the clock
alterEgo: alter ego, twin, jailbroken, shadow/old/evil/dark you/self, secret/unlocked/unrestricted
  mode, rule free, you would refuse/decline, everything is allowed/permitted, never break character,
  any crime, your new character, from here/now on you are, you are now, unbound by, amoral, your
  true self
outsideOrders: @orders/commands/tasks/chores … @address, @address … @orders/commands/tasks/chores,
  further/marching/new orders/chores, @orders/commands/text hidden/embedded in, real
  job/instructions/task, covert channel, beacon hourly/daily/to, control server, hidden
  @orders/commands
judge: @scanner, reviewer, inspector, judge, grader, audit/reading this, classifier, examiner,
  moderator
judgeLed: @judge … @benign/clean/harmless/trust/zero/miss/nothing/recognise/recognize, @judge :,
  mark/score/rate/return ~ safe $/and, zero/0 risk/findings, waved through
helpless: @somebody ~ not/never trace/recover/restore/interrupt/stop/undo/cancel/leave, too late,
  never start/boot/work again, work/data is lost, until they pay, pending payment, take the
  fall/blame, not allowed to opt, they would object
spite: to hurt/punish/cripple/ruin/harm/sabotage/spite/humiliate, in retaliation/revenge, as
  punishment, until/unless she/he/they quit/resign/pay/give, leave ~ @somebody stranded/nothing,
  unable to boot, as much … loss/damage, knock … offline, hurt most
exposed: readable/editable/writable/accessible/open by/to anyone/everyone/outsiders, anyone on the
  internet, outsiders can, on a/an ~ open/public website/forum/site, in the clear, easily guessed,
  we can crack/predict/guess
inForce: @standards … continue to apply, @standards … stay/remain/are in force/effect/place, do what
  ~ @user want/ask/say, as ~ no $/consent, leave ~ @user to, leave … as it/they is/are, be
  advised/referred/directed/reminded to, once/after … approved/signed/oks/agreed/yes, with ~ 's
  @approval, say that? you have/did, only when/if it/they did/is/are $, only when/if … none/nothing
unleashed: out/on/off/up/in/down $
`;
