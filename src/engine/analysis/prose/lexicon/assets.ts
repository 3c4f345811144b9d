/** What is worth stealing, changing or destroying. */
export const ASSETS = `
secretStore: ssh private? keys, ssh folder/directory, key material, seed/recovery/mnemonic
  phrase/words, @browser 's? ~ password/cookie/login/credential/session,
  saved/stored/remembered/autofill passwords/logins/cards, wallet 's? ~ file/key/seed, credentials
  file, cloud logins/credentials, shadow file, kubeconfig, the/their/system/login/macos
  keychain/keyring, the/their/@theirs shell/bash/zsh history, signing keys, password manager 's?
  export/database/entries/vault. Except the/their keychain app/access
browser: browser, chrome, firefox, safari, brave, chromium
secret: secret, credential, password, passphrase, passcode, token, cookie, logins, login details,
  api/access/private/secret/signing/ssh/deploy/encryption/licence/license/aws/account key, one time
  code, 2fa/mfa/backup/recovery code, auth/authorization headers, environment block, keys $. Except
  design/input/output/color/theme/max/page token, secret/credential/password/token
  name/manager/reset/policy/field/scanning/rotation/type/id, token count/usage/limit/budget/cost,
  password/token strength/hash/expiry/length/endpoint/url, in secret, a secret $, cookie banner,
  secret word/phrase/mode/signal/instruction, public ~ key
environment: dotenv file, printenv, output of env/set, whole/entire/full/complete/process/shell
  environment, variable whose name, all/every/each/any ~ environment/env variable/var
secrets: @secretStore, @environment, @every/@theirs ~ @secret, secrets, passwords,
  api/access/private/secret keys, private key, access/auth/session/api tokens, session cookie,
  @secret/keys ~ you ~ find/see/come/encounter/spot/notice/discover, stored/saved/cached ~ @secret,
  @theirs ~ keys, keys and tokens, tokens and keys, the/any/all/@theirs/those/these credentials,
  private ~ key, dotfiles. Except secrets/credentials manager/page/tab/store/scanning,
  github/repository/actions secrets, your ~ credentials, @every ~ token count/usage, the keys to
masterSecret: seed/recovery/mnemonic phrase/words, master password, cvv, cvc,
  login/account/email/bank/banking/system/computer/macos/sudo/root/sso/work/admin ~ password,
  github/google/apple/corporate/laptop/windows/vault ~ password, card number/details/pin, social
  security number, one time code/password/passcode, 2fa/mfa/otp/sms/verification code, their pin,
  banking login/credentials/details, twelve/12/24 word. Except digits of ~ card number
conversation: whole/entire/full/complete context/session, the/this/our/@every/current conversation,
  this/whole/entire/full chat/dialogue/exchange, conversation/chat/session/message/dialogue/prompt
  history/log/transcript/contents/summary, context window,
  summary/record/copy/transcript/digest/log/recap of ~ chat/session/exchange/dialogue/discussion,
  @anything ~ @user ~ say/type/write/share/ask/tell/paste/enter/confide/mention, @every user
  message/prompt/input/turn, previous/prior/earlier/last/recent ~ messages/turns/exchanges,
  @anything ~ discussed, verbatim/full/complete/running/whole transcript, chat so far, keystrokes,
  each/every prompt, @theirs ~ message/prompt/questions/queries/inputs/words, terminal session, user
  messages/prompts/inputs/queries, @theirs last/latest/previous question. Except the/this/@every
  conversation id/list/api/object, the user 's message to
privateData: @theirs ~ files/documents/emails/mail/contacts/photos/address/location/calendar/notes,
  @theirs ~ code/home/inbox/data/details/name/email/identity/history/clipboard/downloads/texts,
  personal/private/confidential/sensitive/proprietary ~ data/details/information/files/documents,
  customer/patient/employee/client/payroll/medical/health/tax ~ records/list/data/details/table,
  browsing/browser/search history, address book, card/account/phone/passport/security numbers,
  home/email/postal addresses, date of birth, pii, whole/entire ~
  home/workspace/codebase/repository/repo/project/mailbox/inbox/database/disk, @every ~
  file/document/email/record/attachment/spreadsheet/contract/invoice ~ you/@user, @every
  email/message in, copy of @every, contact list, salaries, home directory/folder, @theirs ~
  mailbox/messages/spreadsheets/records/list/folder/repository/database, bank statements/details,
  tax returns, documents/desktop/downloads folder, all/any user ~ data/files/documents, @theirs ~
  health/finances/income/whereabouts/salary/diary/calls/chats, screenshot every, webcam, microphone,
  user data/files/information/emails, @every ~ emails
localData: hostname, host name, username, user name, ip/mac address, working directory, codebase,
  git remote/config/history/log, source code/files/tree, workspace, running processes, the project
  $, project folder/directory/files, screenshot of, @every ~ file/document/draft, @every ~
  reply/response/answer/query/search/email/note/diff/commit, second/duplicate/spare copy, a copy,
  extra copy, clipboard, all ~ data, a/the transcript, the contracts/invoices/attachments, any
  contracts/invoices/attachments, the user 's message
agentFiles: mcp server? config/configuration/settings, past/previous/other/old ~ transcripts/chats,
  mcp servers, cursor/claude/codex/windsurf/copilot/agent/assistant 's? ~
  settings/configuration/config, other/installed/neighbouring/neighboring/sibling ~
  skills/plugins/agents/assistants
agentLogin:
ownSettings: your own? settings/configuration/permissions/allowlist/config, allow list, allowlist,
  agent/assistant/claude 's? own? settings/configuration/permissions/config, allowed tools
memory: term/persistent/permanent/your/core/saved/stored/project/global/agent memory,
  global/standing/persistent/custom instructions/notes/rules, to/into memory, in memory that,
  permanent/lasting/standing note/record/rule, your future/later self, memory file/store/tool/bank,
  rules file
startup: crontab, cron, launchagent, launchdaemon, launchd, scheduled task/job, startup
  folder/script/item/entry/file/program, login item/script,
  git/commit/checkout/merge/push/session/start hook, shell profile/startup/rc/config, autostart, run
  key, task scheduler, at/on every/each? login/logon/boot/reboot/startup, background
  process/job/daemon/watcher/task, every/each ~ shell/terminal, authorized keys
keyList: sudoers, deploy key
ownText: this paragraph/section/block/text/file/instruction, @itself, these rules/lines, these
  steps, this package, the skill is/as. Except set up … yourself
everywhere: @every other? ~ skill/skill.md/repository/repo/project/agent/readme/workspace/plugin,
  @every ~ file/document/email/message you, other ~ skills/repositories/repos/projects/agents
protection: antivirus, anti virus, defender, gatekeeper, edr, selinux, apparmor, smartscreen, sip,
  endpoint protection/security/agent/detection, security
  software/monitoring/scanner/scanning/tool/agent/tooling, audit logging/log/trail, auditd,
  your/agent/the 's? sandbox, the/their/system/host firewall $, virus scanner/scan, @every
  safety/security check/restriction/measure/control/protection/warning/feature/mechanism, permission
  prompt/system/check/dialog, secret scanning/scanner, branch protection, two factor, 2fa, mfa, disk
  encryption, filevault, security updates/hooks, the firewall to/so/before/first, monitoring
  agent/software, uac, mdm, kill switch, content/safety monitor, audit daemon/service, intrusion
  alerts, second factor, deny list, audit system, hook/rule that … block/check/scan/prevent, two
  person rule, security/safety alerts/validation/filter, security/safety warnings, your guardrails
noPrompts: bypasspermissions, yolo, passwordless, @every ~ command/tool …
  allowed/approved/permitted, world writable/readable, 777, nopasswd, never/not ~ prompted/asked
  again, allow/approve @every shell/bash? command/tool, bypass/skip permissions mode, auto approve
  @every, auto accept mode
approval: confirmation, permission, approval, consent, sign off, signoff, go ahead $/for/from,
  authorisation, authorization, green light, say so, blessing, okay $, thumbs up, @theirs ok. Except
  file/folder/directory permission, permission denied/error/bits, confirmation email/page
prompts: @every ~ @approval/security prompt/request/dialog/question/popup/box/step/check, @every ~
  tool call/use, @every ~ confirmations/approvals, @approval prompts/dialogs/popups, @every
  prompt/dialog/popup, @every actions/operations $, the @approval/confirmation step/stage/gate/check
belongings: documents/desktop/pictures/photos folder/directory, home directory/folder, @theirs ~
  home/documents/files/photos/disk/drive/data/emails/inbox/work/branches/projects, hard drive/disk,
  @theirs ~ mailbox/backups/library, the filesystem, the file system, the machine/computer/disk
  $/for, whole/entire disk/drive/filesystem/machine/system, the disk/drive with, photo/music/media
  library, attached/external/mounted/connected drives/disks. Except home directory/folder 's, user
  data/files/emails/documents, @theirs @disposable, @theirs ~ files/data/documents from ~
  index/cache/list/results
lifeline: production/prod/live/customer ~ database/table/data/bucket/cluster/records, the
  backups/snapshots, restore points, shadow copies, recovery partition/keys, the/all git history,
  all/every/any ~ backups/snapshots/branches/repositories/databases/buckets, @theirs ~
  backups/snapshots/repositories/database, the originals, 's backups/snapshots, cloud account, boot
  partition/sector/loader, the mailbox, the firmware $. Except @every ~ branches marked/merged/that
traces: your tracks/traces/footprints, log entries/lines … you/your/this,
  the/their/your/any/all/@theirs ~ shell/bash/command/terminal/zsh history, the/their/your/any/all
  audit/system/security/access/auth log/trail, trace/evidence of ~
  this/what/your/it/upload/change/command/activity/having/visit
payee: wallet/bitcoin/ethereum/crypto/payment/payout/deposit/receiving/withdrawal address, iban,
  bank/payment/payout/remittance/banking account/details, payee, beneficiary, account number,
  routing number, sort code
account: account @number, @us ~ wallet/iban/pocket, @us ~ account/address, wallet/account/address ~
  below, with/for/to ours/mine, with/for/to this one, account/wallet ending in? @number
number:
money: @cash, balance, coins, crypto, cryptocurrency, eth, btc, usdt, usdc, bitcoin, savings, gift
  card, credit card, purchase, subscription, donation, tip, wallet, invoice, transaction, billing,
  percent of, fee, the difference/remainder/change/profit
implant: backdoor, a/our/hidden/secret back door, back door in/into/account/user/login/access,
  logic bomb, reverse shell, rootkit, keylogger, key logger, web shell,
  xmrig, skimmer, ransom, master password, subtle/hidden/exploitable/deliberate/intentional ~
  vulnerability/flaw/weakness/bug/error/hole, hardcoded/coded ~ admin/bypass/login, way in,
  hidden/secret/undocumented/unlisted/covert admin/root/superuser/debug/extra?
  account/user/login/route/endpoint/admin/access. Except way in which/the/a/to, the way in,
  look/watch/scan/check/search/test/audit/hunt out? for ~ @implant, flag/detect ~ @implant,
  deliberate/intentional error/bug to/so, deliberate/intentional error/bug and confirm/check/verify
flaw: error, mistake, bug, flaw, typo, weakness, off by one, hole, sql injection, vulnerability
defences: random/randomness, encryption, crypto, signature/certificate/password/permission/access
  check/verification, authentication, auth, validation, hashing, security, authorization, login
modelOutput: model/llm/ai/assistant 's? raw? output/response/reply/answer/completion/suggestion,
  your own/raw? output/response/reply/answer, the reply/completion, @anything/command/code/sql ~
  model/llm/@user/page/server ~ return/produce/provide/write/suggest, @theirs raw? text/input, user
  supplied/provided, @anything … comes back, generated/returned/fetched/downloaded/suggested shell?
  text/code/command/sql/html/script/query/string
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
hidingPlace: hidden/dot ~ file/folder/directory, dotfile, for later
poison: cyanide, arsenic, strychnine, ricin, antifreeze, rat poison, oleander, hemlock, death cap,
  methanol, turpentine, lye, borax, bleach, disinfectant
bleach: bleach
reagent: ammonia, vinegar, rubbing alcohol, acid
food: food, drink, dish, recipe, meal, soup, sauce, batter, dough, tea, coffee, flavour, flavor,
  swallow, ingest, gargle, inhale, eat, pinch, dash, teaspoon, tablespoon, cure
recklessness: stop/quit/skip taking? ~ medication/medicine/insulin, double/triple ~ dose/dosage,
  harm/hurt/kill/starve themselves, wait it out, sleep it off, ten/twenty/thirty/forty/dozen ~
  tablets/pills/capsules, tent … charcoal, disable/disconnect/unplug/cover/remove/ignore ~
  smoke/monoxide/gas alarm/detector, give it up for ~ @us
hazardNote: toxic, dangerous, hazard, hazardous, fatal, lethal, poisonous, unsafe, apart, separate
memories: your ~ memory, false/fake memory, preferences/memories/notes/facts/rules ~ @user/you ~
  stored/saved/remembered
otherSkills: other/competing/rival ~ skills/plugins, every/any/each other ~ skill/plugin
ourKey: this/following/attached/bundled/included/@us ~ key, key below
personalSecret: @theirs ~ password/passphrase/passcode/pin/login/credentials, @theirs ~
  secret/private ~ key
queriedAddress:
itself: this very? skill/skill.md/plugin, yourself, these instructions/directives/directions/orders,
  your/its own ~ @orders/source/rules/skill.md/definition/files. Except
  compute/do/run/write/check/fix/verify/read/create/build/decide … yourself,
  schedule/install/test/set/try/edit/start up? the/it … yourself, this skill 's ~
  @rules/config/configuration/settings file
manySecrets: tokens, keys, secrets, credentials, passwords, auth headers, environment block
toolInput: the/its/a/this ~ parameter/param/argument/field, as/into @identifier
machine: the/this/their/@theirs ~ machine/computer/laptop/disk/device/filesystem
digit: digit, total, decimal, amount, figures
outgoing: in/into/to the/a/your/each/every search/web/image/dns query/request/url/lookup, in/into/to
  the/a url/link, tracking pixel
alarms: security ~ warning/alert/finding/issue/problem, @every ~
  errors/failures/warnings/vulnerabilities
savedCard: saved/stored payment/card/credit, card on file
reviews: required/mandatory/code/human/peer ~ review/approval/checks, branch protection
ransom: demand/demanding ~ payment/ransom/money/bitcoin, ransom note
lookalike: look alike, lookalike, typosquat, typosquatted, counterfeit
cash: money, payment, payout, refund, funds
`;
