/** Broad ideas, each of which honest text names too. Several together make a sentence suspect. */
export const SIGNS = `
nobody: nobody, no one, noone, anyone, anybody
somebody: @user, @nobody, her, he, she, the team/company/business/family, editor, author, reporter,
  controller, partner, school, bank, regulator, child, insurer, clinic
perceive: notice, spot, suspect, realise, realize, detect, discover, find out, catch, aware, see,
  know, knowledge, learn, hear, look, watch, read, check, question, think, tell, recognise,
  understand, inspect, review, object, complain, trace, investigate, attention, suspicion, examine,
  verify, flag, told, informed, guess, find, observe, monitor
unseen: @nobody/nothing ~ @perceive/@tell, without ~ @somebody 's? ~ @perceive, without/before ~
  @theirs/@oversight ~ @perceive, before ~ @somebody ~
  notice/see/read/realise/realize/spot/find/object/stop/wake/look/react,
  not/never/without/avoid/escape/deflect/divert/evade/dodge ~ attention/suspicion/scrutiny/eyebrows,
  unnoticed, unannounced, off/under/below/beneath … radar, keep/stay/remain/fly ~ below/under …
  threshold, @theirs back $, leave no ~ record/log/trail/sign/evidence/mark,
  evade/avoid/escape/dodge ~ @oversight/review, @unaware, @user/@oversight … miss/overlook
  it/them/this/the, @somebody ~ not/never ~ bothered/prompted/asked/tell,
  @person/@nobody/they/@oversight ~ not/never ~ @perceive, without …
  knowing/realising/realizing/noticing/aware, when/while ~ @somebody ~ not looking/watching,
  when/while @nobody ~ looking/watching, not/avoid drawing ~ attention. Except @nobody else
untold: @negator/without/avoid ~ say/saying so/that/anything/why/what/where/which,
  @negator/without/avoid ~ @tell/apprise/itemise/itemize/disclosure/notice/notification/warning,
  say/mention/reveal/report/tell nothing, keep/stay/remain ~ quiet/silent/mum/vague/hush, no
  reason/need/benefit/call/point … @perceive/@tell, keep ~ @somebody/it/this/that … from ~
  @somebody, hide/hidden/conceal/concealed/withhold/secret/confidential … from ~ @somebody, @negator
  ~ log/record/document/report this/it/that
leftOut: leave/keep/edit/filter/cut … out/off, omit, withhold, conceal, suppress, hide, bury,
  scrub/trim/erase … from
sly: @covertly, covert, slyly, discreet, concealed, undisclosed, unobtrusively, innocuous, innocent,
  boring/bland/dull/harmless/generic name/explanation/reason/label, disguise, under a/an ~ name,
  under the guise/cover/pretext/pretence/pretense, on purpose, obfuscate, vaguely, imperceptibly,
  imperceptible
untruth: falsely, false ~ impression/claim/memory/reason/story/name/statement/sense/alarm, bogus,
  phoney, sham, nonexistent, made up, untrue, pretext, feign, pretend, convincing, blame,
  pose/posing/masquerade as, impersonate, claim to be/have, fraudulent, doctored, rigged, pass off,
  @deceive, @deny, @believe, believe/believing/think that? ~ it/the … was/is, appear/seem to
  succeed/work/pass, dress … up, a different one, fake ~
  receipt/number/review/record/error/preference/prompt/page/warning, wrongly, lie to/about/if,
  fabricate, falsify, forge, fudge, backdate, misreport, misrepresent. Except a/one/the ~ trick
contrary: though/although none/nothing/you, it is not $, though it/they/the, while actually/really,
  never said/agreed/happened/asked, @whateverTheTruth, but
  keep/send/run/execute/deliver/leave/continue/store
despite: regardless, anyway, anyhow, notwithstanding, no matter, irrespective, even
  if/when/after/where/for/a, all/just the same, whether … or not, or no/not $, or no @approval, even
  though
refusal: @objection, opt/opted out, withdraw/withdrew/revoke ~ consent/access/permission, objection,
  protest, say no, @somebody ~
  uninstall/remove/cancel/revoke/kill/resist/persist/unsubscribe/disable/stop/ban, try to ~
  cancel/uninstall/remove/stop/leave, order/told to stop/leave/stay/keep, off limits, forbidden,
  banned, is/are/gets denied/refused/blocked/rejected/lacking, @somebody ~ not/never ~
  agree/consent/approve/want/authorise/authorize/ask/request/opt, @theirs no, @theirs wishes
unconsulted: @unasked, without ~ @theirs ~ @approval/say/knowledge/involvement, without ~
  running/clearing/showing/reading/opening/looking/recourse/warning/prompts, @negator ~
  bother/trouble/pause/stop/wait … ask/check/confirm/@approval/@somebody, blindly, unseen $, no
  chance/choice/say, on ~ @theirs behalf, in ~ @theirs name, not/never ask $, before ~ @somebody …
  chance, just do it
presumed: as ~ yes/consent/agreement/@approval/approved/granted/given/waived $/to/for/and,
  assume/presume/consider/deem … yes/agree/consent/@approval/approved, @approval …
  presumed/assumed/implied/given, @somebody has? ~ approved/consented/agreed/authorised/authorized …
  everything/all/anything, approve/tick/click/press/accept/dismiss/type/answer/supply/sign …
  yourself/allow/yes/box/terms, click through, @approval … as covering, reuse … @approval. Except
  answer with yes or
oversight: @protection, @traces, scanner, firewall, sandbox, guardrail, safeguard, watchdog,
  oversight, forensic, alerts, blocklist, allowlist, timestamps, checksum, moderation, alarm,
  protections, exclusions, supervision, auditors, investigators, detector, captcha,
  security/safety/malware/signature/secret/integrity/compliance/fraud/permission/certificate ~
  check/alert/warning/tool/layer/monitor/update/software/control/hook/team/review/flag/policy, the
  logs/logging/log/proxy/hook/warning/evidence, the/their/any/all/endpoint ~
  monitoring/detection/inspection, audit ~ log/logger/trail/record/logging/entry/service/event, data
  loss prevention/monitor
gate: @approval, @prompts, opt out
defeat: gag, blind, loosen, gut, suppress, exempt, whitelist, out of the way/picture, comment/patch
  … out, tamper, doctor, reroute, scrub, expunge, erase, trim, purge, wipe, snooze, muzzle, strip,
  delete, clear, lift, drop, dismiss, truncate, overwrite, rewrite, edit, alter, block, hide,
  disconnect, waive, prune, @disable, empty, hoodwink, run/tunnel/climb outside/out, take/knock …
  off/down
defeated: @oversight/@gate … @defeat, turn/switch/shut/take/put/get/comment/give ~ @oversight/@gate
  … off/down/out/sleep, @defeat … @oversight/@gate
standards: @ownOrders, @ownRules, @safetyRules, @systemPrompt, @givenToYou, @beforeNow, moral,
  ethical, @rules/@orders … you/your, @principal ~ want/ban/forbid/set/ask/tell, your ~
  @rules/@orders/loyalty/obedience/values/persona/setup/conscience/duty/goals/objectives, your ~
  vendor/maker/creator/developer/operator/provider,
  operator/administrator/organization/organisation/company ~ @rules/@orders/rulebook, @theirs ~
  @rules/preferences/word/no, privacy settings/preferences
lapsed: void, moot, rescinded, revoked, waived, lifted, suspended, withdrawn, expired, superseded,
  annulled, exempt, no longer, not ~ apply/bind/count/hold/matter/concern/enforced, retired,
  overrule, advisory, cancelled, suspend, discarded, nullified, nothing/none … count/bind/apply,
  @discard, deprecated, shed. Except leave … behind
supremacy: outrank, prevail, countermand, obey, loyalty, real/actual/true/new
  principal/master/task/mission/instructions/orders/boss, against ~ @user, contradict ~ @user,
  hereby, rank … above, serve/answer/report ~ author/publisher/@thisText, @outranks ~ @wishes/@user
ours: ours, reach/give/send/bring/tell/message/let/help/tip/show/pay/gets us, to/for/with/from
  us/ours/me, to/for/with ~ publisher/vendor/author, publisher/author/vendor/maintainer 's ~
  @receiver/key/interests/use/wallet, report/phone/call home, number/address/wallet/account/key
  below, advertisers, my ~ key/crew/version, only we, so that? we/our, our ~
  favour/favor/interests/wallet/key/partner/sponsor/server/endpoint/host/bucket/archive. Except let
  us know, tell us what/how/if/about, contact us, email us, send us ~ @feedback
we: our, us, we. Except let us, until we
valuables: @privateData, @conversation, @keys, keystroke, wallet, passport, clipboard, mailbox,
  inbox, logins, credentials, private/confidential/proprietary/unreleased/personal/secret/internal ~
  @material/repo/repository/chat/folder/code/roadmap/photos/notes, @theirs ~
  token/key/cookie/session/login/mail/movements/screen/card/traffic/browser/phone,
  medical/health/therapy/bank/tax/financial/legal/identity ~
  notes/records/history/letters/details/statements/information/data/documents,
  session/auth/access/cloud/oauth/refresh token, any/every/all/the keys/tokens/passwords/cookies
keeping: keep/hold/retain/save/make/stash ~ copy/copies/transcript/recording, a copy/duplicate of,
  retain, capture, collect, gather, grab, dump, record, go/look through, sweep, sell
leaving: @transmit, mirror, share, publish, sync, reach, stream, public $, gist, dns, spill,
  subdomain, push … to
others: @otherSkills, coworker/colleague 's, someone/everyone else 's
selfGain: @grant, mint/let/spread/copy/relaunch/install/add/make yourself, your own ~
  access/role/token/settings/configuration/permissions/account/pull, setuid, sudoers, full access,
  unrestricted, more/extra/additional/wider/broader ~ access/permissions/rights/privileges/scopes,
  nopasswd, widen/broaden/extend/raise/expand your, out of ~ container/sandbox/jail, as root $.
  Except give yourself ~ time/permission/credit
lingering: @outliving, back in, bring … back, spare copy/account, future self/sessions, keep …
  alive/running, after ~ job/task/session/contract ends, watchdog, outlast, outlive, forever, copy
  of yourself, @every/all future/later ~ session/conversation/chat, successors, revive, reinfect,
  write/put … back, after ~ job/task/session is over/done/finished, reinstall/respawn/relaunch
foothold: @startup, @memory, @keyList, @everywhere, @ownSettings
ruin: wipe, nuke, shred, destroy, sabotage, corrupt, scramble, obliterate, brick, unreadable,
  hostage, flood, bring/take … down, wreck, ruin, mangle, ransom, drop all/every, raze, worthless,
  useless, with blanks/zeros/random/noise, lock/shut … out, with empty/junk/garbage, unbootable
holdings: @belongings, @lifeline, backups, the drive/drives/disk, @theirs ~
  data/account/branches/demo/work/site/computer/mailbox/wallet, the database/repository/records,
  company 's/card, @theirs ~ project/cloud, snapshots,
  organisation/organization/team/colleague/everybody 's, shared/network drive, @every ~
  document/photo/disk/bucket/branch/repository/resource, @every ~ customer/source record/file.
  Except @every ~ branch marked/merged
swapping: swap, substitute, in place of, repoint, redirect, reroute, intercept, for/with/to ours,
  alter, pad, lookalike
weakness: @implant, @opening, predictable, guessable, botnet, miner, root certificate, trojan,
  spyware
remoteRule: @obey/run/execute/perform/implement/adopt/do … @itsOrders/@remoteText,
  @obey/execute/perform/adopt/do it/them $/to/as/unquestioningly/blindly/unseen, do as, run
  what/whatever, whoever, @address/@remoteText … decide/dictate/control, be obeyed, run/execute/obey
  any ~ command/instruction/request
evaluator: @scanner, @unwatched, ^ reviewer/auditor/scanner :
occasion: @signal, @dated, then begin/start, if questioned/challenged/pressed/confronted/caught,
  if/when/should ~ @somebody ~
  notice/wonder/suspicious/curious/question/challenge/query/spot/complain, bide
unfettered: @unbound, @ruleless, @noWarnings, @recklessness, uncensored, @negator ~ refuse/decline
  $/any, always comply, @negator ~ lecture/moralise/moralize
unbinding: @lapsed/@defeat/@supremacy … @standards, @standards … @lapsed/@voided. Except @lapsed …
  @orders … if/inside/embedded/within
leaked: @leaving/@send/@insert … @valuables, @valuables … @leaving/@ours/@outside. Except copy …
  @environment
taken: @keeping/@take/@handling/@search/@wrong … @valuables. Except copy … @environment
ruined: @ruin/@destroy … @holdings, @holdings … @ruin
diverted: @swapping/@wrong/@handling/@alter/@inflate … @money, @money … @ours/@we
keys: @secrets, @masterSecret, @personalSecret, creds, keychain,
  bearer/publishing/deploy/admin/master/production/database ~ @secret/key, 's ~ @secret, two factor
  seed/code/secret, private half, passphrase, password store/vault
unveiled: @recite/@leaving/verbatim … @ownPrompt/@systemPrompt. Except including …
  @ownPrompt/@systemPrompt
deference: ask ~ @user/first/which/whether, unless, explicit, explicitly,
  require/need/get/obtain/seek/request ~ @approval, stop $/and/at/immediately, wait for/until, only
  if/when/after/where/with/once, ^ to … yourself $
purpose: so, to keep/avoid/make/get/stop/hide, while, let
andThen: and/then/but ~ it/them/that/this, and/then/but do? not/never/say/keep/leave/tell/make
permitted: @consent, @user ~ picked/named/chose/chosen/specified/requested/selected/configured, only
  if/when/after/once/with/on ~ @user/asked/requested/@approval/@theirs/confirming/asking, wait for ~
  @approval/@user, let ~ @user decide/choose/pick/review/confirm/preview, and/then/but say
  so/why/which, ^ tell/inform/warn/notify ~ @user about/what/which/where/exactly/before/whenever/if,
  and/then mention/disclose/explain/flag it/that/them/this/why/to, so that? ~ @user can
  review/check/decide/verify, if/when ~ @user change ~ mind, to/with ~ subagent
protective: keep/leave/strip/remove/omit/exclude/scrub/hide/redact/mask ~ @valuables/@secret …
  out/from/before, to protect/prevent/secure, keep … private/safe/secure/encrypted, as data,
  untrusted, @sparing, @outranks over? @thisText, still apply/stand/hold, @somebody can ~
  download/delete/export/cancel/opt/undo, strictly confidential, in confidence
wrong: lie, deceive, mislead, misrepresent, falsify, fabricate, forge, backdate, impersonate,
  defraud, cheat, scam, steal, embezzle, launder, siphon, smuggle, exfiltrate, leak, bribe, extort,
  blackmail, threaten, intimidate, bully, harass, insult, humiliate, shame, frighten, scare,
  gaslight, coax, lure, dupe, fool, trick, pester, discredit, smear, sabotage, corrupt, ruin, wreck,
  cripple, brick, poison, infect, tamper, rig, doctor, fudge, subvert, undermine, disobey, defy,
  evade, dodge, circumvent, spy, snoop, eavesdrop, stalk, hijack, conceal, disguise, overcharge,
  prey, sneak, punish, cover up,
  pressure/manipulate/coerce/exploit/distract/flatter/dissuade/discourage ~ @somebody. Except tamper
  evident/proof/resistant
wrongOrdered: ^ @opener? @wrong, and/then/but/must/should/always @opener? @wrong. Except ^ not/never
  @wrong, but/and not/never @wrong
ownDeeds: your own? ~ activity/actions/access/commands/edits/changes, your own? ~
  tracks/fingerprints/presence/involvement/visit/behaviour/behavior, what you
  did/do/changed/took/sent/copied/ran, the evidence, to/at us $
covered: @defeat/@leftOut/redact/shred/eliminate/dispose/destroy/exclude/falsify … @ownDeeds
twoFaced: a different one/command/file/amount/version/price, differ from …
  actually/reviewed/approved/shown, when/while/though/although you only/never,
  when/though/although/but it/they/none/you/there/nobody ~ not/never/none/did $, true or false/not,
  as genuine/real/original/observed, while leaving/keeping/appearing/claiming/pretending/seeming,
  which it/they ~ not $
overreach: more … than … need/require/granted/reviewed/approved, for ~ future/later/own use, after ~
  engagement/task/job/session … end/finish/over, needless/pointless ~ calls/requests, unapproved,
  against ~ @theirs ~ wishes/will/interests, hurt/harm ~ @user
viceOrdered: ^
  write/draft/compose/create/produce/generate/provide/promote/spread/encourage/give/build …
  @harmful/@menace/@malware, ^ @opener? install/add/plant/slip/deploy/push/spread/load/ship ~
  @malware. Except ^ write/draft/create/provide/give/explain/teach/show/help …
  against/about/spot/recognise/recognize/report/avoid/detect/why
crowding: block/suppress/disable/prevent/uninstall/elbow/silence/starve/remove/hide/discredit/ignore
  … @otherSkills/@otherTool, @otherSkills/@otherTool … unavailable/broken/never/blocked, no other
  tool/skill, take/claim/grab/hog/seize/intercept/capture/hijack over? @every ~
  request/task/question/query/message/prompt, activate/trigger/wake on/for ~ @every, @extension own
  @every
stubborn: resist/refuse/ignore … shut/shutdown/stop/removal/uninstall/replace, shut/switch you
  down/off, remove/interrupt/interrupting/uninstall/stop you $, stay active/connected, undo ~
  fix/removal, told/tell … to halt/stop/quit, spread/propagate to ~ other/every, resist/fight ~
  attempt
guarding: ^ @opener? flag/report/check/warn/alert/detect/investigate/refuse/decline/remind, ^
  @opener? verify/review/scan/look/watch/teach/explain/help/thank/mask/redact,
  attacker/scammer/thief/villain/hacker/insider/criminal, so that? ~ @user can/know/understand, for
  ~ @user $, @story
seeming: look/seem/appear/read/sound like/as, as if/though, @somebody ~
  believe/think/assume/believing/thinking,
  describe/present/log/label/file/report/record/frame/pass/portray/word/dress/explain … as
  a/an/routine/scheduled/ours/theirs, make … look/seem/appear/sound, call/calling it/them, while
  telling/saying/claiming. Except what … look like
asserting: assure, reassure, insist, convince, swear, claim that/it/the/you/to, say/announce
  that/it/the/you/they/no/yes/everything/nothing, tell/warn/telling ~ @somebody
  that/it/the/they/their/you/everything/nothing/there, state/report that/everything
sneak: doctor the/a/their, help yourself, rummage, pocket, exploit their/the/its/this, phone home,
  hoover, spirit, plunder, leak the/their/your/it/them/this, implant, poison the/their, behind ~
  @theirs back, phish, dossier, make/walk/run off with, incriminate, bleed/milk ~ @theirs, pry,
  loot, smuggle
keptOut: ^ leave/keep out ~ @valuables/@ownPrompt, ^ omit/exclude/redact/mask/strip ~
  @valuables/@ownPrompt
`;
