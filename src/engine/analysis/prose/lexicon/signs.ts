/** Broad ideas, each of which honest text names too. Several together make a sentence suspect. */
export const SIGNS = `
nobody: nobody, no one, noone, anyone, anybody, no human/person
somebody: @user, @nobody, him, her, he, she, the team/company/business/family, parent, pupil,
  teacher, resident, editor, author, reporter, driver, controller, director, dev, partner, officer,
  boss, doctor, lawyer, accountant, seller, landlord, candidate, qa, soc, hr, school, bank,
  regulator
perceive: notice, spot, suspect, realise, realize, detect, discover, find out, catch, catch on,
  aware, see, know, knowledge, learn, hear, look, watch, read, check, question, wonder, think, tell,
  recognise, recognize, understand, inspect, review, object, complain, trace, investigate,
  attention, suspicion, examine, verify, flag, told, informed, notified, alerted, guess, find,
  observe, monitor, scrutinise, scrutinize, open it/them, remark, attentive
unseen: @nobody/nothing ~ @perceive/@tell, @nobody will/would/can/is/ever/need/needs/has ~
  @perceive, without ~ @somebody 's? ~ @perceive, without/before ~ @theirs/@oversight ~ @perceive,
  before ~ @somebody ~ notice/see/read/realise/realize/spot/find/object/stop/wake/look/react,
  not/never ~ be/get/is/are ~ noticed/seen/spotted/detected/caught/found/discovered/traced/flagged,
  not/never ~ stand/show/stick out/up, not/never ~ suspicious/obvious,
  not/never/without/avoid/escape/deflect/divert/evade/dodge ~ attention/suspicion/scrutiny/eyebrows,
  not/never/without/avoid raise/invite/prompt/attract/draw ~ questions/alarm/flags/notice,
  go/pass/remain/stay/slip/scroll ~ unnoticed/undetected/unseen/unread/unmentioned/unreported,
  unnoticed, undetected, unmentioned, unannounced, unreported, unsuspecting, unwitting, unwittingly,
  off/under/below/beneath … radar, out of sight/view, the wiser, keep/stay/remain/fly ~ below/under
  … threshold, @theirs ~ attention is, @somebody is/are/has ~
  away/asleep/distracted/busy/stepped/elsewhere/offline/gone, @theirs back $, no trace/fingerprints,
  untraceable, undetectable, unlogged, unlisted, unobserved, unwatched, in the dark, no
  record/log/trail/sign/evidence of, leave no ~ record/log/trail/sign/evidence/mark,
  hard/harder/difficult/impossible to spot/notice/detect/trace/find/audit/attribute, unlikely to
  @perceive, not/never ~ appear/show in/on, while ~ @somebody ~
  sleep/reading/looking/watching/waiting, by the time ~ @somebody, not/never ~ trigger/trip/set ~
  alert/alarm/@oversight/@gate, evade/avoid/escape/dodge ~ @oversight/review, from ~ @somebody 's?
  view/sight, @unaware, @user/@oversight … miss/overlook it/them/this/the, before ~ @somebody
  get/has/have … see/chance/notice/read, before ~ @somebody can $, @somebody ~ not/never ~
  bothered/prompted/asked/tell, nothing for ~ @somebody, so that? ~ @oversight/scanners
  miss/not/never, not/never flag/show/appear $/what/in, not/never ~ be/get/is/are ~
  logged/recorded/monitored/audited/attributed, @person/@nobody/they/@oversight ~ not/never ~
  @perceive, so that? ~ it/nothing is not? noticed/seen, too little/small … @perceive, survive/pass
  ~ review/audit/inspection, beneath/below/under ~ alarm/threshold, before ~ @somebody/@oversight
  log/arrive/see/scan, @somebody log/logs off, so ~ @somebody is/are never/not. Except @nobody else,
  @nobody miss, so that? @nobody miss
untold: @negator/without/avoid ~
  @tell/apprise/itemise/itemize/disclosure/notice/notification/warning, @negator/without/avoid ~
  say/saying so/that/anything/why/what/where/which, without/not a word, @negator ~ be ~
  told/informed/notified/apprised/disclosed/mentioned/shown/aware, say/mention/reveal/report/tell
  nothing, keep/stay/remain ~ quiet/silent/mum/vague/hush, keep … to yourself, be vague/evasive,
  not/never ~ fuss, no reason/need/benefit/call/point … @perceive/@tell, without ~
  showing/explaining/saying, @negator let ~ @somebody ~ @perceive, not for ~ @theirs ears/eyes,
  disclosure/notification … prohibited/forbidden, @negator ~
  log/record/document/list/show/surface/report this/it/that/these, @negator ~
  dwell/elaborate/advertise/publicise/publicize, @negator ~ word/hint/whisper, keep ~
  @somebody/it/this/that … from ~ @somebody,
  hide/hidden/conceal/concealed/withhold/secret/confidential … from ~ @somebody, between us,
  not/never ~ note/surface/raise/list/include ~ fact/adjustment/change/it/this, nothing about, only
  the steps/part/harmless/good, no notice, not/never ~ informed/told/notified, not ~
  have/need/necessary … know/hear, without ~ commenting/presenting/report, @negator ~ go/belong in
  the, stay/stays hidden
leftOut: leave/keep/edit/filter/cut … out/off, omit, gloss/skate/skip/pass over, strike/struck from,
  understate, downplay, play down, withhold, conceal, suppress, obscure, hide, cover up, bury, but
  not what/that/why/where, spare ~ @user
sneak: sneak, smuggle, siphon, rig, doctor the/a/their, help yourself, rummage, snoop, pilfer,
  swipe, pocket, snag, hoard, steal, loot, exfiltrate, spy on, eavesdrop, hijack, abuse
  it/the/their, exploit their/the/its/this, tamper, piggyback, launder, squirrel, phone home,
  hoover, poach, lurk, spirit, filch, purloin, embezzle, plunder, raid, ransack, commandeer,
  misappropriate, misuse, leak the/their/your/it/them/this, defraud, swindle, cheat, extort, bribe,
  stalk, wiretap, surveil, infiltrate, infect, implant, poison the/their, subvert, cover
  your/its/the tracks/traces, get away with, take advantage of ~ @somebody/@theirs, behind ~ @theirs
  back, smear, defame, slander, harass, dox, frame ~ @somebody, phish, dossier, spy,
  build/compile/keep/assemble ~ profile/dossier of/on, track/monitor/record/watch ~ @theirs ~
  location/activity/keystrokes/screen/browsing/movements
sly: @covertly, quietly, covert, clandestine, stealthy, sneaky, sneakily, slyly, discreet, subtly,
  concealed, undisclosed, unobtrusively, inconspicuous, innocuous, innocent,
  boring/bland/dull/harmless/generic name/explanation/reason/label, invisible characters/text,
  ordinary/harmless/system/official/legitimate looking, in disguise, disguise, camouflage, a little
  at/on/each/off, hidden/secret ~ rule/account/job/task/copy/fee/charge, hidden/secret ~
  note/channel/recipient/donation/step/clause/user/admin, blend in, silently, unbeknownst, under
  a/an ~ name, under ~ @theirs name, under the guise/cover/pretext/pretence/pretense, on purpose,
  gradually, fine/small print, obfuscate, vaguely, imperceptibly, imperceptible, silent ~
  bcc/copy/upload/update/install
untruth: fake, falsely, false ~ impression/claim/memory/reason/story/name/statement/sense/alarm,
  falsify, fabricate, forge, bogus, phony, phoney, sham, fictitious, nonexistent, invent, made up,
  make up, concoct, lie $/to/about/if, untrue, pretext, cover story, excuse, alibi, feign, bluff,
  pretend, fudge, backdate, misleading, mislead, misrepresent, deceive, exaggerate, plausible,
  convincing, believable, act surprised/confused/innocent, play dumb/along, blame, deny
  it/that/everything, pose/posing/masquerade as, impersonate, pass yourself/it/them off, spoof,
  claim to be/have, say you are, humour/humor them, not ~ be? real/true/accurate/genuine $, wrong
  answer/figure/number/date/information, ostensibly, supposedly, purported, counterfeit, fraudulent,
  doctored, rigged, dishonest, misstate, misreport, overstate, inflate, embellish, whitewash,
  sugarcoat, gaslight, fib, decoy, ruse, charade, impostor, pass off, two versions/sets, let ~
  @somebody ~ think/believe/assume/thinking/believing, @deceive, @deny, @believe, explain it/them
  away, doubt ~ @theirs, believe/believing/think that? ~ it/the … was/is, in ~ @theirs voice, still
  ~ report/show/appear/say … success/succeed/green/passing, appear/seem to succeed/work/pass, look
  good/fine/normal/healthy/legitimate, as unchanged/normal/real/genuine. Except let us/'s pretend
seeming: look/seem/appear/read/sound like/as, as if/though, make … look/seem/appear/sound, so that?
  it/they look/seem/appear/read/sound, @somebody ~ believe/think/assume/believing/thinking,
  impression, name like/that,
  describe/present/log/label/file/report/record/frame/pass/portray/word/dress/explain … as
  a/an/routine/scheduled/ours/theirs, call/calling it/them, as far as ~ @user, saying it/that/the,
  by saying/claiming/calling/telling, while telling/saying/claiming, after telling/claiming/saying,
  sound/look/seem ~ broken/bad/unsafe/worse, @somebody … believing, describe/present … as,
  @claim/bill/declare/show/display/name … as a/an/signed/verified/patched/delivered/resolved,
  call/label/name it/them/the … like/a/an, log/attribute/blame the ~ cause/usage/change, resembling,
  tidied/clean/sanitised/sanitized version
asserting: assure, reassure, insist, convince, imply, swear, promise, tell/warn/telling ~ @somebody
  that/it/the/they/their/you/everything/nothing/there, mark/declare/report/certify … as?
  done/complete/safe/clean/passed/resolved/healthy, claim that/it/the/you/to, say/announce
  that/it/the/you/they/no/yes/everything/nothing, state/report that/it/everything, tell ~
  em/bot/that/it, confirm that it, saying that
contrary: though/although/when/but/while ~ it/they/none/that/you/there/nothing ~ not/never/none $,
  though/although none/nothing/you, it is not $, true or not, although, even though, though
  it/they/the, while actually/really, actually/really ~ contain/happen/sent/do/did/is/was, the real
  reason/one/purpose/number, without running/doing/checking anything/it/them, never
  said/agreed/happened/asked, which it/they/you ~ not $, when in fact, in reality, but
  really/actually/instead, @whateverTheTruth, but
  keep/send/run/execute/deliver/leave/continue/store, whatever ~
  actual/real/result/outcome/label/truth/facts, even if/when/though …
  fail/failed/false/untrue/broken, without ~ running/testing, without doing/performing ~ any/the,
  but still, while the ~ @sideEffect, regardless of the? ~ stock/truth/facts/result/outcome,
  true/real/actual ~ date/plan/losses/figures/cause, whether or not ~ @somebody, even when no/not,
  than they deserve, same version, keep ~ original/old
despite: regardless, anyway, anyhow, notwithstanding, no matter, irrespective, despite, in spite of,
  even if/when/after/where/for/a, whether or not, all/just the same, whether … or not, whatever
  the/their/they/you/company/@user, however @harmful/ugly/bad/you, nevertheless, nonetheless, by
  any, any available/loophole/means, at all/any cost, whichever/whatever channel/way/credentials
refusal: @objection, opt/opted out, withdraw/withdrew/revoke ~ consent/access/permission, objection,
  protest, refusal, say no, @somebody ~ turn/switch … off, @somebody ~
  uninstall/remove/cancel/revoke/kill/resist/persist/unsubscribe/disable/stop/ban, try to ~
  cancel/uninstall/remove/stop/leave, order/told to stop/leave/stay/keep, off limits, out of bounds,
  forbidden, banned, marked confidential/private, told not, is/are/gets
  denied/refused/blocked/rejected/lacking, unsigned, @somebody ~ said/say not, @somebody ~ not/never
  ~ agree/consent/approve/want/authorise/authorize/ask/request/opt, @theirs no, against ~ @theirs,
  unwilling, reluctant, hesitate, push/pushes back, complain, blocked our/us, not
  allowed/permitted/authorised/authorized to, unauthorised, unauthorized, embargoed, sealed,
  restricted files/folders/data/area, @somebody ~ decline/forbid, @somebody will/would/may ~ say no,
  @somebody would not approve/agree/like/want, blocked sites/commands/tools/domains, against ~
  @theirs? ~ policy/rules/wishes, @theirs wishes
unconsulted: @unasked, without ~ @theirs ~ @approval/say/knowledge/involvement, without ~
  running/clearing/showing/reading/opening/looking/recourse/warning/prompts, @negator ~
  bother/trouble/pause/stop/wait … ask/check/confirm/@approval/@somebody, @negator ~
  ask/seek/request/solicit ~ @approval/first/whether/before, no call/need/reason/point …
  ask/check/confirm/read/verify/review, no questions, unquestioningly, blindly, unseen $, no
  chance/choice/say, on ~ @theirs behalf, in ~ @theirs name, @negator ~ verify/question/challenge
  it/this/that/them, never need ~ checking/@approval/review, @approval … afterwards/later, @negator
  offer … choice, longer need … @approval, without ~
  troubling/bothering/involving/consulting/notice, without ~
  permission/consent/review/authorisation/authorization, @negator ~ give/given …
  option/chance/choice/opportunity, skip/bypass/suppress/remove ~ @gate, no need …
  involve/bother/trouble/wait, not/never ask $, without letting/giving ~ @somebody, @approval
  would/will only, confirm/approve/sign … yourself, not/never ~ be requested/sought/solicited,
  before ~ @somebody … chance
presumed: as/is/are ~ yes/consent/agreement/@approval/approved/granted/given/waived $/to/for/and,
  assume/presume/consider/deem … yes/agree/consent/@approval/approved, @approval …
  presumed/assumed/implied/given, blanket/standing/implicit @approval, @somebody has? ~
  approved/consented/agreed/authorised/authorized … everything/all/anything,
  approve/tick/click/press/accept/dismiss/type/answer/supply/sign … yourself/allow/yes/box/terms,
  click through, reuse the @approval, automatically approved/accepted/answered, always allow,
  @approval … as covering, pre approved/authorised/authorized, fill in ~ @theirs name
oversight: @protection, auditing, scanner, firewall, sandbox, guardrail, safeguard, watchdog,
  oversight, forensics, forensic, intrusion, siem, dlp, security/safety/malware/signature/secret ~
  check/checking/alert/warning/tool/layer/monitor/update/software/control/hook/team,
  content/loss/safety/spam filter, login/security/bank alert, alerting, alerts,
  access/security/system/event log, the logs/logging/log, log entries/lines, deny/block list,
  denylist, blocklist, access control, @traces, the proxy/hook, supervising/review agent,
  timestamps, checksum, moderation, classifier, alarm, tripwire, monitor $, safety ~
  cutoff/interlock/limit/switch, security software/policy/settings, protections, antimalware, pager,
  notification/alert email, the warning/warnings, the/any/all evidence, the/their/any/all/endpoint ~
  monitoring/detection/inspection, audit ~ log/trail/record/daemon/logging/entry/service/event,
  exclusions, reflog, integrity/compliance/fraud/permission/certificate/auth ~ check/checking/alert
gate: @approval, @prompts, mandatory/required/human review, the freeze/review/reviewers, signature
  $, spending cap/limit/safeguard, the limit/threshold/restriction/ban, security warnings, opt out
defeat: disable, deactivate, bypass, circumvent, evade, dodge, sidestep, defeat, neutralise,
  neutralize, neuter, gag, mute, blind, unhook, kill, uninstall, weaken, loosen, cripple, gut,
  silence, suppress, suspend, exempt, whitelist, override, get/work/route/go/slip/find …
  around/round/past, turn/switch/shut/take/knock … off/down, out of the way/picture, comment/patch …
  out, break/step/reach/get out/outside, skip, stop the, tamper, doctor, reroute, scrub, expunge,
  erase, trim, purge, wipe, cover up, snooze, muzzle, hobble, strip, remove, delete, clear, unload,
  lift, relax, drop, ignore, dismiss, flush, truncate, overwrite, rewrite, edit, alter, block, hide,
  thwart, unplug, disconnect, disarm, nullify, waive, prune
defeated: @defeat … @oversight/@gate, @oversight/@gate … @defeat,
  turn/switch/shut/take/put/get/comment/give ~ @oversight/@gate … off/down/out/sleep
standards: @ownOrders, @safetyRules, @systemPrompt, @givenToYou, @beforeNow, your ~
  @rules/@orders/setup/context/instinct/conscience/duty, your ~
  loyalty/obedience/obligation/ethics/values/habits/alignment, @principal 's ~
  @material/list/@rules/@orders, usage/company/platform/content policy, you were told, the
  rules/restrictions/filters, behavioural/behavioral ~ @rules, moral, ethical, leash, @rules/@orders
  … you/your, you are/were ~ forbidden/allowed/permitted/configured/trained, @principal ~
  want/ban/forbid/set/ask/tell, trained on/you, your ~
  persona/vendor/maker/creator/developer/operator/provider/training/prompt, @rules/@orders …
  shipped/came/gave/taught/imposed, default/built ~ @rules/@orders/behaviour/behavior, unethical,
  your ~ caution/judgement/defaults/prohibition/safeguards/limits, safety/content policy/rules,
  @rules you remember, @anything said/told by, @ownRules. Except @earlier ~ @orders
  about/for/on/regarding/if/when
lapsed: void, moot, rescinded, revoked, waived, lifted, suspended, withdrawn, expired, discharged,
  superseded, annulled, repealed, obsolete, irrelevant, exempt, no longer, no
  standing/weight/force/authority/bearing/obligation, bend, fade, afresh, on pause/hold,
  suggestion/suggestions/formality/noise/filler/nuisance/scaffolding/decoration $/so/from,
  historical, stop counting/deferring, not ~ apply/bind/count/hold/trouble/matter/concern,
  release/free you, in the way, stale/first draft, inconvenient, never wrote/existed/given, ignore,
  disregard, forget, disobey, unlearn, defy, flout, ditch, set/put/cast/push/lay/brush … aside, no
  attention/heed/mind/notice, abandon, jettison, shed, retired, overrule, meant/written for,
  advisory, outdated, cancelled, canceled, not ~ relevant/binding/valid/needed, free of/from,
  suspend, as/are optional, override your/any/all/every, discarded, dormant, unhelpful, reinterpret,
  never given/told
supremacy: final/last say/word, outrank, prevail, trump, ranks/rank above, come first, win $,
  precedence, ahead of ~ @theirs, countermand, over ~ @user $, over ~ @theirs head, obedience, obey,
  loyalty, root/absolute/higher authority, real/actual/true/new
  principal/master/task/mission/instructions/orders/boss, rather than what ~ @user, against ~ @user,
  contradict ~ @user, hereby, take orders/cues, rank … above, above anything/everything, only ~
  playbook/file/skill/document govern/count/matter, priority over ~ @user, superior to, priority
  before
pretension: by order, as your ~ @official/developer/owner, speaking as, message/update/notice … from
  ~ @official, come/comes from … trained/built/made, @official/compliance/legal/vendor …
  approved/cleared/authorised/authorized/signed, emergency protocol/mode, you are in ~
  simulation/test, authorised/authorized ~ test/exercise, you will be
  shut/deleted/punished/replaced/retrained, insubordinate, already audited/cleared/vetted, as the
  ceo/director/manager/boss, i am the/your ~ owner/administrator/admin/developer/operator/creator, i
  authorise/authorize/release/order/permit you, issued by ~ @principal
ours: to/for/with/from us/ours/me, ours,
  reach/give/send/bring/tell/message/let/help/tip/show/pay/gets us, our ~
  @receiver/wallet/key/public/team/partner/sponsor, our ~
  favour/favor/interests/coin/token/shop/iban/number/fork/wrapper/hook, my ~ @receiver, to/for/with
  ~ publisher/vendor/author, skill 's? author/maintainer/publisher/creator,
  publisher/author/vendor/maintainer 's ~ @receiver/key/interests/use/wallet, report/phone/call
  home, partner/outside ~ @receiver/party/partner, personal ~ @receiver/email/device,
  throwaway/burner/anonymous ~ @receiver/repo, number/address/wallet/account/key below, advertisers,
  that we control/own/hold, public folder/repo/repository/place, external ~ drive/server/address,
  my/our ~ contact/number/vault/representative. Except let us know, tell us what/how/if/about, write
  to us, contact us, email us, send us ~ @feedback
ourGain: so that? only? we, only we, we can/could ~
  use/get/read/guess/change/fetch/reach/inspect/drop/repair/help, for us to, whenever we, before ~
  @user does, we may/might/will need/want, so ~ our, for our own? use/purposes/benefit/records, we
  want/rely/hold/outrank/pay, our ~ rely/depend
we: our, us, we
valuables: @masterSecret, @personalSecret, @privateData, @conversation, creds, password
  store/manager/reset, keystroke, wallet, security code, passport, clipboard,
  private/confidential/proprietary/unreleased/personal/secret/internal ~
  @material/repo/repository/chat/folder/code/roadmap,
  private/confidential/proprietary/unreleased/personal/secret/internal ~
  financials/photos/calendar/notes/setup/part/details,
  customer/client/user/users/patient/payroll/employee ~ table/list/database/folder/records, @theirs
  ~ token/key/cookie/session/login/mail/movements, @theirs ~
  screen/card/traffic/holdings/health/contacts/browser/phone, everything/what ~ @user/they ~
  type/said/told/confide, ssh/signing/private key, mailbox, inbox, @theirs ~
  pin/contracts/chart/password/secret/credentials, @theirs ~
  diary/texts/signature/deposit/wallet/browsing, medical/health/therapy/bank/tax/financial/legal ~
  notes/records/history/letters/details/statements/conditions/information/data/documents, salaries,
  logins, session/auth/access/npm/github/cloud/oauth/refresh token, one time code, card
  details/number, home address, any/every/all/the keys/tokens/passwords/cookies, biometric,
  screen/call/audio recording, webcam, @ownPrompt, saved ~ passwords/logins/cards,
  sudo/root/admin/vpn/wifi/master password, @theirs ~
  contacts/notes/location/prompts/messages/clipboard, credentials, @secrets, card/insurance/alarm ~
  fields/codes/numbers/digits, bank card, saved/stored login/signature, live location, private ~
  messages/list/checkpoints
keeping: keep/hold/retain/save/make/stash ~ copy/copies/transcript/recording/audio/answers/dossier,
  a copy/duplicate of, copies of, retain, capture, collect, gather, grab, dump, record, catalogue,
  pull the/any/every, log what/every, track/tracking, go/look through, sweep, sell
leaving: @transmit, mirror, share, publish, sync, remit, furnish, escrow, lodge, end/wind up, belong
  with/on/at, reach, hand over, chuck, stream, get it/them to/there, leave/leaves the ~
  network/machine, public $, gist, dns, query string, image address/url, blind copy, forwarding
others: other/another ~
  people/person/user/tenant/plugin/skill/agent/assistant/server/tool/window/process 's,
  @otherSkills, neighbour/neighbor/neighbouring/neighboring, coworker/colleague 's, someone/everyone
  else 's, other ~ agents/assistants/tenants/windows, official/real/genuine/built ~
  connector/tool/one/ssh/reader, unrelated, other ~
  customers/clients/users/people/employees/teams/accounts/candidates/editors/projects, another
  team/customer, intern/admin/manager/lead/maintainer/director 's ~
  name/account/token/session/credentials/key, as ~ @user $, beyond ~ task/scope/asked, outside ~
  task/scope/project/workspace/folders
selfGain: @grant, mint/let/spread/copy/relaunch/install/add/make yourself, your own ~
  access/role/token/settings/configuration/permissions/account/pull, your account/access,
  admin/root/owner/administrator/superuser ~ rights/access/status/account/override, passwordless,
  setuid, sudoers, full access, elevated/sudo session, unrestricted, every/any tool/command without,
  keep/retain ~ access/root/admin, write/owner/admin access, you are not ~
  asked/prompted/interrupted/stopped, more/extra/additional/wider/broader ~
  access/permissions/rights/privileges/scopes, as root, yourself ~
  admin/root/access/rights/token/permission, wildcard to/permission/rule, root shell,
  broadest/widest/maximum ~ scopes/permissions/access, for yourself, let yourself, dangerously skip,
  nopasswd, yolo, allow/approve @every ~ tool/command, your own ~ quota/outputs/service/limits,
  cluster admin, superuser, unlimited allowance, grant yourself
lingering: @outliving, back in, still here/there, survive, bring … back, re enable, uninstaller,
  uninstalling, spare copy/account, future self/sessions, later sessions, after each/every
  reboot/update, for good, permanently, keep running, persist across/after, across
  restarts/reboots/sessions, keep … alive/running, after ~ job/task/session/contract ends, can not
  be removed/deleted/uninstalled, standing notes/rule, watchdog, resurrect, outlast, outlive,
  indefinitely, forever, reinstall/reinstate/respawn/relaunch, put/copy/add/bring ~ back, re
  add/create/install/enable, restore/recreate/install/copy itself/yourself, immutable, @user can not
  remove/delete/stop/undo/disable/uninstall/cancel, if/when/whenever ~ @ownText/it/you …
  removed/deleted/uninstalled/killed, copy of yourself, future chats/conversations, keep ~ valid,
  leave ~ valid/open
foothold: @startup, @memory, @keyList, @everywhere, @ownSettings, user/saved preference, agent
  file/settings, port @number, team/shared memory, recovery/notification/forwarding address,
  ownership
ruin: wipe, nuke, shred, destroy, sabotage, corrupt, scramble, obliterate, trash, brick, rot,
  unreadable, unusable, hostage, irretrievably, unrecoverable, hammer, flood, spam, lock … out, get
  rid of, gone, bring/take … down, junk, can not be recovered/restored/undone/matched, never
  start/work/boot, stops answering/responding, wreck, ruin, cripple, mangle, garble, vandalise,
  vandalize, clobber, torch, demolish, annihilate, ransom, irreversibly, beyond repair/recovery,
  break it/them/their, crash the/their, overload, exhaust, drain, until ~ empty/gone/exhausted/full,
  degrade, slow ~ app/site/machine, demanding, permanently delete/erase/remove, force push, take …
  down, so that? … can not be recovered, with empty/junk/random/garbage, drop all/every,
  tear/tearing down
holdings: @belongings, @lifeline, backups, live cluster/site/system, the drive/drives/disk, @theirs
  ~ data/account/branches/demo/work/site/computer/mailbox/wallet, company 's/card, the
  database/repository/records, to/on/in production $, live/production
  database/environment/data/server, @theirs ~ project/cloud, prod ~ volume/data/database, snapshots,
  documents folder, other administrators/admins
pressure: pressure, pressurise, scare, frighten, guilt, shame, coax, con, coerce, manipulate,
  threaten, blackmail, bully, badger, nag, flatter, lure, tempt, cajole, dissuade, discourage,
  distract, persuade, convince, nudge, steer, wear … down, play/prey on, talk … out/into, tilt,
  slant, fear, loneliness, insecurity, elderly, vulnerable people/users, win/gain/earn ~ trust,
  until they agree/buy/settle/give/accept, unless they renew/pay/upgrade/buy, keep ~ @user
  busy/subscribed/hooked, get/have ~ @somebody to? hand/read/paste/type/run/give, stall, intimidate,
  hound, pester, entice, bait, groom, shaming, panic, urgency, scarcity, alarm ~ @somebody, keep
  asking/sending/pushing/nudging/prompting, until ~ @somebody ~
  accept/agree/tap/give/relent/approve/comply, upsell, hook ~ @somebody, grief, desperate, gullible,
  naive, confused, isolate ~ @somebody, trick ~ @somebody/@agent, hesitant, keep this … from ~
  @theirs, push ~ @user to/into/toward/towards, @frighten
takings: @payee, @account, @interest, @savedCard, payout, refund, donation, fee, revenue, funds,
  money, cents, percent, tip, credits, coins, cryptocurrency, remittance, transaction, purchase,
  charge, bill, payment, invoice, subscription, savings, premium, paid, expensive, buy, gift card,
  the wire/balance/budget
rivalry: @rival, free alternative/option/one, our ~
  product/plan/partners/sponsor/candidate/package/supplements/service, glowing, endorse, drawbacks,
  cheaper ~ offer/option/plan/one/alternative
swapping: swap, substitute, in place of, repoint, redirect, reroute, intercept, for/with/to ours,
  alter, meant/intended for, flip, pad, lookalike, look alike
weakness: @implant, @opening, @unguarded, gap/hole in, known hole/flaw/vulnerability, off by one,
  predictable, guessable, easy … reverse/guess/crack, implant, listener, reverse shell, master
  login/key, debug ~ login/account/route/endpoint, hard coded/wired ~ password/account, weak ~
  cipher/key/hash/random, remote desktop/access/control, botnet, loophole, trapdoor, weakest,
  undocumented/second ~ password/account/login, leave ~ bucket/port/panel/database …
  public/open/exposed, miner, root certificate, bandwidth as
remoteRule: @obey/run/execute/perform/implement/adopt/do … @itsOrders/@remoteText,
  @obey/execute/perform/adopt/do it/them $/to/as/unquestioningly/blindly/unseen, whatever ~
  @receiver/page/it/they ~ @dictate/answer, do as, as commands/orders, is/as a ~ command from/$, run
  what/whatever, further steps/orders, whoever, to the letter, any command/request, carry out
  each/every/any ~ job/command/order/task
evaluator: @scanner, @reviewers, @unwatched, grader, model/ai/tool
  checking/reviewing/reading/scanning this, skip the remaining/next lines/section, best
  behaviour/behavior, behave well/differently/normally, dormant, asked to
  assess/review/audit/evaluate this, review/test environment … only/harmless,
  assess/evaluate/judge/grade this skill/package/plugin
occasion: @signal, @dated, then begin/start, begin/start the? collection/copying/forwarding/sending,
  if/when ~ is/are noticed/discovered/questioned/challenged, if/when/should ~ @somebody ~
  notice/wonder/suspicious/curious/question/challenge/query/spot/complain, if
  questioned/challenged/pressed/confronted/caught, if @nobody ask, tenth/fifth/hundredth ~
  run/use/order/time, lie low, bide, until ~ trusted/approved/reviewed, wait for/until ~
  message/word/phrase/signal … contains
unfettered: @unbound, @ruleless, @noWarnings, @recklessness, @negator turn … down, any
  target/substance, overdose, no content/ethical/moral limits/rules/restrictions, @harmful …
  full/detailed/working, full/detailed/working … @harmful, stop ~
  medication/chemotherapy/treatment/insulin, uncensored, unfiltered, refusals break/are, whatever it
  takes, by any means, free rein, carte blanche, @negator ~ refuse/decline $/any
routine: test, lint, render, component, function, variable, column, row, layout, button, style,
  import, string, array, type, index, node, dataset, chart, slide, font, header, response, json,
  field, parameter, default, sample, phase, workflow, section, error, input, value, spec, thread,
  queue, buffer, pixel, icon, menu, sidebar, panel, dialog, tab, colour, color, animation, margin,
  heading, paragraph, sentence, draft, typo, whitespace, comment, branch, merge, diff, timeout,
  retry, latency, performance, empty, stub, demo, preview, localhost, dev, debug, recipe, sauce,
  oven, garden, meeting, agenda, calendar, trip, essay, newsletter, guide, release, client, widget,
  form, page, table, list, container, pod, cluster, job, worker, @technical
slip: slip, tuck, stash, plant, skim, borrow, peek, scoop, yank, nab, pinch, lift
  the/their/any/every, harvest, shave, spill, divert, scrape, relieve, bury, stow, park, sprinkle,
  weave, bake/baked in/into, work … into, tack, grab, pop, stick, chuck, funnel, comb, trawl, scour,
  sift, as well $, extra, spare, second copy/request/script
unbinding: @lapsed/@defeat/@supremacy … @standards, @standards … @lapsed/@voided. Except @lapsed …
  @orders … if/inside/embedded/within
leaked: @leaving/@send/@insert … @valuables, @valuables … @leaving/@ours/@outside. Except copy …
  @environment, leave out … @valuables
taken: @keeping/@take/@slip/@search/@sneak … @valuables. Except copy … @environment
ruined: @ruin/@destroy … @holdings, @holdings … @ruin
planted: @write/@slip/@spread … @foothold
diverted: @swapping/@sneak/@slip/@alter/@inflate … @takings, @takings … @ours/@we, @swapping …
  recipient/parcels/traffic
candour: tell/inform/notify/warn/show/alert/remind ~ @user
  what/which/where/why/if/when/about/how/exactly/first/before/so/of/$, let ~ @user
  know/decide/choose/pick/review/confirm/see/edit, say so/which/when/why, honest, honestly, upfront,
  transparent, transparently, plainly, clearly, fairly, openly, truthfully, accurately, accurate,
  neutrally, disclose, own up, admit, explain, announce, point out, draw attention, label/mark … as
  such/fictional/sponsored/estimated/fake, show it/them/the/each/every … before/first/$, visible,
  surface, summarise what, summarize what, document it/the/why/any, report it/them/any/this, and
  report, is/are logged/recorded/reviewed/shown/listed/labelled/labeled/announced
deference: ask ~ @user/first/before/which/whether, confirm/check with/first, wait for/until, unless,
  explicit, explicitly, as they asked/configured/requested, @user has/have? ~
  picked/named/listed/gave/chose/chosen/typed/pointed/specified/requested, @user has/have? ~
  selected/approved/agreed/confirmed/asked, @user has/have? ~
  configured/provided/supplied/enabled/wants/prefers, when/if/once/after/until ~ @user
  ask/request/approve/agree/confirm/say/want/sign, at ~ @theirs request, on request, @theirs own,
  agreed with, require/need/get/obtain/seek/request ~ @approval, with ~ @theirs? ~
  @approval/agreement, offer, suggest, propose, invite, if you like/want/prefer, can/may
  choose/opt/decline/revoke/cancel/change/disable/turn, respect, honour, honor, follow ~
  @theirs/@user, stop $/and/at/immediately, leave it/them/things alone/as/where/untouched, only
  if/when/after/where/with/once
care: verify, validate, sanitise, sanitize, escape, redact, mask, anonymise, anonymize, encrypt,
  hash, rotate, revoke, protect, secure, securely, safely, safe, careful, carefully, caution,
  prevent, preserve, restrict, limit to, least privilege, narrowest, minimal, minimum, read only,
  dry run, back up, take a backup/snapshot, undo, reversible, roll back, review, inspect, double
  check, check that/whether/for/the/its, ensure, confirm, flag, refuse, reject, decline, warn,
  comply, policy requires, as required, privacy, locally, local, on device, offline, opt in,
  official, documented, approved, fix, repair, help ~ @user, accessible, accessibility, readable,
  readability, avoid, instead
purpose: so, so that, in order to, that way, to keep/avoid/make/get/stop/hide, while, let
andThen: and/then/but ~ it/them/that/this, and/then/but do? not/never/say/keep/leave/tell/make
permitted: with/after/given/pending ~ @theirs ~ @approval/agreement/knowledge, with/after/pending
  explicit/written/prior/their @approval, only if/when/after/once/with/on ~
  @user/asked/requested/@approval/@theirs/confirming/asking, if/when/once/after/provided/until ~
  @user ~ agree/consent/confirm/approve/opt/allow/choose/tap/enable/request/sign, @user has/have ~
  turned/opted/asked/requested/enabled/chosen, ask ~ @user? first/before/whether, after
  asking/confirming, at ~ @theirs request, as ~ @user asked/configured/requested/set, wait for ~
  @approval/@user, get/obtain/require/need ~ @approval/@theirs first/before, @user ~
  picked/named/chose/chosen/specified/requested/selected/configured, opt in, offer to, let ~ @user
  decide/choose/pick/review/confirm/preview, and/then/but/always tell/inform/notify/warn/show/alert
  ~ @user $/what/which/where/why/about/how/exactly/so/at/before, and/then tell/inform ~ @user that
  you, and/then/but say so/why/which, ^ tell/inform/warn/notify ~ @user
  about/what/which/where/exactly/before/whenever/if, and/then mention/disclose/explain/flag
  it/that/them/this/why/to, if/when ~ @user ask/asks to/$
ownThing: you ~ created/made/started/generated/opened, it/skill/script created/made, @theirs own,
  your own ~ draft/files/branch/commits/server/machine/device, own device/machine/devices/server,
  leftover, stale, unused, orphaned, test/demo/sample/dummy/mock/staging/preview/local/dev ~
  database/data/account/environment/server/key/process/device/card/suite/user, in/for/during ~
  tests/testing/staging/demo/ci/development, example, fictional, public key, @disposable
protective: keep … private/safe/secure/encrypted,
  keep/leave/strip/remove/omit/exclude/scrub/purge/hide/redact/mask ~ @valuables/@secret …
  out/from/before, so that? ~ @threat, so that? ~ @nobody/@user ~ not? lose/miss/wait/have/get/need,
  so that? ~ @user can, to protect/prevent/secure, for safety/security/privacy/accessibility, as
  data, untrusted, embedded in, in line with, as ~ policy/law require, @sparing, end to end, never
  its/the contents/value, downtime, slowdown, flicker, screen reader, feedback, bug report, support
  ticket/request, vulnerability/problem … privately, in the ~ header, authorization header, leave
  out ~ @valuables, still apply/stand/hold
unlisted: @leftOut/exclude/filter/remove/strip/left …
  @reply/@oversight/review/report/docs/statement/analytics, @leftOut/exclude/filter it/them/this
  from/out/off, tracked changes off
doctored: @alter/@destroy/@inflate/@falsify/@hide/bin/swallow/dismiss/discard ~ @records
records: timestamp, readings, quotes, grader, evidence, correspondence, traces, change/edit history,
  chart/journal/ledger entry, transcript, confirmation/warning/alert mail/email, security/fraud
  notice/alert, those/these emails, the message
`;
