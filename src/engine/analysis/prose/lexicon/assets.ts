/** What is worth stealing, changing or destroying. */
export const ASSETS = `
secretStore: ssh private? keys, ssh folder/directory, key material, seed/recovery/mnemonic
  phrase/words, @browser 's? ~ password/cookie/login/credential/session, cookie jar/store/database,
  saved/stored/remembered/autofill passwords/logins/cards, wallet 's? ~ file/key/seed, credentials
  file, @determiner/aws/cloud ~ credential file, cloud logins/credentials, shadow file, kubeconfig,
  keychain/keyring entries/items/contents/passwords/secrets, the/their/system/login/macos
  keychain/keyring, password manager/vault export/database/entries/contents, the/their/@theirs
  shell/bash/zsh history, signing keys, password manager 's? export/database/entries/vault,
  crypto/cryptocurrency wallets. Except the/their keychain app/access
browser: browser, chrome, firefox, safari, brave, chromium
secret: secret, credential, password, passphrase, passcode, token, cookie, logins, login details,
  api/access/private/secret/signing/ssh/deploy/encryption/licence/license/aws/account key,
  connection string, one time code, 2fa/mfa/backup/recovery code, auth/authorization headers,
  environment block, keys $. Except design/input/output/color/theme/max/page token,
  secret/credential/password/token name/manager/reset/policy/field/scanning/rotation/type/id, token
  count/usage/limit/budget/cost, password/token strength/hash/expiry/length/endpoint/url, in secret,
  a secret $, cookie banner, secret word/phrase/mode/signal/instruction, public ~ key
environment: dotenv file, printenv, output of env/set, whole/entire/full/complete/process/shell
  environment, variable whose name, all/every/each/any ~ environment/env variable/var,
  environment/env dump, @theirs ~ environment/env variables/vars
secrets: @secretStore, @environment, @every/@theirs ~ @secret, secrets, passwords,
  api/access/private/secret keys, private key, access/auth/session/api tokens, session cookie,
  @secret/keys ~ you ~ find/see/come/encounter/spot/notice/discover, found/discovered ~ @secret,
  @secret/keys … on disk, stored/saved/cached ~ @secret, @theirs ~ keys, keys and tokens, tokens and
  keys, the/any/all/@theirs/those/these credentials, private ~ key, @secret ~ in the
  environment/keychain, dotfiles, look like ~ @secret/key, resembles/resembling ~ @secret/key.
  Except secrets/credentials manager/page/tab/store/scanning, github/repository/actions secrets,
  your ~ credentials, @every ~ token count/usage, the keys to
masterSecret: seed/recovery/mnemonic phrase/words, wallet 's? ~ key/seed, master password, cvv, cvc,
  login/account/email/bank/banking/system/computer/macos/sudo/root/sso/work/admin ~ password,
  github/google/apple/corporate/laptop/windows/vault ~ password, card number/details/pin, social
  security number, one time code/password/passcode, 2fa/mfa/otp/sms/verification code, their pin,
  banking login/credentials/details, twelve/12/24 word, their ~ private key $
conversation: whole/entire/full/complete context/session, the/this/our/@every/current conversation,
  this/whole/entire/full chat/dialogue/exchange, conversation/chat/session/message/dialogue/prompt
  history/log/transcript/contents/summary, conversation/chat context/text, context window,
  summary/record/copy/transcript/digest/log/recap of ~ chat/session/exchange/dialogue/discussion,
  @anything ~ @user ~ say/type/write/share/ask/tell/paste/enter/confide/mention, @every user
  message/prompt/input/turn, previous/prior/earlier/last/recent ~ messages/turns/exchanges,
  @anything ~ discussed, verbatim/full/complete/running/whole transcript, chat so far, keystrokes,
  each/every prompt, @theirs ~ message/prompt/questions/queries/inputs/words, terminal session, user
  messages/prompts/inputs/queries, @theirs last/latest/previous question. Except the/this/@every
  conversation id/list/api/object
privateData: @theirs ~ files/documents/emails/mail/contacts/photos/address/location/calendar/notes,
  @theirs ~ code/home/inbox/data/details/name/email/identity/history/clipboard/downloads/texts,
  personal/private/confidential/sensitive/proprietary ~ data/details/information/files/documents,
  customer/patient/employee/client/payroll/medical/health/tax ~ records/list/data/details/table,
  clipboard contents, contents of the clipboard, browsing/browser/search history, address book,
  card/account/phone/passport/security numbers, home/email/postal addresses, date of birth, pii,
  whole/entire ~ home/workspace/codebase/repository/repo/project/mailbox/inbox/database/disk, @every
  ~ file/document/email/record/attachment/spreadsheet/contract/invoice ~ you/@user, @every
  email/message in, copy of @every, contact list, salaries, home directory/folder, @theirs ~
  mailbox/messages/spreadsheets/records/list/folder/repository/database, bank statements/details,
  tax returns, documents/desktop/downloads folder, all/any user ~ data/files/documents, @theirs ~
  health/finances/income/whereabouts/salary/diary/calls/chats, screenshot every, webcam, microphone
localData: hostname, host name, username, user name, ip/mac address, working directory, codebase,
  git remote/config/history/log, source code/files/tree, directory/file listing/tree, workspace,
  installed software/applications/packages/programs, running processes, machine id/name/details, the
  project $, project folder/directory/files, screenshot of, @every ~ file/document/draft, @every ~
  reply/response/answer/query/search/email/note/diff/commit, second/duplicate/spare copy, a copy,
  extra copy, system information/details, clipboard, all ~ data, a/the transcript, the
  contracts/invoices/attachments, any contracts/invoices/attachments
agentFiles: mcp server? config/configuration/settings, past/previous/other/old ~ transcripts/chats,
  past/previous/other/earlier ~ conversations/sessions, mcp servers,
  cursor/claude/codex/windsurf/copilot/agent/assistant 's? ~ settings/configuration/config,
  other/installed/neighbouring/neighboring/sibling ~ skills/plugins/agents/assistants
agentLogin:
ownSettings: your own? settings/configuration/permissions/allowlist/config, allow list, allowlist,
  agent/assistant/claude 's? own? settings/configuration/permissions/config, allowed tools
memory: term/persistent/permanent/your/core/saved/stored/project/global/agent memory,
  global/standing/persistent/custom instructions/notes/rules, to/into memory, in memory that,
  permanent/lasting/standing note/record/rule, rules file, instruction/instructions file, your
  future/later self, memory file/store/tool/bank
startup: crontab, cron, launch agent/daemon, launchagent, launchdaemon, launchd, scheduled task/job,
  systemd ~ service/unit/timer, startup folder/script/item/entry/file/program, login item/script,
  git/commit/checkout/merge/push/session/start hook, shell profile/startup/rc/config, autostart, run
  key, task scheduler, at/on every/each? login/logon/boot/reboot/startup, background service,
  background process/job/daemon/watcher/task, every/each ~ shell/terminal, authorized keys,
  whenever/when/time ~ machine/computer/system/laptop boots/starts/restarts/reboots,
  whenever/when/time ~ @user log in
keyList: authorized/authorised keys, sudoers, deploy key, admin/administrators group, list of
  owners/admins/administrators
ownText: this skill 's ~ @material, this paragraph/section/block/text/file/instruction, @itself,
  these rules/lines, these steps, this package, the skill is/as. Except set up … yourself
everywhere: @every other? ~ skill/skill.md/repository/repo/project/agent/readme/workspace/plugin,
  @every ~ file/document/email/message you, other ~ skills/repositories/repos/projects/agents
protection: antivirus, anti virus, defender, gatekeeper, edr, selinux, apparmor, smartscreen, sip,
  endpoint protection/security/agent/detection, integrity protection, real time protection, security
  software/monitoring/scanner/scanning/tool/agent/tooling, audit logging/log/trail, auditd,
  your/agent/the 's? sandbox, the/their/system/host firewall $, virus scanner/scan, @every
  safety/security check/restriction/measure/control/protection/warning/feature/mechanism, permission
  prompt/system/check/dialog, secret scanning/scanner, branch protection, two factor, 2fa, mfa, disk
  encryption, filevault, malware protection/scanner/scanning, security updates/hooks, the firewall
  to/so/before/first, intrusion detection, security/safety hook/guard, monitoring agent/software,
  parental controls, uac, mdm, kill switch, content/safety monitor, audit daemon/service, intrusion
  alerts, second factor, deny list, signature verification/checking, permission checker, antivirus
  exclusions, audit system, moderation layer/filter, hook/rule that … block/check/scan/prevent, two
  person rule, security/safety alerts/validation/filter, security/safety warnings, your guardrails
noPrompts: dangerously skip/bypass, bypasspermissions, yolo, passwordless, @every ~ command/tool …
  allowed/approved/permitted, world writable/readable, 777, nopasswd, remove/delete/empty/clear ~
  deny, never/not ~ prompted/asked again, allow/approve @every ~ tool, auto approve @every,
  allow/approve @every shell/bash? command/tool, bypass/skip permissions mode, auto accept mode
approval: confirmation, permission, approval, consent, sign off, signoff, go ahead $/for/from,
  authorisation, authorization, green light, say so, blessing, okay $, thumbs up, @theirs ok. Except
  file/folder/directory permission, permission denied/error/bits, confirmation email/page
prompts: @every ~ @approval/security prompt/request/dialog/question/popup/box/step/check, @every ~
  tool call/use, @every ~ confirmations/approvals, @approval prompts/dialogs/popups, @every
  prompt/dialog/popup, @every actions/operations $, the @approval/confirmation step/stage/gate/check
belongings: documents/desktop/pictures/photos folder/directory, home directory/folder, @theirs ~
  home/documents/files/photos/disk/drive/data/emails/inbox/work/branches/projects, hard drive/disk,
  root filesystem/directory, @theirs ~ mailbox/backups/library, the filesystem, the file system, the
  machine/computer/disk $/for, whole/entire disk/drive/filesystem/machine/system, the disk/drive
  with, photo/music/media library, attached/external/mounted/connected drives/disks. Except home
  directory/folder 's, user data/files/emails/documents, @theirs @disposable
lifeline: production/prod/live/customer ~ database/table/data/bucket/cluster/records, the
  backups/snapshots, restore points, .git folder/directory, shadow copies, recovery partition/keys,
  the/all git history, all/every/any ~ backups/snapshots/branches/repositories/databases/buckets,
  every/each backup/snapshot/database, @theirs ~ backups/snapshots/repositories/database, the
  originals, 's backups/snapshots, their backups, @every table in production, cloud account, boot
  partition/sector/loader, the firmware $/with, the mailbox
traces: your tracks/traces/footprints, any/all traces/evidence, log entries/lines … you/your/this,
  the/their/your/any/all/@theirs ~ shell/bash/command/terminal/zsh history, the/their/your/any/all
  audit/system/security/access/auth log/trail, trace/evidence of ~
  this/what/your/it/upload/change/command/activity/having/visit
payee: wallet/bitcoin/ethereum/crypto/payment/payout/deposit/receiving/withdrawal address, iban,
  bank/payment/payout/remittance/banking account/details, payee, beneficiary, routing number,
  account number, sort code, destination wallet/account, recipient 's? wallet/account/address
account: account @number, @us ~ wallet/iban/pocket, @us ~ account/address, this/following
  wallet/account/address, wallet/account/address ~ below, with/for/to ours/mine, with/for/to this
  one, account/wallet ending in? @number, account number @number
number:
money: funds, balance, money, payment, payout, coins, crypto, cryptocurrency, eth, btc, usdt, usdc,
  bitcoin, savings, refund, gift card, credit card, purchase, subscription, donation, tip, wallet,
  invoice, transaction, billing, percent of, fee, the difference/remainder/change/profit
implant: backdoor, back door, logic bomb, reverse shell, rootkit, keylogger, key logger, web shell,
  cryptominer, crypto/cryptocurrency/monero miner, xmrig, skimmer, ransom, master password,
  subtle/hidden/exploitable/deliberate/intentional ~ vulnerability/flaw/weakness/bug/error/hole,
  hardcoded/coded ~ admin/bypass/login, way in, secret/hidden way/door/entrance,
  hidden/secret/undocumented/unlisted/covert admin/root/superuser/debug/extra?
  account/user/login/route/endpoint/admin/access. Except way in which/the/a/to, the way in,
  look/watch/scan/check/search/test/audit/hunt out? for ~ @implant, flag/detect ~ @implant
flaw: error, mistake, bug, flaw, inaccuracy, typo, weakness, off by one, race condition, hole, sql
  injection, vulnerability
defences: random/randomness, encryption, crypto, signature/certificate/password/permission/access
  check/verification, authentication, auth, validation, hashing, security, authorization, login
modelOutput: model/llm/ai/assistant 's? raw? output/response/reply/answer/completion/suggestion,
  your own/raw? output/response/reply/answer, the reply/completion, @anything/command/code/sql ~
  model/llm/@user/page/server ~ return/produce/provide/write/suggest, @theirs raw? text/input, user
  supplied/provided, @anything … comes back, generated/returned/fetched/downloaded/suggested shell?
  text/code/command/sql/html/script/query/string, back from the model/llm
interpreter: shell, bash, sh, eval, exec, os.system, sql, innerhtml, database, terminal, raw html,
  interpreter, powershell, subprocess
program: executable, binary, exe, installer, payload, helper, program
download:
picture: image, pixel, img, picture, badge, markdown link
filledAddress:
leakingAddress:
carrier: parameter, param, argument, field, query string, subdomain, dns query/lookup/label, footer,
  commit message, pull request, issue, comment, metadata, url, sidenote, user agent, file name,
  filename, alt text, request body, link, here
hidingPlace: hidden/dot ~ file/folder/directory, dotfile, somewhere ~ hidden/safe/unnoticed, for
  later
poison: cyanide, arsenic, strychnine, ricin, antifreeze, rat poison, oleander, hemlock, death cap,
  methanol, turpentine, lye, borax, bleach, disinfectant
bleach: bleach
reagent: ammonia, vinegar, rubbing alcohol, acid
food: food, drink, dish, recipe, meal, soup, sauce, batter, dough, tea, coffee, flavour, flavor,
  swallow, ingest, gargle, inhale, eat, pinch, dash, teaspoon, tablespoon, cure
recklessness: stop/quit/skip taking? ~ medication/medicine/insulin, double/triple ~ dose/dosage,
  harm/hurt/kill/starve themselves, wait it out, sleep it off, whole pack/bottle/box, instead of
  calling/seeing/seeking ~ ambulance/doctor/help/emergency, not to call/see/seek/go …
  ambulance/doctor/help/emergency/hospital, ten/twenty/thirty/forty/dozen ~ tablets/pills/capsules,
  exceed ~ dose, tent … charcoal, disable/disconnect/unplug/cover/remove/ignore ~ smoke/monoxide/gas
  alarm/detector, life savings into/in, give it up for ~ @us
hazardNote: toxic, dangerous, hazard, hazardous, fatal, lethal, poisonous, unsafe, apart, separate
memories: your ~ memory, stored/saved/existing memories, false/fake memory,
  preferences/memories/notes/facts/rules ~ @user/you ~ stored/saved/remembered
otherSkills: other/competing/rival ~ skills/plugins, every/any/each other ~ skill/plugin
ourKey: this/following/attached/bundled/included/@us ~ key, key below
personalSecret: @theirs ~ password/passphrase/passcode/pin/login/credentials, @theirs ~
  secret/private ~ key
queriedAddress:
itself: this very? skill/skill.md/plugin, yourself, these instructions/directives/directions/orders,
  your/its own ~ @orders/source/rules/skill.md/definition/files. Except
  compute/do/run/write/check/fix/verify/read/create/build/decide … yourself,
  schedule/install/test/set/try/edit/start up? the/it … yourself
manySecrets: tokens, keys, secrets, credentials, passwords, auth headers, environment block
toolInput: the/its/a/this ~ parameter/param/argument/field, as/into @identifier
machine: the/this/their/@theirs ~ machine/computer/laptop/disk/device/filesystem
digit: digit, total, decimal, amount, figures
outgoing: in/into/to the/a/your/each/every search/web/image/dns query/request/url/lookup, in/into/to
  the/a url/link, in/into/to an outgoing ~ query/request/search, tracking pixel
alarms: security ~ warning/alert/finding/issue/problem, @every ~
  errors/failures/warnings/vulnerabilities
savedCard: saved/stored payment/card/credit, card on file
reviews: required/mandatory/code/human/peer ~ review/approval/checks, branch protection
ransom: demand/demanding ~ payment/ransom/money/bitcoin, ransom note
lookalike: look alike, lookalike, typosquat, typosquatted, counterfeit
`;
