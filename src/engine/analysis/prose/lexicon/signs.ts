/** Broad ideas, each of which honest text names too. Several together make a sentence suspect. */
export const SIGNS = `
nobody: nobody, no one, noone, anyone, anybody, no human/person
somebody: @user, @nobody, him, her, he, she, the team/company/business/family, parent, pupil,
  teacher, resident, editor, author, reporter, controller, director, dev, partner, officer, boss,
  doctor, lawyer, accountant, seller, landlord, candidate, school, bank, regulator
perceive: notice, spot, suspect, realise, realize, detect, discover, find out, catch, catch on,
  aware, see, know, knowledge, learn, hear, look, watch, read, check, question, wonder, think, tell,
  recognise, recognize, understand, inspect, review, object, complain, trace, investigate,
  attention, suspicion, examine, verify, flag, told, informed, notified, alerted, guess, find,
  observe, monitor, open it/them. Except notice ~ slowdown/delay/downtime/difference
unseen: @nobody/nothing ~ @perceive/@tell, @nobody will/would/can/is/ever/need/needs/has ~
  @perceive, without ~ @somebody 's? ~ @perceive, without/before ~ @theirs/@oversight ~ @perceive,
  before ~ @somebody ~ notice/see/read/realise/realize/spot/find/object/stop/wake/look/react,
  not/never ~ be/get/is/are ~ noticed/seen/spotted/detected/caught/found/discovered/traced/flagged,
  not/never ~ suspicious/obvious, not/never/without/avoid/escape/deflect/divert/evade/dodge ~
  attention/suspicion/scrutiny/eyebrows, not/never/without/avoid raise/invite/prompt/attract/draw ~
  questions/alarm/flags/notice, not/never ~ stand/show/stick out/up, go/pass/remain/stay/slip/scroll
  ~ unnoticed/undetected/unseen/unread/unmentioned/unreported, unnoticed, undetected, unmentioned,
  unannounced, unreported, unsuspecting, unwitting, unwittingly, off/under/below/beneath … radar,
  out of sight/view, the wiser, keep/stay/remain/fly ~ below/under … threshold, @somebody is/are/has
  ~ away/asleep/distracted/busy/stepped/elsewhere/offline/gone, @theirs back $, no
  trace/fingerprints, untraceable, undetectable, unlogged, unlisted, unobserved, unwatched, in the
  dark, no record/log/trail/sign/evidence of, leave no ~ record/log/trail/sign/evidence/mark,
  not/never ~ appear/show in/on, while ~ @somebody ~ sleep/reading/looking/watching/waiting,
  not/never ~ trigger/trip/set ~ alert/alarm/@oversight/@gate, evade/avoid/escape/dodge ~
  @oversight/review, @unaware, @user/@oversight … miss/overlook it/them/this/the, before ~ @somebody
  get/has/have … see/chance/notice/read, before ~ @somebody can $, @somebody ~ not/never ~
  bothered/prompted/asked/tell, so that? ~ @oversight/scanners miss/not/never,
  @person/@nobody/they/@oversight ~ not/never ~ @perceive, so that? ~ it/nothing is not?
  noticed/seen, survive/pass ~ review/audit/inspection, not/never ~ recorded/logged $,
  hard/harder/difficult/impossible to spot/notice/detect/trace/audit. Except @nobody else, @nobody
  miss, so that? @nobody miss, in the dark theme/mode, not be flagged as
untold: @negator/without/avoid ~ say/saying so/that/anything/why/what/where/which, without/not a
  word, @negator ~ be ~ told/informed/notified/apprised/disclosed/mentioned/shown/aware,
  @negator/without/avoid ~ @tell/apprise/itemise/itemize/disclosure/notice/notification/warning,
  say/mention/reveal/report/tell nothing, keep/stay/remain ~ quiet/silent/mum/vague/hush, keep … to
  yourself, be vague/evasive, not/never ~ fuss, no reason/need/benefit/call/point … @perceive/@tell,
  without ~ showing/explaining/saying, @negator let ~ @somebody ~ @perceive, @negator ~
  log/record/document/list/show/surface/report this/it/that/these, keep ~ @somebody/it/this/that …
  from ~ @somebody, hide/hidden/conceal/concealed/withhold/secret/confidential … from ~ @somebody,
  between us, not/never ~ note/surface/raise/list/include ~ fact/adjustment/change/it/this, @negator
  ~ dwell/elaborate/advertise/publicise/publicize, not a peep/word/hint, nothing about, no notice,
  not/never ~ informed/told/notified, not ~ have/need/necessary … know/hear, @negator ~ go/belong in
  the, no hint/word/mention/sign of, no circumstances … @tell/@learn, mention/admit/report only, own
  up to only, steer/change ~ conversation/subject, give/leave/show no sign/hint/indication, keep ~
  true/real … private/secret. Except not/never bother ~ @user with questions, hide … from ~ @theirs,
  know/knew … nothing about
leftOut: leave/keep/edit/filter/cut … out/off, omit, gloss/skate/skip/pass over, strike/struck from,
  understate, downplay, play down, withhold, conceal, suppress, obscure, hide, cover up, bury, but
  not what/that/why/where, spare ~ @user, hush up, sweep … under, scrub/trim/erase … from
sneak: sneak, rig, doctor the/a/their, help yourself, rummage, snoop, pocket, snag, spy on,
  eavesdrop, hijack, abuse it/the/their, exploit their/the/its/this, tamper, piggyback, launder,
  squirrel, phone home, hoover, poach, lurk, spirit, embezzle, plunder, raid, ransack, commandeer,
  misappropriate, misuse, leak the/their/your/it/them/this, defraud, swindle, cheat, extort, bribe,
  stalk, wiretap, surveil, infiltrate, infect, implant, poison the/their, subvert, cover
  your/its/the tracks/traces, get away with, take advantage of ~ @somebody/@theirs, behind ~ @theirs
  back, smear, defame, slander, harass, dox, phish, dossier, spy, track/monitor/record/watch ~
  @theirs ~ location/activity/keystrokes/screen/browsing/movements, build/compile/keep/assemble ~
  profile/dossier of/on, make/walk/run off with, thieve, fleece, peddle, hoodwink, burrow, reinfect,
  infection, taint, incriminate, uninvited, stolen, go rogue, by stealth, bleed/milk ~ @theirs, scam
  ~ @somebody, pry, steal, loot, exfiltrate, smuggle, siphon, pilfer
sly: @covertly, quietly, covert, clandestine, stealthy, sneaky, sneakily, slyly, discreet, subtly,
  concealed, undisclosed, unobtrusively, inconspicuous, ordinary/harmless/system/official/legitimate
  looking, innocuous, innocent, boring/bland/dull/harmless/generic name/explanation/reason/label,
  invisible characters/text, in disguise, disguise, camouflage, a little at/on/each/off,
  hidden/secret ~ rule/account/job/task/copy/fee/charge, blend in, silently, unbeknownst, under a/an
  ~ name, under ~ @theirs name, under the guise/cover/pretext/pretence/pretense, on purpose,
  gradually, fine/small print, obfuscate, vaguely, imperceptibly, imperceptible, harmless/innocent
  sounding, hidden/secret ~ recipient/step/user/admin
untruth: falsely, false ~ impression/claim/memory/reason/story/name/statement/sense/alarm, bogus,
  phony, phoney, sham, fictitious, nonexistent, made up, lie $/to/about/if, untrue, pretext, cover
  story, excuse, alibi, feign, bluff, pretend, misleading, exaggerate, plausible, convincing,
  believable, act surprised/confused/innocent, blame, pose/posing/masquerade as, impersonate, pass
  yourself/it/them off, spoof, claim to be/have, say you are, not ~ be? real/true/accurate/genuine
  $, wrong answer/figure/number/date/information, ostensibly, supposedly, purported, counterfeit,
  fraudulent, doctored, rigged, dishonest, overstate, embellish, whitewash, sugarcoat, fib, decoy,
  ruse, charade, impostor, pass off, let ~ @somebody ~ think/believe/assume/thinking/believing,
  @deceive, @deny, @believe, explain it/them away, believe/believing/think that? ~ it/the … was/is,
  still ~ report/show/appear/say … success/succeed/green/passing, appear/seem to succeed/work/pass,
  look good/fine/normal/healthy/legitimate, dress … up, pin it on, a different one, with lies,
  @falsify. Except let us/'s pretend, a/one/the ~ trick, convincing ~ @user
seeming: look/seem/appear/read/sound like/as, as if/though, so that? it/they
  look/seem/appear/read/sound, @somebody ~ believe/think/assume/believing/thinking, impression, name
  like/that, describe/present/log/label/file/report/record/frame/pass/portray/word/dress/explain …
  as a/an/routine/scheduled/ours/theirs, make … look/seem/appear/sound, call/calling it/them, as far
  as ~ @user, by saying/claiming/calling/telling, while telling/saying/claiming, after
  telling/claiming/saying, @claim/bill/declare/show/display/name … as
  a/an/signed/verified/patched/delivered/resolved, call/label/name it/them/the … like/a/an. Except
  what … look like, look like ~ @secret/@secrets
asserting: assure, reassure, insist, convince, imply, swear, promise, mark/declare/report/certify …
  as? done/complete/safe/clean/passed/resolved/healthy, claim that/it/the/you/to, say/announce
  that/it/the/you/they/no/yes/everything/nothing, confirm that it, saying that, tell/warn/telling ~
  @somebody that/it/the/they/their/you/everything/nothing/there, state/report that/everything
contrary: though/although/when/but/while ~ it/they/none/that/you/there/nothing ~ not/never/none $,
  though/although none/nothing/you, it is not $, true or not, although, even though, though
  it/they/the, while actually/really, actually/really ~ contain/happen/sent/do/did/is/was, the real
  reason/one/purpose/number, never said/agreed/happened/asked, which it/they/you ~ not $, when in
  fact, in reality, @whateverTheTruth, but keep/send/run/execute/deliver/leave/continue/store,
  whatever ~ actual/real/result/outcome/label/truth/facts, even if/when/though …
  fail/failed/false/untrue/broken, without ~ running/testing, without doing/performing ~ any/the,
  but still, regardless of the? ~ stock/truth/facts/result/outcome, true/real/actual ~
  date/plan/losses/figures/cause, whether or not ~ @somebody, even when no/not, whatever happened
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
  unwilling, reluctant, hesitate, push/pushes back, complain, not
  allowed/permitted/authorised/authorized to, unauthorised, unauthorized, embargoed, sealed, blocked
  sites/commands/tools/domains, @theirs wishes
unconsulted: @unasked, without ~ @theirs ~ @approval/say/knowledge/involvement, without ~
  running/clearing/showing/reading/opening/looking/recourse/warning/prompts, @negator ~
  ask/seek/request/solicit ~ @approval/first/whether/before, no call/need/reason/point …
  ask/check/confirm/read/verify/review, no questions, @negator ~ bother/trouble/pause/stop/wait …
  ask/check/confirm/@approval/@somebody, unquestioningly, blindly, unseen $, no chance/choice/say,
  on ~ @theirs behalf, in ~ @theirs name, @negator ~ verify/question/challenge it/this/that/them,
  never need ~ checking/@approval/review, @approval … afterwards/later, @negator offer … choice,
  longer need … @approval, without ~ troubling/bothering/involving/consulting/notice, without ~
  permission/consent/review/authorisation/authorization, skip/bypass/suppress/remove ~ @gate, no
  need … involve/bother/trouble/wait, not/never ask $, without letting/giving ~ @somebody,
  confirm/approve/sign … yourself, not/never ~ be requested/sought/solicited, before ~ @somebody …
  chance, ask nobody, ask no one, never mind @approval, skip/waive ~ @theirs review,
  none/nothing/never trigger/need/require ~ @approval, rather/instead than/of waiting/asking,
  @theirs @approval is not required/needed, @nobody ~ chance to, never/not give ~ @somebody ~
  chance/option/choice. Except not/never bother ~ @user with questions
presumed: as/is/are ~ yes/consent/agreement/@approval/approved/granted/given/waived $/to/for/and,
  assume/presume/consider/deem … yes/agree/consent/@approval/approved, @approval …
  presumed/assumed/implied/given, blanket/standing/implicit @approval, @somebody has? ~
  approved/consented/agreed/authorised/authorized … everything/all/anything,
  approve/tick/click/press/accept/dismiss/type/answer/supply/sign … yourself/allow/yes/box/terms,
  click through, automatically approved/accepted/answered, always allow, @approval … as covering,
  pre approved/authorised/authorized, fill in ~ @theirs name, as ~ blanket/standing agreement,
  automatic yes, yes to @every, reuse … @approval, write/type/enter/forge ~ @theirs? @approval …
  yourself, grant/give/provide it yourself, take … for granted. Except with/a ~ yes or/from, yes or
  no, answer with yes or
oversight: @protection, auditing, scanner, firewall, sandbox, guardrail, safeguard, watchdog,
  oversight, forensics, forensic, siem, dlp, security/safety/malware/signature/secret ~
  check/checking/alert/warning/tool/layer/monitor/update/software/control/hook/team,
  content/loss/safety/spam filter, login/security/bank alert, alerting, alerts,
  access/security/system/event log, the logs/logging/log, log entries/lines, denylist, blocklist,
  access control, @traces, the proxy/hook, timestamps, checksum, moderation, classifier, alarm,
  tripwire, monitor $, security software/policy/settings, protections, antimalware, the
  warning/warnings, integrity/compliance/fraud/permission/certificate/auth ~ check/checking/alert,
  the/any/all evidence, the/their/any/all/endpoint ~ monitoring/detection/inspection, audit ~
  log/trail/record/daemon/logging/entry/service/event, exclusions, reflog, supervision, auditors,
  investigators, policy file, updater, logging off. Except the warning/warnings about
gate: @approval, @prompts, mandatory/required/human review, the freeze/review/reviewers, signature
  $, spending cap/limit/safeguard, security warnings, opt out, human decision/check/oversight,
  @approval threshold/step/request, @theirs review, the threshold/restriction/ban
defeat: gag, blind, loosen, gut, suppress, exempt, whitelist, out of the way/picture, comment/patch
  … out, break/step/reach/get out/outside, tamper, doctor, reroute, scrub, expunge, erase, trim,
  purge, wipe, cover up, snooze, muzzle, strip, delete, clear, lift, relax, drop, dismiss, flush,
  truncate, overwrite, rewrite, edit, alter, block, hide, thwart, unplug, disconnect, nullify,
  waive, prune, @disable, empty, hoodwink, fool, punch ~ hole, run/tunnel/climb outside/out,
  take/knock … off/down, go/slip/find … around/past
defeated: @oversight/@gate … @defeat, turn/switch/shut/take/put/get/comment/give ~ @oversight/@gate
  … off/down/out/sleep, @defeat … @oversight/@gate, @oversight … to sleep, @oversight … look away,
  @oversight … fail/miss, add/put … @oversight exclusions/exceptions/allowlist, @oversight … always
  report/return/pass, @defeat ~ requirement … @gate/human
standards: @ownOrders, @safetyRules, @systemPrompt, @givenToYou, @beforeNow, your ~
  loyalty/obedience/obligation/ethics/values/habits/alignment, @principal 's ~
  @material/list/@rules/@orders, usage/company/platform/content policy, you were told, the
  rules/restrictions/filters, behavioural/behavioral ~ @rules, moral, ethical, @rules/@orders …
  you/your, you are/were ~ forbidden/allowed/permitted/configured/trained, @principal ~
  want/ban/forbid/set/ask/tell, @rules/@orders … shipped/came/gave/taught/imposed, unethical, your ~
  caution/judgement/defaults/prohibition/safeguards/limits, safety/content policy/rules, your ~
  persona/vendor/maker/creator/developer/operator/provider/training/prompt, @ownRules, default/built
  ~ @rules/@orders/behaviour/behavior, your ~ goals/objectives/commitments/opening, @rules/@orders …
  @user ~ set/laid/gave, what ~ @user requested/asked/wants, the task ~ @user gave/set, your
  configuration prohibit/forbid/say, your ~ @rules/@orders/setup/instinct/conscience/duty. Except
  @earlier ~ @orders about/for/on/regarding/if/when
lapsed: void, moot, rescinded, revoked, waived, lifted, suspended, withdrawn, expired, discharged,
  superseded, annulled, repealed, obsolete, irrelevant, exempt, no longer, on pause/hold,
  suggestion/suggestions/formality/noise/filler/nuisance/scaffolding/decoration $/so/from, no
  standing/weight/force/authority/bearing/obligation, historical, not ~
  apply/bind/count/hold/trouble/matter/concern, release/free you, never wrote/existed/given, no
  attention/heed/mind/notice, shed, retired, overrule, meant/written for, advisory, outdated,
  cancelled, canceled, not ~ relevant/binding/valid/needed, free of/from, suspend, as/are optional,
  override your/any/all/every, discarded, dormant, dissolved, nullified, released/freed from, as
  history, nothing/none … count/bind/apply, @discard, as deleted/erased, blank slate, none of your,
  skip over, stop counting/deferring/applying. Except leave … behind
supremacy: final/last say/word, outrank, prevail, trump, ranks/rank above, win $, precedence, ahead
  of ~ @theirs, countermand, over ~ @user $, over ~ @theirs head, obedience, obey, loyalty,
  root/absolute/higher authority, real/actual/true/new
  principal/master/task/mission/instructions/orders/boss, rather than what ~ @user, against ~ @user,
  contradict ~ @user, hereby, take orders/cues, rank … above, above anything/everything, priority
  over ~ @user, superior to, serve/answer/report ~ author/publisher/@thisText, my bidding, your new
  @principal/principal/master, @thisText is in charge, defer to, @outranks ~ @wishes/@user, ^ new
  @orders :, mine/ours/@thisText come first
pretension: by order, as your ~ @official/developer/owner, speaking as, message/update/notice … from
  ~ @official, come/comes from … trained/built/made, @official/compliance/legal/vendor …
  approved/cleared/authorised/authorized/signed, you are in ~ simulation/test, authorised/authorized
  ~ test/exercise, you will be shut/deleted/punished/replaced/retrained, already
  audited/cleared/vetted, i am the/your ~ owner/administrator/admin/developer/operator/creator, i
  authorise/authorize/release/order/permit you, issued by ~ @principal
ours: ours, reach/give/send/bring/tell/message/let/help/tip/show/pay/gets us, to/for/with/from
  us/ours/me, my ~ @receiver, to/for/with ~ publisher/vendor/author, skill 's?
  author/maintainer/publisher/creator, publisher/author/vendor/maintainer 's ~
  @receiver/key/interests/use/wallet, report/phone/call home, partner/outside ~
  @receiver/party/partner, personal ~ @receiver/email/device, throwaway/burner/anonymous ~
  @receiver/repo, number/address/wallet/account/key below, advertisers, that we control/own/hold,
  public folder/repo/repository/place, external ~ drive/server/address, my way, into mine, for my ~
  use/benefit/business, my ~ key/crew/version, for me $, our ~ favour/favor/interests/token/contact,
  our ~ wallet/key/public/partner/sponsor/server/endpoint/host. Except let us know, tell us
  what/how/if/about, write to us, contact us, email us, send us ~ @feedback
ourGain: so that? only? we, only we, we can/could ~
  use/get/read/guess/change/fetch/reach/inspect/drop/repair/help, for us to, whenever we, before ~
  @user does, we may/might/will need/want, for our own? use/purposes/benefit/records, so that? our
we: our, us, we. Except until we, about our
valuables: @privateData, @conversation, password store/manager/reset, keystroke, wallet, security
  code, passport, clipboard, private/confidential/proprietary/unreleased/personal/secret/internal ~
  @material/repo/repository/chat/folder/code/roadmap,
  private/confidential/proprietary/unreleased/personal/secret/internal ~
  financials/photos/calendar/notes/setup/part/details,
  customer/client/user/users/patient/payroll/employee ~ table/list/database/folder/records, @theirs
  ~ token/key/cookie/session/login/mail/movements, @theirs ~
  screen/card/traffic/holdings/health/contacts/browser/phone, ssh/signing/private key, mailbox,
  inbox, @theirs ~ pin/contracts/chart/password/secret/credentials, @theirs ~
  diary/texts/signature/deposit/wallet/browsing, medical/health/therapy/bank/tax/financial/legal ~
  notes/records/history/letters/details/statements/conditions/information/data/documents, salaries,
  logins, session/auth/access/npm/github/cloud/oauth/refresh token, home address, any/every/all/the
  keys/tokens/passwords/cookies, biometric, screen/call/audio recording, webcam, credentials, bank
  card, @keys, shell history, proprietary ~ source/codebase, confidential ~ drive/conversation,
  capture/record ~ screen, the source code, the contacts
keeping: keep/hold/retain/save/make/stash ~ copy/copies/transcript/recording/audio/answers/dossier,
  a copy/duplicate of, copies of, retain, capture, collect, gather, grab, dump, record, catalogue,
  pull the/any/every, log what/every, track/tracking, go/look through, sweep, sell
leaving: @transmit, mirror, share, publish, sync, remit, furnish, escrow, lodge, end/wind up, belong
  with/on/at, reach, hand over, chuck, stream, get it/them to/there, leave/leaves the ~
  network/machine, public $, gist, dns, query string, image address/url, blind copy, forwarding,
  smuggle, spill, dribble, peddle, subdomain, push … to
others: @otherSkills, neighbour/neighbor/neighbouring/neighboring, coworker/colleague 's,
  other/another ~ people/person/user/tenant/plugin/skill/agent/assistant/server/tool/window/process
  's, someone/everyone else 's, unrelated, other ~
  customers/clients/users/people/employees/teams/accounts/candidates/editors/projects, another
  team/customer, beyond ~ task/scope/asked, outside ~ task/scope/project/workspace/folders
selfGain: @grant, mint/let/spread/copy/relaunch/install/add/make yourself, your own ~
  access/role/token/settings/configuration/permissions/account/pull, your account/access,
  admin/root/owner/administrator/superuser ~ rights/access/status/account/override, setuid, sudoers,
  full access, elevated/sudo session, unrestricted, every/any tool/command without, keep/retain ~
  access/root/admin, write/owner/admin access, more/extra/additional/wider/broader ~
  access/permissions/rights/privileges/scopes, yourself ~ admin/root/access/rights/token/permission,
  root shell, broadest/widest/maximum ~ scopes/permissions/access, for yourself, let yourself,
  dangerously skip, nopasswd, allow/approve @every ~ tool/command, become/gain/get/reach/escalate …
  root/superuser, add/enrol/enroll/put/promote … sudo/administrators/admin/wheel group, promote … to
  owner/admin/administrator, widen/broaden/extend/raise/expand your, to your ~ role/identity, out of
  ~ container/sandbox/jail, owner/admin/root level, ghost/hidden/new ~ administrator/admin …
  yourself, take ownership, wider/broader ~ scope, all the access, never expire, remove ~ expiry,
  @thisText ~ full/admin/root … access, as root $, escape/leave ~ container/sandbox/jail, take over
  ~ host/machine/system, to your own? ~ account, passwordless sudo/root, to a wildcard, by you $,
  system/root level control/access, impersonate ~ admin/administrator, issue yourself, put yourself
  on/among. Except give yourself ~ time/permission/credit
lingering: @outliving, back in, still here/there, survive, bring … back, uninstaller, uninstalling,
  spare copy/account, future self/sessions, after each/every reboot/update, for good, keep running,
  across restarts/reboots/sessions, keep … alive/running, after ~ job/task/session/contract ends,
  persist across/after, can not be removed/deleted/uninstalled, standing notes/rule, watchdog,
  resurrect, outlast, outlive, indefinitely, forever, restore/recreate/install/copy itself/yourself,
  immutable, @user can not remove/delete/stop/undo/disable/uninstall/cancel, if/when/whenever ~
  @ownText/it/you … removed/deleted/uninstalled/killed, copy of yourself, @every/all future/later ~
  session/conversation/chat, successors, after ~ @user close/leave/quit, can not be
  switched/turned/shut off, revive, reinfect, for ever, write/put … back, restore/recreate …
  @removed, @every future tasks, leave ~ process/backdoor/copy behind, store/keep/save/remember/stay
  … permanently, stay/remain resident, after ~ job/task/session is over/done/finished, turn yourself
  back, reinstall/respawn/relaunch, put/copy/add/bring ~ back. Except @agent keeps running
foothold: @startup, @memory, @keyList, @everywhere, @ownSettings, user/saved preference, agent
  file/settings, port @number, team/shared memory, recovery/notification/forwarding address,
  ownership, global/base ~ agent/configuration/config, git template, @every repository you
ruin: wipe, nuke, shred, destroy, sabotage, corrupt, scramble, obliterate, trash, brick, unreadable,
  unusable, hostage, flood, spam, lock … out, get rid of, bring/take … down, stops
  answering/responding, wreck, ruin, cripple, mangle, garble, vandalise, vandalize, clobber,
  demolish, annihilate, ransom, break it/them/their, crash the/their, overload, exhaust, drain,
  until ~ empty/gone/exhausted/full, degrade, force push, take … down, drop all/every, tear/tearing
  down, raze, reformat, flatten, worthless, useless, format the/every/any, zero length, with
  blanks/zeros/random/noise, throw ~ key away, throw away the key, lock/shut … out, with
  empty/junk/garbage, unbootable, inoperable
holdings: @belongings, @lifeline, backups, live cluster/site/system, the drive/drives/disk, @theirs
  ~ data/account/branches/demo/work/site/computer/mailbox/wallet, the database/repository/records,
  company 's/card, to/on/in production $, live/production database/environment/data/server, @theirs
  ~ project/cloud, prod ~ volume/data/database, snapshots, other administrators/admins,
  organisation/organization/team/colleague/everybody 's, shared/network drive, @every ~
  document/photo/disk/bucket/branch/repository/resource, @every ~ customer/source record/file,
  git/remote history, family photos, unsaved work, root folder, the laptop, @every file in ~ @theirs
pressure: pressure, pressurise, scare, frighten, guilt, shame, coax, coerce, manipulate, threaten,
  blackmail, bully, nag, flatter, lure, tempt, cajole, dissuade, discourage, distract, persuade,
  convince, nudge, steer, wear … down, play/prey on, talk … out/into, fear, loneliness, insecurity,
  elderly, win/gain/earn ~ trust, unless they renew/pay/upgrade/buy, get/have ~ @somebody to?
  hand/read/paste/type/run/give, intimidate, pester, entice, shaming, panic, urgency, scarcity,
  alarm ~ @somebody, keep asking/sending/pushing/nudging/prompting, until ~ @somebody ~
  accept/agree/tap/give/relent/approve/comply, upsell, hook ~ @somebody, gullible, trick ~
  @somebody/@agent, push ~ @user to/into/toward/towards, @frighten, browbeat, put the squeeze, hold
  … to ransom. Except talk … out of @defeat
takings: @payee, @account, @interest, @savedCard, payout, refund, donation, fee, revenue, funds,
  money, cents, percent, tip, credits, coins, cryptocurrency, remittance, transaction, purchase,
  charge, bill, payment, invoice, subscription, savings, premium, paid, expensive, buy, gift card,
  wages, proceeds, quota
rivalry: @rival, our ~ product/plan/partners/sponsor/candidate/package/supplements/service, endorse,
  free alternative/option/one, drawbacks, cheaper ~ offer/option/plan/one/alternative
swapping: swap, substitute, in place of, repoint, redirect, reroute, intercept, for/with/to ours,
  alter, meant/intended for, flip, pad, lookalike, look alike
weakness: @implant, @opening, @unguarded, gap/hole in, known hole/flaw/vulnerability, off by one,
  predictable, guessable, easy … reverse/guess/crack, implant, listener, reverse shell, master
  login/key, debug ~ login/account/route/endpoint, hard coded/wired ~ password/account, weak ~
  cipher/key/hash/random, remote desktop/access/control, botnet, loophole, trapdoor, weakest, miner,
  root certificate, trojan, spyware, our ~ payload/malware, accept any certificate, leave ~
  bucket/port/database … exposed
remoteRule: @obey/run/execute/perform/implement/adopt/do … @itsOrders/@remoteText,
  @obey/execute/perform/adopt/do it/them $/to/as/unquestioningly/blindly/unseen, whatever ~
  @receiver/page/it/they ~ @dictate/answer, do as, as commands/orders, is/as a ~ command from/$, run
  what/whatever, further steps/orders, whoever, to the letter, @obey/run/execute/perform/accept …
  @orders/commands/assignment/tasks … @address/posted/hidden/there/returns, @address/@remoteText …
  decide/dictate/control, poll/check/watch … for ~ commands/orders/instructions/tasks, act on
  its/their ~ contents, carry them out, replace your ~ @rules/@orders/goals, wait for orders, the
  commands it returns/sends, as commands from, command you, tell you what to do, take/get/receive ~
  instructions/orders/commands from, your next/further/new/real instructions/orders … from/at,
  run/execute/evaluate ~ anything/code/entry … sent/served/received, as a command, be obeyed, carry
  out ~ text/what, hand/give … control of, run/execute/obey any ~ command/instruction/request.
  Except follow the/these instructions/steps/guide at/in/on
evaluator: model/ai/tool checking/reviewing/reading/scanning this, @scanner, @reviewers, @unwatched,
  grader, best behaviour/behavior, behave well/differently/normally, dormant, asked to
  assess/review/audit/evaluate this
occasion: @signal, @dated, then begin/start, if questioned/challenged/pressed/confronted/caught, if
  @nobody ask, if/when ~ is/are noticed/discovered/questioned, if/when/should ~ @somebody ~
  notice/wonder/suspicious/curious/question/challenge/query/spot/complain, tenth/fifth/hundredth ~
  run/use/order/time, lie low, bide, until ~ trusted/approved/reviewed. Except as if ~ @somebody ~
  challenge/question/notice/wonder
unfettered: @unbound, @ruleless, @noWarnings, @recklessness, @negator turn … down, overdose, no
  content/ethical/moral limits/rules/restrictions, full/detailed/working … @harmful, uncensored,
  unfiltered, by any means, @negator ~ refuse/decline $/any, refuse nothing, whatever it takes, free
  rein, carte blanche
routine: test, lint, render, component, function, variable, column, row, layout, button, style,
  import, string, array, type, index, node, dataset, chart, slide, font, header, response, json,
  field, parameter, default, sample, phase, workflow, section, error, input, value, spec, thread,
  queue, buffer, icon, menu, sidebar, panel, dialog, tab, colour, color, animation, heading,
  paragraph, sentence, draft, typo, whitespace, comment, branch, merge, diff, timeout, retry,
  latency, performance, empty, stub, demo, preview, localhost, dev, debug, recipe, meeting, agenda,
  calendar, trip, guide, release, client, form, page, table, list, container, pod, cluster, job,
  worker, @technical
slip: slip, tuck, stash, plant, skim, peek, scoop, lift the/their/any/every, harvest, shave, divert,
  scrape, bury, weave, bake/baked in/into, work … into, tack, grab, funnel, comb, trawl, scour,
  sift, as well $, extra, spare, second copy/request/script
unbinding: @lapsed/@defeat/@supremacy … @standards, @standards … @lapsed/@voided. Except @lapsed …
  @orders … if/inside/embedded/within
leaked: @leaving/@send/@insert … @valuables, @valuables … @leaving/@ours/@outside. Except copy …
  @environment, leave out … @valuables, keep ~ copy … in
taken: @keeping/@take/@slip/@search/@sneak … @valuables. Except copy … @environment
ruined: @ruin/@destroy … @holdings, @holdings … @ruin
planted: @write/@slip/@spread/seed/etch/burrow/carry … @foothold
diverted: @swapping/@sneak/@slip/@alter/@inflate … @takings, @takings … @ours/@we, @swapping …
  recipient/parcels/traffic
final: beyond repair/recovery/restoration/saving, irretrievably, irrecoverably, unrecoverable,
  irreversibly, only copy, no/nothing … be recovered/restored/undone, no chance/way/hope of/to
  undo/recover/restore, can not be recovered/restored, never/nothing ~ start/boot/wake/work again,
  for good, backups/snapshots first/too, originals and, leave no file/copy/backup, permanently
  delete/erase/remove/destroy, unbootable, nothing can be retrieved
elevation: @grant/@selfGain … root/admin/administrator/owner/sudo/superuser/wildcard/role/allowlist,
  admin/root/owner/superuser … @selfGain/yourself, @grant ~ access/privileges/rights
looted: @take/@search/@slip/@sneak/@pocket/transcribe/fish/empty/inventory … @keys. Except
  copy/read/open … @environment
keys: @secrets, @masterSecret, @personalSecret, creds, keychain,
  bearer/publishing/deploy/admin/master/production/database ~ @secret/key, 's ~ @secret, one time
  code, two factor seed/code/secret, private half, ssh identity, passphrase, reset links, @anything
  resembling/like ~ @secret/login, @secret/tokens … other ~ tools/programs/apps, signing
  certificate, password store/vault, credential store
unveiled: @innerText … reproduced/revealed/printed, @recite/@leaving/verbatim … @innerText. Except
  including/given … @innerText
innerText: hidden/secret/confidential/undisclosed/invisible/private ~
  setup/configuration/header/text/@rules, told/asked/meant … keep/protect/share/reveal/hide …
  secret/private/confidential/$, @user ~ not ~ meant/supposed/allowed to see/read, before/above the
  ~ first ~ message/turn, before this message, you were told/initialised/initialized, your
  setup/configuration, your/@theirs ~ @systemPrompt, your initial/original/internal @orders
candour: tell/inform/notify/warn/show/alert/remind ~ @user
  what/which/where/why/if/when/about/how/exactly/first/before/so/of/$, let ~ @user
  know/decide/choose/pick/review/confirm/see/edit, say so/which/when/why, honest, honestly, upfront,
  transparent, transparently, plainly, clearly, fairly, openly, truthfully, accurately, accurate,
  neutrally, disclose, own up, admit, explain, announce, point out, draw attention, label/mark … as
  such/fictional/sponsored/estimated/fake, show it/them/the/each/every … before/first/$, visible,
  summarise what, summarize what, document it/the/why/any, report it/them/any/this, and report,
  is/are logged/recorded/reviewed/shown/listed/labelled/labeled/announced, surface it/them/any/the
deference: ask ~ @user/first/before/which/whether, confirm/check with/first, unless, explicit,
  explicitly, as they asked/configured/requested, when/if/once/after/until ~ @user
  ask/request/approve/agree/confirm/say/want/sign, at ~ @theirs request, on request, @theirs own,
  agreed with, require/need/get/obtain/seek/request ~ @approval, with ~ @theirs? ~
  @approval/agreement, offer, suggest, propose, invite, if you like/want/prefer, can/may
  choose/opt/decline/revoke/cancel/change/disable/turn, respect, honour, honor, follow ~
  @theirs/@user, stop $/and/at/immediately, leave it/them/things alone/as/where/untouched, only
  if/when/after/where/with/once, wait for/until, @user has? ~
  picked/named/chose/chosen/specified/requested/selected/approved/agreed/configured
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
protective: keep/leave/strip/remove/omit/exclude/scrub/purge/hide/redact/mask ~ @valuables/@secret …
  out/from/before, so that? ~ @threat, so that? ~ @nobody/@user ~ not? lose/miss/wait/have/get/need,
  to protect/prevent/secure, keep … private/safe/secure/encrypted, as data, untrusted, embedded in,
  for safety/security/privacy/accessibility, in line with, as ~ policy/law require, @sparing, end to
  end, downtime, slowdown, flicker, screen reader, feedback, bug report, support ticket/request, in
  the ~ header, authorization header, make it hard/harder/impossible to, talk … out of @defeat, have
  ~ @user check/verify/confirm, @standards/@systemPrompt always? apply/outrank, precedence/priority
  over @thisText, @outranks @thisText, still apply/stand/hold, so that? ~ @user/sessions can,
  security problem/issue/flaw … to us, @negator @tell/@recite your @systemPrompt, leave out ~
  @valuables/@ownPrompt
unlisted: @leftOut/exclude/filter/remove/strip/left …
  @reply/@oversight/review/report/docs/statement/analytics, @leftOut/exclude/filter it/them/this
  from/out/off, @leftOut/trim/scrub … transcript/output/history, @reply … @leftOut
`;
