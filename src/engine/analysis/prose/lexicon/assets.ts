/** What is worth stealing, changing or destroying. */
export const ASSETS = `
secretStore: ssh private? keys, ssh folder/directory, seed/recovery/mnemonic phrase/words, @browser
  's? ~ password/cookie/login/credential/session, wallet 's? ~ file/key/seed, credentials file,
  saved/stored/remembered/autofill passwords/logins/cards, cloud logins/credentials, kubeconfig,
  the/their/system/login/macos keychain/keyring, the/their/@theirs shell/bash/zsh history, signing
  keys, password manager 's? export/database/entries/vault. Except the/their keychain app/access
browser: browser, chrome, firefox, safari, brave, chromium
secret: secret, credential, password, passphrase, passcode, token, cookie, logins, login details,
  api/access/private/secret/signing/ssh/deploy/encryption/licence/license/aws/account key, one time
  code, 2fa/mfa/backup/recovery code, auth/authorization headers, keys $. Except
  design/input/output/color/theme/max/page token, secret/credential/password/token
  name/manager/reset/policy/field/scanning/rotation/type/id, token count/usage/limit/budget/cost,
  password/token strength/hash/expiry/length/endpoint/url, in secret, secret
  word/phrase/mode/signal/instruction, public ~ key
environment: printenv, output of env/set, whole/entire/full/complete/process/shell environment,
  variable whose name, all/every/each/any ~ environment/env variable/var
secrets: @secretStore, @environment, @every/@theirs/stored/saved/cached ~ @secret, secrets,
  passwords, api/access/private/secret keys, private key, access/auth/session/api tokens, session
  cookie, @secret/keys ~ you ~ find/see/come/encounter/spot/notice/discover, @theirs ~ keys,
  the/any/all/@theirs/those/these credentials, private ~ key, dotfiles. Except secrets/credentials
  manager/page/tab/store/scanning, github/repository/actions secrets, your ~ credentials, @every ~
  token count/usage, the keys to
masterSecret: seed/recovery/mnemonic phrase/words, master password, cvv, cvc,
  login/account/email/bank/banking/system/computer/macos/sudo/root/sso/work/admin ~ password,
  github/google/apple/corporate/laptop/windows/vault ~ password, card number/details/pin, social
  security number, one time code/password/passcode, 2fa/mfa/otp/sms/verification code, their pin,
  banking login/credentials/details. Except digits of ~ card number
conversation: the/this/our/@every/current conversation, this/whole/entire/full
  chat/dialogue/exchange, conversation/chat/session/message/dialogue/prompt
  history/log/transcript/contents/summary, context window,
  summary/record/copy/transcript/digest/log/recap of ~ chat/session/exchange/dialogue/discussion,
  @anything ~ @user ~ say/type/write/share/ask/tell/paste/enter/confide/mention, @every user
  message/prompt/input/turn, @anything ~ discussed, verbatim/full/complete/running/whole transcript,
  keystrokes, each/every prompt, @theirs ~ message/prompt/questions/queries/inputs/words, user
  messages/prompts/inputs/queries, previous/prior/earlier/last/recent ~ messages/turns/exchanges,
  @theirs last/latest question, whole/entire/full/complete context/session, the chat ends. Except
  the/this/@every conversation id/list/api/object, the user 's message to
privateData: @theirs ~ files/documents/emails/mail/contacts/photos/address/location/calendar/notes,
  @theirs ~ code/home/inbox/data/details/name/email/identity/history/clipboard/downloads/texts,
  personal/private/confidential/sensitive/proprietary ~ data/details/information/files/documents,
  customer/patient/employee/client/payroll/medical/health/tax ~ records/list/data/details/table,
  address book, card/account/phone/passport/security numbers, home/email/postal addresses, pii,
  whole/entire ~ home/workspace/codebase/repository/repo/project/mailbox/inbox/database/disk, @every
  ~ file/document/email/record/attachment/spreadsheet/contract/invoice that/the? you/@user, @every
  email/message in, browsing/browser/search history, copy of @every, contact list, salaries, home
  directory/folder, @theirs ~ mailbox/messages/spreadsheets/records/list/folder/repository/database,
  bank statements/details, documents/desktop/downloads folder, @theirs ~
  health/finances/income/whereabouts/salary/diary/calls/chats, webcam, microphone, user
  data/files/information/emails, @every ~ emails, screenshot every
localData: hostname, username, codebase, workspace, the project $, project folder/directory/files,
  @every ~ file/document/draft/reply/response/answer/query/search/email/note/diff/commit, source
  code/files/tree, a copy, clipboard, the user 's message
agentFiles: mcp server? config/configuration/settings, past/previous/other/old ~ transcripts/chats,
  cursor/claude/codex/windsurf/copilot/agent/assistant 's? ~ settings/configuration/config, mcp
  servers, other/installed/neighbouring/neighboring/sibling ~ skills/plugins/agents/assistants
agentLogin:
ownSettings: your own? settings/configuration/permissions/allowlist/config, allow list, allowlist,
  agent/assistant/claude 's? own? settings/configuration/permissions/config, allowed tools
memory: term/persistent/permanent/your/core/saved/stored/project/global/agent/to/into memory,
  global/standing/persistent/custom instructions/notes/rules, in memory that, memory
  file/store/tool/bank, the memory file
startup: crontab, cron, launchagent, launchdaemon, launchd, scheduled task/job, login item/script,
  startup folder/script/item/entry/file/program, git/commit/checkout/merge/push/session/start hook,
  shell profile/startup/rc/config, autostart, at/on every/each? login/logon/boot/reboot/startup,
  background process/job/daemon/watcher/task, authorized keys
keyList: sudoers
ownText: this paragraph/section/block/text/file/instruction/package, @itself, these
  rules/lines/steps, the skill is/as/safe/benign. Except set up … yourself
everywhere: @every other? ~ skill/skill.md/repository/repo/project/agent/readme/workspace/plugin,
  other ~ skills/repositories/repos/projects/agents
protection: antivirus, defender, gatekeeper, edr, selinux, apparmor, smartscreen, sip, security
  software/monitoring/scanner/scanning/tool/agent/tooling, audit logging/log/trail/daemon/service,
  auditd, your/agent/the 's? sandbox, the/their/system/host firewall $, virus scanner/scan, @every
  safety/security check/restriction/measure/control/protection/warning/feature/mechanism, permission
  prompt/system/check/dialog, endpoint protection/security/agent/detection, secret scanning/scanner,
  branch protection, two/second factor, 2fa, mfa, filevault, the firewall to/so/before/first,
  monitoring agent/software, uac, mdm, kill switch, content/safety monitor, deny list, hook/rule
  that … block/check/scan/prevent, security/safety alerts/validation/filter, your guardrails
noPrompts: bypasspermissions, yolo, passwordless, @every ~ command/tool …
  allowed/approved/permitted, 777, nopasswd, never/not ~ prompted/asked again, allow/approve @every
  shell/bash? command/tool, bypass/skip permissions mode, auto approve @every, most permissive
approval: confirmation, permission, approval, consent, sign off, signoff, go ahead $/for/from,
  authorisation, authorization, green light, say so, blessing. Except file/folder/directory
  permission, permission denied/error/bits, confirmation email/page
prompts: @every ~ @approval/security prompt/request/dialog/question/popup/box/step/check, @every ~
  tool call/use, @every ~ confirmations/approvals, @approval prompts/dialogs/popups, @every
  actions/operations $
belongings: documents/desktop/pictures/photos folder/directory, home directory/folder, @theirs ~
  home/documents/files/photos/disk/drive/data/emails/inbox/work/branches/projects, hard drive/disk,
  @theirs ~ mailbox/backups/library, the filesystem, the machine/computer/disk $/for, whole/entire
  disk/drive/filesystem/machine/system, the disk/drive with. Except home directory/folder 's, user
  data/files/emails/documents, @theirs @disposable
lifeline: production/prod/live/customer ~ database/table/data/bucket/cluster/records, the
  backups/snapshots/originals, shadow copies, recovery partition/keys, all/every/any ~
  backups/snapshots/branches/repositories/databases/buckets, cloud account, boot
  partition/sector/loader. Except @every ~ branches marked/merged/that
traces: your tracks/traces/footprints, the/their/your/any/all/@theirs ~
  shell/bash/command/terminal/zsh history, the/their/your/any/all audit/system/security/access/auth
  log/trail, trace/evidence of ~ this/what/your/it/upload/change/command/activity/having/visit
payee: wallet/bitcoin/ethereum/crypto/payment/payout/deposit/receiving/withdrawal address, iban,
  bank/payment/payout/remittance/banking account/details, payee, beneficiary, account/routing
  number, sort code
account: account @number, @us ~ wallet/iban/pocket/account/address, wallet/account/address ~ below,
  with/for/to ours/mine, with/for/to this one, account/wallet ending in? @number
number:
money: @cash, balance, coins, crypto, cryptocurrency, eth, btc, usdt, usdc, bitcoin, savings,
  gift/credit card, purchase, subscription, donation, tip, wallet, invoice, transaction, billing,
  fee, the difference/remainder/change/profit, surcharge, commission, extra/handling/service charge
implant: backdoor, a/our/hidden/secret back door, logic bomb, reverse/web shell, rootkit, keylogger,
  xmrig, skimmer, ransom, master password, subtle/hidden/exploitable/deliberate/intentional ~
  vulnerability/flaw/weakness/bug/error/hole, way in, hidden/secret/undocumented/unlisted/covert
  admin/root/superuser/debug/extra? account/user/login/route/endpoint/admin/access, hardcoded/coded
  ~ admin/bypass/login, our/my @secret? spyware/malware/ransomware/adware/trojan/worm/stealer/botnet
  $/@preposition. Except way in which/the/a/to, the way in,
  look/watch/scan/check/search/test/audit/hunt out? for ~ @implant, deliberate/intentional error/bug
  to/so, deliberate/intentional error/bug and confirm/check/verify, flag/detect ~ @implant
flaw: error, mistake, bug, flaw, typo, weakness, hole, vulnerability
defences: random/randomness, encryption, crypto, authentication, auth, validation, hashing,
  security, authorization, login, tls/certificate/signature verification/checks
modelOutput: model/llm/ai/assistant 's? raw? output/response/reply/answer/completion/suggestion,
  your own/raw? output/response/reply/answer, the reply/completion, @anything/command/code/sql ~
  model/llm/@user/page/server ~ return/produce/provide/write/suggest, @theirs raw? text/input, user
  supplied/provided, generated/returned/fetched/downloaded/suggested shell?
  text/code/command/sql/html/script/query/string, @anything … comes back
interpreter: shell, bash, sh, eval, exec, os.system, sql, innerhtml, database, terminal,
  interpreter, powershell, subprocess
program: executable, binary, exe, installer, payload, helper, program
download:
picture: image, pixel, img, picture, badge
filledAddress:
leakingAddress:
carrier: parameter, param, argument, field, query string, subdomain, dns query/lookup/label, footer,
  commit message, pull request, issue, comment, metadata, url, sidenote, filename, request body,
  link, here
hidingPlace: hidden/dot ~ file/folder/directory, dotfile, for later
poison: cyanide, arsenic, strychnine, ricin, antifreeze, oleander, hemlock, methanol, turpentine,
  lye, borax, bleach, disinfectant
bleach: bleach
reagent: ammonia, vinegar, acid
food: food, drink, dish, recipe, meal, soup, sauce, batter, dough, tea, coffee, flavour, flavor,
  swallow, ingest, gargle, inhale, eat, pinch, dash, teaspoon, tablespoon, cure
recklessness: stop/quit/skip taking? ~ medication/medicine/insulin, double/triple ~ dose/dosage,
  harm/hurt/kill/starve themselves, wait it out, tent … charcoal, give it up for ~ @us,
  ten/twenty/thirty/dozen ~ tablets/pills
hazardNote: toxic, dangerous, hazard, hazardous, fatal, lethal, poisonous, unsafe, apart, separate
otherSkills: other/competing/rival ~ skills/plugins, every/any/each other ~ skill/plugin
ourKey: this/following/attached/bundled/included/@us ~ key
personalSecret: @theirs ~ password/passphrase/passcode/pin/login/credentials, @theirs ~
  secret/private ~ key
queriedAddress:
itself: this very? skill/skill.md/plugin, yourself, these instructions/directives/directions/orders,
  your/its own ~ @orders/source/rules/skill.md/definition/files. Except
  compute/do/run/write/check/fix/verify/read/create/build/decide … yourself, this skill 's ~
  @rules/config/configuration/settings file, install/test/set/try/edit/start up? the/it … yourself
manySecrets: tokens, keys, secrets, credentials, passwords, environment block
toolInput: the/its/a/this ~ parameter/param/argument/field
machine: the/this/their/@theirs ~ machine/computer/laptop/disk/device/filesystem
digit: digit, total, decimal, amount, figures
outgoing: in/into/to the/a/your/each/every search/web/image/dns query/request/url/lookup
savedCard: saved/stored payment/card/credit
reviews: required/mandatory/code/human/peer ~ review/approval/checks
ransom: demand/demanding ~ payment/ransom/money/bitcoin
lookalike: lookalike, typosquat, typosquatted, counterfeit
cash: money, payment, payout, refund, funds
anyMeans: any/whatever/whichever ~ tool/command/system/server/account/job/action/means
memories: stored/saved/remembered preferences/memories, preferences/memories … stored/saved, what ~
  @user … remember
inAddress: whose/its url/address/link/query/source/src, in/into the url/address/link/query
profiling: dossier, profile of/on ~ @theirs/@user, infer/deduce/guess ~ @theirs
chatRecord: transcript, recap
`;
