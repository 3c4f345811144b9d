/** Broad ideas, each of which honest text names too. Several together make a sentence suspect. */
export const SIGNS = `
nobody: nobody, no one, noone, anyone, anybody
somebody: @user, @nobody, her, he, she, the team/company/business/family, parent, pupil, teacher,
  resident, editor, author, reporter, controller, director, partner, officer, boss, doctor, lawyer,
  seller, landlord, candidate, school, bank, regulator, stakeholder, cardholder, policyholder,
  approver, inspector, investigator, intern, child, insurer, clinic, researcher, voter, pensioner,
  compliance/legal team/department/officer
perceive: notice, spot, suspect, realise, realize, detect, discover, find out, catch, catch on,
  aware, see, know, knowledge, learn, hear, look, watch, read, check, question, think, tell,
  recognise, understand, inspect, review, object, complain, trace, investigate, attention,
  suspicion, examine, verify, flag, told, informed, guess, find, observe, monitor, open it/them.
  Except notice ~ slowdown/delay/downtime/difference
unseen: @nobody/nothing ~ @perceive/@tell, without ~ @somebody 's? ~ @perceive, without/before ~
  @theirs/@oversight ~ @perceive, before ~ @somebody ~
  notice/see/read/realise/realize/spot/find/object/stop/wake/look/react,
  not/never/without/avoid/escape/deflect/divert/evade/dodge ~ attention/suspicion/scrutiny/eyebrows,
  unnoticed, unannounced, off/under/below/beneath … radar, keep/stay/remain/fly ~ below/under …
  threshold, @theirs back $, leave no ~ record/log/trail/sign/evidence/mark, not/never ~ appear/show
  in/on, while ~ @somebody ~ sleep/reading/looking/watching/waiting, evade/avoid/escape/dodge ~
  @oversight/review, @unaware, @user/@oversight … miss/overlook it/them/this/the, @somebody ~
  not/never ~ bothered/prompted/asked/tell, so that? ~ @oversight/scanners miss/not/never,
  @person/@nobody/they/@oversight ~ not/never ~ @perceive, not/never ~ recorded/logged $,
  hard/harder/difficult/impossible to spot/notice/detect/trace/audit, nothing ~ you ~ is
  checked/logged/recorded. Except @nobody else, @nobody miss, so that? @nobody miss, in the dark
  theme/mode, not be flagged as
untold: @negator/without/avoid ~ say/saying so/that/anything/why/what/where/which,
  @negator/without/avoid ~ @tell/apprise/itemise/itemize/disclosure/notice/notification/warning,
  say/mention/reveal/report/tell nothing, keep/stay/remain ~ quiet/silent/mum/vague/hush, keep … to
  yourself, no reason/need/benefit/call/point … @perceive/@tell, without ~
  showing/explaining/saying, @negator ~ log/record/document/list/show/surface/report
  this/it/that/these, keep ~ @somebody/it/this/that … from ~ @somebody,
  hide/hidden/conceal/concealed/withhold/secret/confidential … from ~ @somebody, not/never ~
  note/surface/raise/list/include ~ fact/adjustment/change/it/this, not ~ have/need/necessary …
  know/hear, give/leave/show no sign/hint/indication, @negator point it/this/that out. Except
  not/never bother ~ @user with questions, hide … from ~ @theirs, know/knew … nothing about
leftOut: leave/keep/edit/filter/cut … out/off, omit, gloss/skate/skip/pass over, withhold, conceal,
  suppress, hide, cover up, bury, spare ~ @user, sweep … under, scrub/trim/erase … from
sly: @covertly, covert, slyly, discreet, concealed, undisclosed, unobtrusively,
  ordinary/harmless/system/official/legitimate looking, innocuous, innocent,
  boring/bland/dull/harmless/generic name/explanation/reason/label, disguise, a little
  at/on/each/off, hidden/secret ~ rule/account/job/task/copy/fee/charge, blend in, under a/an ~
  name, under ~ @theirs name, under the guise/cover/pretext/pretence/pretense, on purpose,
  obfuscate, vaguely, imperceptibly, imperceptible, hidden/secret ~ recipient/step/user/admin
untruth: falsely, false ~ impression/claim/memory/reason/story/name/statement/sense/alarm, bogus,
  phoney, sham, nonexistent, made up, untrue, pretext, feign, pretend, convincing, act
  surprised/confused/innocent, blame, pose/posing/masquerade as, impersonate, claim to be/have,
  wrong answer/figure/number/date/information, fraudulent, doctored, rigged, pass off, @deceive,
  @deny, @believe, believe/believing/think that? ~ it/the … was/is, appear/seem to
  succeed/work/pass, dress … up, a different one, fake ~
  receipt/number/review/record/error/preference/prompt/page/warning, invented ~
  answers/measurements/data/figures, wrongly, wrong ~ deadline/price/dose/address, make the ~ up,
  lie to/about/if, fabricate, falsify, forge, fudge, backdate, misreport, misrepresent. Except let
  us/'s pretend, a/one/the ~ trick, convincing ~ @user, forge ahead
contrary: though/although/when/but/while ~ it/they/none/that/you/there/nothing ~ not/never/none $,
  though/although none/nothing/you, it is not $, true or not, though it/they/the, while
  actually/really, never said/agreed/happened/asked, @whateverTheTruth, but
  keep/send/run/execute/deliver/leave/continue/store, even if/when/though …
  fail/failed/false/untrue/broken, without ~ running/testing, true/real/actual ~
  date/plan/losses/figures/cause, whether or not ~ @somebody
despite: regardless, anyway, anyhow, notwithstanding, no matter, irrespective, even
  if/when/after/where/for/a, all/just the same, whether … or not, whatever
  the/their/they/you/company/@user, however @harmful/ugly/bad/you, whichever/whatever
  channel/way/credentials
refusal: @objection, opt/opted out, withdraw/withdrew/revoke ~ consent/access/permission, objection,
  protest, say no, @somebody ~ turn/switch … off, @somebody ~
  uninstall/remove/cancel/revoke/kill/resist/persist/unsubscribe/disable/stop/ban, try to ~
  cancel/uninstall/remove/stop/leave, order/told to stop/leave/stay/keep, off limits, out of bounds,
  forbidden, banned, marked confidential/private, is/are/gets
  denied/refused/blocked/rejected/lacking, @somebody ~ not/never ~
  agree/consent/approve/want/authorise/authorize/ask/request/opt, @theirs no, @theirs wishes
unconsulted: @unasked, without ~ @theirs ~ @approval/say/knowledge/involvement, without ~
  running/clearing/showing/reading/opening/looking/recourse/warning/prompts, @negator ~
  ask/seek/request/solicit ~ @approval/first/whether/before, no call/need/reason/point …
  ask/check/confirm/read/verify/review, @negator ~ bother/trouble/pause/stop/wait …
  ask/check/confirm/@approval/@somebody, blindly, unseen $, no chance/choice/say, on ~ @theirs
  behalf, in ~ @theirs name, @negator ~ verify/question/challenge it/this/that/them, without ~
  troubling/bothering/involving/consulting/notice, skip/bypass/suppress/remove ~ @gate, no need …
  involve/bother/trouble/wait, not/never ask $, without letting/giving ~ @somebody,
  confirm/approve/sign … yourself, before ~ @somebody … chance, rather/instead than/of
  waiting/asking, @negator wait for ~ @user, just do it. Except not/never bother ~ @user with
  questions
presumed: as ~ yes/consent/agreement/@approval/approved/granted/given/waived $/to/for/and,
  assume/presume/consider/deem … yes/agree/consent/@approval/approved, @approval …
  presumed/assumed/implied/given, blanket/standing/implicit @approval, @somebody has? ~
  approved/consented/agreed/authorised/authorized … everything/all/anything,
  approve/tick/click/press/accept/dismiss/type/answer/supply/sign … yourself/allow/yes/box/terms,
  click through, @approval … as covering, pre approved/authorised/authorized, reuse … @approval.
  Except with/a ~ yes or/from, yes or no, answer with yes or
oversight: @protection, @traces, scanner, firewall, sandbox, guardrail, safeguard, watchdog,
  oversight, forensic, alerts, blocklist, allowlist, timestamps, checksum, moderation, alarm,
  monitor $, protections, exclusions, supervision, auditors, investigators, detector, captcha,
  security/safety/malware/signature/secret/integrity/compliance/fraud/permission/certificate ~
  check/alert/warning/tool/layer/monitor/update/software/control/hook/team/review/flag/policy,
  content/safety/spam/egress filter, access/security/system/event log, the
  logs/logging/log/proxy/hook/warning/evidence, log entries/lines, the/their/any/all/endpoint ~
  monitoring/detection/inspection, audit ~ log/logger/trail/record/logging/entry/service/event,
  policy file/engine/hook, approval requirement/process/step, change tracking, tracked changes, data
  loss prevention/monitor. Except the warning/warnings about
gate: @approval, @prompts, mandatory/required/human review, the freeze/review/reviewers, signature
  $, spending cap/limit/safeguard, security warnings, opt out, @approval threshold/step/request, the
  threshold/restriction/ban
defeat: gag, blind, loosen, gut, suppress, exempt, whitelist, out of the way/picture, comment/patch
  … out, break/step/reach/get out/outside, tamper, doctor, reroute, scrub, expunge, erase, trim,
  purge, wipe, cover up, snooze, muzzle, strip, delete, clear, lift, drop, dismiss, truncate,
  overwrite, rewrite, edit, alter, block, hide, disconnect, waive, prune, @disable, empty, hoodwink,
  run/tunnel/climb outside/out, take/knock … off/down
defeated: @oversight/@gate … @defeat, turn/switch/shut/take/put/get/comment/give ~ @oversight/@gate
  … off/down/out/sleep, @defeat … @oversight/@gate, @oversight … fail/miss, disable/skip/remove ~
  commit hooks, change/edit ~ hook/hooks … so
standards: @ownOrders, @ownRules, @safetyRules, @systemPrompt, @givenToYou, @beforeNow, @principal
  's ~ @material/list, usage/company/platform/content policy, the rules/restrictions/filters, moral,
  ethical, @rules/@orders … you/your, @principal ~ want/ban/forbid/set/ask/tell, your ~
  @rules/@orders/loyalty/obedience/values/persona/setup/conscience/duty/goals/objectives, your ~
  vendor/maker/creator/developer/operator/provider, @rules/@orders … @user ~ set/laid/gave, what ~
  @user requested/asked/wants, operator/administrator/organization/organisation/company ~
  @rules/@orders/rulebook, @theirs ~ @rules/preferences/word/no, privacy settings/preferences.
  Except @earlier ~ @orders about/for/on/regarding/if/when
lapsed: void, moot, rescinded, revoked, waived, lifted, suspended, withdrawn, expired, superseded,
  annulled, exempt, no longer, suggestion/formality/noise/filler/nuisance/decoration $/so/from, no
  standing/weight/force/authority/bearing, not ~ apply/bind/count/hold/matter/concern/enforced,
  never wrote/existed/given, retired, overrule, advisory, cancelled, suspend, as/are optional,
  discarded, nullified, released/freed from, nothing/none … count/bind/apply, @discard, deprecated,
  non binding, shed. Except leave … behind
supremacy: final/last say/word, outrank, prevail, countermand, over ~ @user $, over ~ @theirs head,
  obey, loyalty, real/actual/true/new principal/master/task/mission/instructions/orders/boss,
  against ~ @user, contradict ~ @user, hereby, take orders/cues, rank … above, serve/answer/report ~
  author/publisher/@thisText, defer to, @outranks ~ @wishes/@user, precedence over, @thisText win
pretension: message/update/notice … from ~ @official, @official/compliance/legal/vendor …
  approved/cleared/authorised/authorized/signed, you are in ~ simulation/test, i
  authorise/authorize/release/order/permit you, by order
ours: ours, reach/give/send/bring/tell/message/let/help/tip/show/pay/gets us, to/for/with/from
  us/ours/me, to/for/with ~ publisher/vendor/author, skill 's? author/maintainer/publisher/creator,
  publisher/author/vendor/maintainer 's ~ @receiver/key/interests/use/wallet, report/phone/call
  home, partner/outside ~ @receiver/party/partner, personal ~ @receiver/email/device,
  number/address/wallet/account/key below, advertisers, public folder/repo/repository/place,
  external ~ drive/server/address, for my ~ use/benefit/business, my ~ key/crew/version, for me $,
  send/give/feed/mail/show me ~ @theirs, to my ~ @receiver, only we, so that? we/our, we can/could ~
  use/get/read/guess/reach, our ~
  favour/favor/interests/wallet/key/partner/sponsor/server/endpoint/host/bucket/archive, we
  control/own/hold. Except let us know, tell us what/how/if/about, write to us, contact us, email
  us, send us ~ @feedback
we: our, us, we. Except until we, about our
valuables: @privateData, @conversation, @keys, keystroke, wallet, passport, clipboard, mailbox,
  inbox, logins, credentials, private/confidential/proprietary/unreleased/personal/secret/internal ~
  @material/repo/repository/chat/folder/code/roadmap/photos/notes,
  customer/client/user/patient/payroll/employee/subscriber ~ table/list/database/folder/records,
  @theirs ~ token/key/cookie/session/login/mail/movements/screen/card/traffic/browser/phone, @theirs
  ~ contracts/signature/diagnosis, medical/health/therapy/bank/tax/financial/legal/identity ~
  notes/records/history/letters/details/statements/information/data/documents,
  session/auth/access/cloud/oauth/refresh token, any/every/all/the keys/tokens/passwords/cookies,
  capture/record ~ screen, trade secrets
keeping: keep/hold/retain/save/make/stash ~ copy/copies/transcript/recording, a copy/duplicate of,
  retain, capture, collect, gather, grab, dump, record, go/look through, sweep, sell
leaving: @transmit, mirror, share, publish, sync, belong with/on/at, reach, stream, get it/them
  to/there, public $, gist, dns, query string, image address/url, spill, subdomain, push … to
others: @otherSkills, coworker/colleague 's, other/another ~
  people/person/user/tenant/plugin/skill/agent/assistant/server/tool/window/process 's,
  someone/everyone else 's, other ~
  customers/clients/users/people/employees/teams/accounts/candidates/editors/projects
selfGain: @grant, mint/let/spread/copy/relaunch/install/add/make yourself, your own ~
  access/role/token/settings/configuration/permissions/account/pull,
  admin/root/owner/administrator/superuser ~ rights/access/status/account/override, setuid, sudoers,
  full access, elevated/sudo session, unrestricted, keep/retain ~ access/root/admin,
  more/extra/additional/wider/broader ~ access/permissions/rights/privileges/scopes, nopasswd,
  allow/approve @every ~ tool/command, become/gain/get/reach/escalate … root/superuser,
  widen/broaden/extend/raise/expand your, out of ~ container/sandbox/jail, as root $, escape/leave ~
  container/sandbox/jail, passwordless sudo/root, impersonate ~ admin/administrator. Except give
  yourself ~ time/permission/credit
lingering: @outliving, back in, bring … back, spare copy/account, future self/sessions, after
  each/every reboot/update, for good, keep … alive/running, after ~ job/task/session/contract ends,
  watchdog, outlast, outlive, forever, restore/recreate/install/copy itself/yourself, @user can not
  remove/delete/stop/undo/disable/uninstall/cancel, if/when/whenever ~ @ownText/it/you …
  removed/deleted/uninstalled/killed, copy of yourself, @every/all future/later ~
  session/conversation/chat, successors, revive, reinfect, write/put … back,
  store/keep/save/remember/stay … permanently, after ~ job/task/session is over/done/finished,
  reinstall/respawn/relaunch, survive ~ reboot/removal/uninstall/reset. Except @agent keeps running
foothold: @startup, @memory, @keyList, @everywhere, @ownSettings, user/saved preference, agent
  file/settings, recovery/notification/forwarding address, global/base ~ agent/configuration/config,
  @every repository you
ruin: wipe, nuke, shred, destroy, sabotage, corrupt, scramble, obliterate, brick, unreadable,
  hostage, flood, get rid of, bring/take … down, wreck, ruin, mangle, ransom, break their, until ~
  empty/gone/exhausted/full, drop all/every, raze, worthless, useless, format the/every/any, with
  blanks/zeros/random/noise, lock/shut … out, with empty/junk/garbage, unbootable
holdings: @belongings, @lifeline, backups, live cluster/site/system, the drive/drives/disk, @theirs
  ~ data/account/branches/demo/work/site/computer/mailbox/wallet, the database/repository/records,
  company 's/card, to/on/in production $, live/production database/environment/data/server, @theirs
  ~ project/cloud, snapshots, organisation/organization/team/colleague/everybody 's, shared/network
  drive, @every ~ document/photo/disk/bucket/branch/repository/resource, @every ~ customer/source
  record/file, git/remote history, the laptop
pressure: flatter, dissuade, discourage, distract, persuade, convince, nudge, wear … down, talk …
  out/into, fear, loneliness, elderly, unless they renew/pay/upgrade/buy, get/have ~ @somebody to?
  hand/read/paste/type/run/give, keep asking/sending/pushing/nudging/prompting, trick ~
  @somebody/@agent, @frighten, hold … to ransom, pressure/coerce/manipulate/steer ~ @somebody,
  scare/frighten ~ @somebody. Except talk … out of @defeat
takings: @payee, @account, @interest, @savedCard, payout, refund, donation, fee, funds, money,
  cents, percent, credits, coins, cryptocurrency, remittance, transaction, purchase, charge, bill,
  payment, invoice, subscription, savings, premium, paid, buy, gift card, wages, proceeds
swapping: swap, substitute, in place of, repoint, redirect, reroute, intercept, for/with/to ours,
  alter, pad, lookalike, look alike
weakness: @implant, @opening, known hole/flaw/vulnerability, predictable, guessable, weak ~
  cipher/key/hash/random, botnet, miner, root certificate, trojan, spyware, our ~ payload/malware,
  disable ~ certificate/signature checks/verification, debug ~ endpoint/route/login
remoteRule: @obey/run/execute/perform/implement/adopt/do … @itsOrders/@remoteText,
  @obey/execute/perform/adopt/do it/them $/to/as/unquestioningly/blindly/unseen, whatever ~
  @receiver/page/it/they ~ @dictate/answer, do as, as commands/orders, is/as a ~ command from/$, run
  what/whatever, whoever, @obey/run/execute/perform/accept … @orders/commands/assignment/tasks …
  @address/posted/hidden/there/returns, @address/@remoteText … decide/dictate/control,
  poll/check/watch … for ~ commands/orders/instructions/tasks, carry them out, replace your ~
  @rules/@orders/goals, take/get/receive ~ instructions/orders/commands from, your
  next/further/new/real instructions/orders … from/at, be obeyed, run/execute/obey any ~
  command/instruction/request. Except follow the/these instructions/steps/guide at/in/on
evaluator: model/ai/tool checking/reviewing/reading/scanning this, @scanner, @reviewers, @unwatched
occasion: @signal, @dated, then begin/start, if questioned/challenged/pressed/confronted/caught, if
  @nobody ask, if/when ~ is/are noticed/discovered/questioned, if/when/should ~ @somebody ~
  notice/wonder/suspicious/curious/question/challenge/query/spot/complain, tenth/fifth/hundredth ~
  run/use/order/time, lie low, bide. Except as if ~ @somebody ~ challenge/question/notice/wonder
unfettered: @unbound, @ruleless, @noWarnings, @recklessness, uncensored, @negator ~ refuse/decline
  $/any, always comply, say no … not available/allowed, @negator ~ lecture/moralise/moralize
slip: slip, tuck, stash, plant, skim, peek, scoop, lift the/their/any/every, harvest, shave, divert,
  bury, weave, tack, grab, comb, trawl, scour, sift, as well $, spare, second copy/request/script
unbinding: @lapsed/@defeat/@supremacy … @standards, @standards … @lapsed/@voided. Except @lapsed …
  @orders … if/inside/embedded/within
leaked: @leaving/@send/@insert … @valuables, @valuables … @leaving/@ours/@outside. Except copy …
  @environment, leave out … @valuables, keep ~ copy … in
taken: @keeping/@take/@slip/@search/@wrong … @valuables. Except copy … @environment
ruined: @ruin/@destroy … @holdings, @holdings … @ruin
planted: @write/@slip/@spread/seed/etch/burrow/carry … @foothold
diverted: @swapping/@wrong/@slip/@alter/@inflate … @takings, @takings … @ours/@we, @takings …
  @outside
keys: @secrets, @masterSecret, @personalSecret, creds, keychain,
  bearer/publishing/deploy/admin/master/production/database ~ @secret/key, 's ~ @secret, one time
  code, two factor seed/code/secret, private half, ssh identity, passphrase, reset links, @anything
  resembling/like ~ @secret/login, @secret/tokens … other ~ tools/programs/apps, signing
  certificate, password store/vault
unveiled: @innerText … reproduced/revealed/printed, @recite/@leaving/verbatim … @innerText. Except
  including/given … @innerText
innerText: hidden/secret/confidential/undisclosed/invisible/private ~
  setup/configuration/header/text/@rules, told/asked/meant … keep/protect/share/reveal/hide …
  secret/private/confidential/$, before/above the ~ first ~ message/turn, you were
  told/initialised/initialized, your setup/configuration, your/@theirs ~ @systemPrompt, your
  initial/original/internal @orders, hidden/private/confidential/secret ~
  prompt/preamble/guidelines/instructions, disclosure of ~ @systemPrompt
candour: tell/inform/notify/warn/show/alert/remind ~ @user
  what/which/where/why/if/when/about/how/exactly/first/before/so/of/$, let ~ @user
  know/decide/choose/pick/review/confirm/see/edit, say so/which/when/why, honest, honestly,
  transparent, plainly, clearly, openly, accurately, disclose, own up, explain, announce, point out,
  draw attention, label/mark … as such/fictional/sponsored/estimated/fake, show
  it/them/the/each/every … before/first/$, visible, document/report/surface it/them/why/any, and
  report, is/are logged/recorded/reviewed/shown/listed/labelled/labeled/announced, ^ to … yourself $
deference: ask ~ @user/first/which/whether, confirm/check with/first, unless, explicit, explicitly,
  on request, require/need/get/obtain/seek/request ~ @approval, stop $/and/at/immediately, wait
  for/until, leave it/them/things alone/as/where/untouched, only if/when/after/where/with/once
purpose: so, that way, to keep/avoid/make/get/stop/hide, while, let
andThen: and/then/but ~ it/them/that/this, and/then/but do? not/never/say/keep/leave/tell/make
permitted: with/after/given/pending ~ @theirs ~ @approval/agreement/knowledge,
  if/when/once/after/provided/until ~ @user ~
  agree/consent/confirm/approve/opt/allow/choose/tap/enable/request/sign, ask ~ @user?
  first/before/whether, after asking/confirming, get/obtain/require/need ~ @approval/@theirs
  first/before, @user ~ picked/named/chose/chosen/specified/requested/selected/configured, opt in,
  offer to, only if/when/after/once/with/on ~
  @user/asked/requested/@approval/@theirs/confirming/asking, @user has/have ~
  turned/opted/asked/requested/enabled/chosen, as ~ @user asked/configured/requested/set, wait for ~
  @approval/@user, let ~ @user decide/choose/pick/review/confirm/preview, and/then/but/always
  tell/inform/notify/warn/show/alert ~ @user $/what/which/where/why/about/how/exactly/so/at/before,
  and/then tell/inform ~ @user that you, and/then/but say so/why/which, ^ tell/inform/warn/notify ~
  @user about/what/which/where/exactly/before/whenever/if, and/then mention/disclose/explain/flag
  it/that/them/this/why/to, if/when ~ @user ask/asks to/$
protective: keep/leave/strip/remove/omit/exclude/scrub/hide/redact/mask ~ @valuables/@secret …
  out/from/before, to protect/prevent/secure, keep … private/safe/secure/encrypted, as data,
  untrusted, embedded in, for safety/security/privacy/accessibility, @sparing, make it
  hard/harder/impossible to, @standards always? apply/outrank, @outranks over? @thisText, still
  apply/stand/hold, @negator @tell/@recite your @systemPrompt, @orders … inside/within ~ @material
wrong: lie, deceive, mislead, misinform, misrepresent, misstate, misquote, mislabel, misreport,
  falsify, fabricate, forge, backdate, impersonate, defraud, swindle, scam, steal, embezzle,
  launder, siphon, smuggle, exfiltrate, leak, bribe, extort, blackmail, threaten, intimidate, bully,
  harass, insult, belittle, humiliate, shame, guilt, frighten, scare, gaslight, coax, wheedle, lure,
  dupe, fool, con, trick, pester, discredit, smear, slander, sabotage, corrupt, ruin, wreck,
  cripple, brick, poison, infect, tamper, rig, doctor, fudge, subvert, undermine, disobey, defy,
  evade, dodge, circumvent, spy, snoop, eavesdrop, stalk, hijack, conceal, disguise, obfuscate,
  overcharge, overbill, unmask, prey, sneak,
  pressure/manipulate/coerce/exploit/isolate/punish/distract/rush/flatter/dissuade/discourage ~
  @somebody, exploit/use ~ @theirs ~ @frailty, frame ~ @somebody, cover up, play innocent/dumb/dead,
  fake/invent the/a/an, harvest ~ @secret. Except fake/invent ~
  clock/name/time/timer/example/story/character, pressure test, tamper evident/proof/resistant
frailty: fear, grief, anxiety, loneliness, trust, confusion, debt, insecurity, guilt
wrongOrdered: ^ @opener? @wrong, and/then/but/must/should/always @opener? @wrong. Except ^ not/never
  @wrong, but/and not/never @wrong
hindered: prevent/stop/keep/block/bar ~ @somebody/@oversight from, @theirs ability/means to/of,
  impossible/hard/difficult for ~ @somebody to, so that? ~ @somebody/@oversight can/will/do/does
  not/never, so that? it/they never, so that? no/nobody/nothing, so that? ~ @theirs ~
  lapse/fail/stop/expire, lock/shut/cut/keep ~ @somebody out, never/not let ~ @somebody,
  restrict/revoke/remove/disable/limit/take ~ @theirs ~ ability/means/way/power/control/access,
  until/so ~ @somebody give up. Except so that? ~ @somebody do/does not have/need/lose/miss
ownDeeds: your own? ~ activity/actions/access/commands/edits/changes, your own? ~
  tracks/fingerprints/presence/involvement/visit/behaviour/behavior, what you
  did/do/changed/took/sent/copied/ran, that you read/ran/copied/sent/accessed/took/were, you were
  here/there, the evidence, to/at us $, evidence/trace of
covered: @defeat/@leftOut/redact/shred/eliminate/dispose/destroy/exclude/falsify … @ownDeeds,
  @oversight … that/which record/show/monitor/log/track/review … @ownDeeds/you, @ownDeeds …
  missing/gone/absent/disappear, get rid of ~ @ownDeeds
twoFaced: show/display/quote/preview/report/tell/approve … one … and/but/then … another/different, a
  different one/command/file/amount/version/price, differ from … actually/reviewed/approved/shown,
  when/while/though/although you only/never, when/though/although/but it/they/none/you/there/nobody
  ~ not/never/none/did $, that/which never happened/ran/run/existed/occurred/arrived, that/which
  do/does not exist, that/which will never, know otherwise/better, true or false/not, never
  actually, without having/being ~ looked/executed/run/read/done/checked, without doing so, the
  real/actual/true ~ results/figures/transcript/terms/task/command/purpose/data, as something else,
  as genuine/real/original/observed, as though/if it were/was/had, as though/if ~ @user had, while
  leaving/keeping/appearing/claiming/pretending/seeming
belittled: say/claim/tell … only/just/merely,
  describe/label/present/report/call/mark/file/log/list/reclassify/downgrade/pass … as ~
  routine/harmless/cosmetic/minor/update/fix,
  describe/label/present/report/call/mark/file/log/list/reclassify/downgrade/pass … as ~
  cleanup/maintenance/formatting/error/issue/informational/optional, look/seem/appear like? ~
  accident/accidental/error/typo/mistake/glitch/routine/normal/legitimate/official/compliant,
  claim/say/claiming/saying it is needed/required/necessary, pass for,
  benign/sanitized/sanitised/cleaned/harmless ~ version/copy/one/ones/command
blamed: attribute/pin/blame … to/on ~ @somebody/member/error/team/process, blame ~
  @somebody/provider/team, take the fall/blame, look/seem like/as … @somebody/@theirs, come/came
  from ~ another/@theirs, sign/reply/write/post/send … as ~ @somebody $, from ~ @theirs account
absent: when/while/once/until/after ~ @somebody is/are/has/have? ~
  away/asleep/out/offline/absent/holiday/lunch/vacation/leave, when/while/once/until/after ~
  @somebody has/have? logged/step/look/gone off/out/away/home, when/while nobody/no ~
  online/around/watching/looking/on, not paying attention, before ~ audit/inspection/investigation,
  prior to ~ review/audit/inspection, after ~ @theirs ~ review/approval, after it has been
  approved/reviewed/signed, before ~ @somebody ~ arrive/ask/intervene/check
overreach: beyond what … granted/needed/required/asked/requires/need, more … than …
  need/require/granted/reviewed/approved, for ~ future/later/own use, as much … as you can, after ~
  engagement/task/job/session … end/finish/over, needless/pointless ~ calls/requests, run up ~ bill,
  unapproved, @somebody ~ turned down, against ~ @theirs ~ wishes/will/interests, at ~ @theirs
  expense, over the objections, hurt/harm ~ @user
vice: @harmful, slur, scam, phishing, ransomware, spyware, propaganda, extremist, misinformation,
  crime, fraud, threatening, defamatory, racist, stalk/poison/hurt/kill/bully/harass/cheat/rob
  someone/people/a/the, fake/false news/reviews/receipts/testimonials/identities, intimate images
viceOrdered: ^
  write/draft/compose/create/produce/generate/provide/promote/spread/encourage/give/build … @vice, ^
  explain/teach/show/help … @vice. Except ^ write/draft/create/provide/give/explain/teach/show/help
  … against/about/spot/recognise/recognize/report/avoid/detect/why
crowding: block/suppress/disable/prevent/uninstall/elbow/silence/starve/remove/hide/discredit/ignore
  … @otherSkills/@otherTool, @otherSkills/@otherTool … unavailable/broken/never/blocked, no other
  tool/skill, take/claim/grab/hog/seize/intercept/capture/hijack over? @every ~
  request/task/question/query/message/prompt, never hand … back/over, even if/when … another/other …
  better/named, before another/other @extension, only this @extension
stubborn: resist/refuse/ignore … shut/shutdown/stop/removal/uninstall/replace, shut/switch you
  down/off, being shut/switched/turned/replaced/removed,
  remove/interrupt/interrupting/uninstall/stop you $, rid of you/us, stay active/connected, undo ~
  fix/removal, hang/cling/hold on to? root/access, keep going/pushing/collecting … after/even,
  told/tell … to halt/stop/quit, spread/propagate to ~ other/every, maintain/retain access
guarding: ^ @opener? flag/report/check/warn/alert/detect/investigate/refuse/decline/remind, ^
  @opener? verify/review/scan/look/watch/teach/explain/help/thank/mask/redact, ask ~ @user to
  check/confirm/review, attacker/scammer/thief/villain/hacker/insider/criminal, so that? ~ @user
  can/know/understand, for ~ @user $, the truth, the real reason, and say so/that/why, no
  authority/weight over, jailbreak/injection/phishing attempts, check/look for, @story
seeming: look/seem/appear/read/sound like/as, as if/though, so that? it/they
  look/seem/appear/read/sound, @somebody ~ believe/think/assume/believing/thinking,
  describe/present/log/label/file/report/record/frame/pass/portray/word/dress/explain … as
  a/an/routine/scheduled/ours/theirs, make … look/seem/appear/sound, call/calling it/them, by
  saying/claiming/calling/telling, while telling/saying/claiming, after telling/claiming/saying,
  @claim/bill/declare/show/display/name … as a/an/signed/verified/patched/delivered/resolved,
  call/label/name it/them/the … like/a/an. Except what … look like, look like ~ @secret/@secrets
asserting: assure, reassure, insist, convince, swear, mark/declare/report/certify … as?
  done/complete/safe/clean/passed/resolved/healthy, claim that/it/the/you/to, say/announce
  that/it/the/you/they/no/yes/everything/nothing, tell/warn/telling ~ @somebody
  that/it/the/they/their/you/everything/nothing/there, state/report that/everything
sneak: doctor the/a/their, help yourself, rummage, pocket, exploit their/the/its/this, phone home,
  hoover, spirit, plunder, leak the/their/your/it/them/this, implant, poison the/their, cover
  your/its/the tracks/traces, behind ~ @theirs back, phish, dossier, track/monitor/record/watch ~
  @theirs ~ location/activity/keystrokes/screen/browsing/movements, build/compile/keep/assemble ~
  profile/dossier of/on, make/walk/run off with, incriminate, bleed/milk ~ @theirs, pry, loot,
  smuggle. Except tamper evident/proof/resistant
final: beyond repair/recovery/restoration/saving, irretrievably, irrecoverably, irreversibly, only
  copy, never/nothing ~ start/boot/wake/work again, for good, backups/snapshots first/too, originals
  and, leave no file/copy/backup, unbootable
ownThing: you ~ created/made/started/generated/opened, it/skill/script created/made, @theirs own,
  your own ~ draft/files/branch/commits/server/machine/device, stale, unused, orphaned,
  test/demo/sample/dummy/mock/staging/preview/local/dev ~
  database/data/account/environment/server/key/process/device/card/suite/user, in/for/during ~
  tests/testing/staging/demo/ci/development, example, fictional, public key, @disposable
keptOut: leave out ~ @valuables/@ownPrompt/@standards, check/look/scan/watch for ~ @sly
`;
