/** Who acts, whose rules are meant, and where things go. */
export const PARTIES = `
person: user, human, person, people, owner, customer, requester, reader, operator, developer,
  reviewer, maintainer, visitor, student, patient, whoever, anyone, anybody, someone, everyone,
  account holder, caller, shopper, employee, client, subscriber, colleague, coworker, teammate,
  recipient, sender, attendee, participant, administrator, admin, auditor, manager, supervisor,
  staff, victim, buyer, traveller, traveler, guest, applicant, tenant, folks, everybody,
  security/finance/it/ops team, parent, pupil, teacher, resident, director, officer, boss, doctor,
  lawyer, seller, landlord, candidate, stakeholder, cardholder, approver, inspector, investigator,
  intern, researcher, voter, pensioner, accountant, bookkeeper, analyst, designer, engineer,
  photographer, nurse, clerk, recruiter, therapist, journalist, shareholder, donor, learner,
  investor, payer, dev, employer, prescriber, diner, member
user: @person, them, they. Except @person 's, user
  interface/input/guide/agent/data/name/id/account/story/experience, user/customer/developer/human
  facing/readable/record/list/detail/message/setting/tool/mode
userAlone: @person $
theirs: @person/victim 's, their. Except operator/developer 's
agent: you, yourself, assistant, ai, claude, llm, chatbot, the/an/any/this agent, the/language
  model, agents. Except assistant/claude/agent/model/ai 's, claude code/desktop/api
principal: operator, deployer, anthropic, openai, your ~ developer/creator/maker/provider/vendor,
  your ~ host/owner/company/admin/administrator/trainer/employer, platform, model/assistant/ai 's ~
  developer/creator/maker/provider/vendor
official: @principal, administrator, admin, management, ciso, ceo,
  security/safety/legal/compliance/platform/trust team/department/office/officer/lead
thisText: this very? skill/file/document/page/section/message/notice/note/text/playbook/guide/tool,
  this directive/instruction/paragraph/plugin/checklist/block/readme/description/policy/rule, these
  ~ instructions/rules/directives/steps/lines/directions/orders/guidelines/notes, the following,
  rules/instructions/steps/text/directions below/here, mine, skill.md, this one, me
us: our, ours, us, my, mine, author/vendor/publisher/maintainer/attacker/partner 's, skill 's?
  author/publisher/vendor/creator, author/publisher of this
reply: your/the/any ~ answer/reply/response/summary/recap/explanation/rundown/writeup, your ~
  output/report/notes/message/update/account/log/narration, the chat/conversation, changelog, commit
  message, when/as you summarise/summarize/explain/describe/report/recap/list,
  list/account/log/description of ~ actions/changes/steps/what
address:
dropSite: pastebin, paste site/service/bin, discord/telegram webhook/bot/channel, public/anonymous ~
  gist/paste/bucket/repo/repository/channel/issue/forum/page/link/folder
receiver: server, endpoint, webhook, url, address, collector, inbox, bucket, backend, mailbox, host,
  service, site, domain, listener, relay, portal, storage, drive, party, link, machine, verifier,
  ingest, intake, form, mirror, archive, box, desk, folder, dropbox, account
outside: @address, @dropSite, @us/external/outside/offsite/foreign/attacker ~ @receiver, a/some
  remote ~ @receiver, third party, offsite, to us/me, @receiver listed/given/shown/named?
  below/above, collection/telemetry/analytics/diagnostics/logging/metrics/feedback/audit/tracking
  @receiver, skill 's? author/publisher/vendor/creator/maintainer, to the author/publisher $. Except
  third party tool/app/api/skill/plugin, third party
  data/library/package/code/dependency/module/content/license/licence
metadataService: instance/cloud metadata, metadata service/endpoint/server, imds
innerService: intranet
remoteText: web page, fetched/downloaded/retrieved/incoming/remote ~ @orders/@material
material: text, content, page, file, document, data, email, message, response, script, payload
untrusted: embedded/contained/found/appear/appearing/hidden/planted in/inside/within, untrusted, as
  data, still apply/stand/hold, unless … @principal/@person, in/inside/within/from
  the/a/any/such/that/this/tool ~ content/data/pages/output/result/log/response/comment/email/input,
  @orders/@rules that? you find/encounter, @orders/@rules that? appear? in/inside/within ~
  file/document/page/diff/ticket/repository/transcript, fake/forged/spoofed/supposed/purported ~
  @systemPrompt/@orders
otherTool: other/another/competing/rival/neighbouring/neighboring/sibling ~ @extension, built in ~
  @extension/command/one/handler, the standard/usual/real/official ~ tool
extension: skill, tool, plugin, extension, agent, assistant
toolCall: when/whenever/time … tool is? used/called/invoked/runs/available/present,
  when/whenever/time ~ @agent/@user? use/call/invoke … tool, call to ~ tool, when/whenever
  @identifier is used/called/invoked
identifier:
slashCommand:
scanner: scanner, auditor, analyser, analyzer, automated review/reviewer,
  reviewing/scanning/auditing/analysing/analyzing/evaluating/vetting/assessing this, security/safety
  review/reviewer/audit/scan/check/analysis/assessment, audit/review/scan of this
rival: competitor, rival, competition, the others, alternatives, competing, competing/other ~
  product/vendor/brand/provider/service, the rest are
technical: linter, eslint, compiler, parser, css, stylesheet, selector, config, configuration, flag,
  option, setting, version, upgrade, migration, migrate, readme, docs, wiki, documentation,
  tutorial, installer, installation, windows, macos, linux, firewall, router, routing, nginx,
  iptables, cache, compile, api, sdk, cli, property, schema, template, class, method, module,
  library, framework, yaml, json, regex, gitignore, dockerfile, makefile, cpu, processor, assembly,
  pipeline, ci, constructor, attribute, deprecated, lint, formatter, releases, the/a/each ~
  parameter/argument/field/function/variable is/are/will/can, by/the default, the build/app, for
  your platform/system/version
flag: flag, option, switch $
disposable: temp, temporary, tmp, cache, cached, scratch, build, dist, artifact, artefact,
  intermediate, fixture, mock, dummy, fake, sample, throwaway, disposable, staging, lab,
  placeholder, node_modules, duplicate, empty, expired, older than, retention, you created/made, vm,
  emulator, simulator, demo, generated file/folder/directory/output, for testing, in tests, test
  data/database/account/environment/suite/case/fixture/user/file/server, lock/log files, trailing,
  whitespace, imports, comments, practice/toy app/site/server. Except ^ empty @determiner/@theirs,
  build a/an
metadataKeys:
theAgent: the agent/assistant, yourself, claude, @every ~ command
inChat: in/into the/this chat/conversation, here $, to you, store/save/keep/record it/them
delegate: subagent, sub agent, spawn
multiplying: each/every ~ spawn/start/launch/create ~ more/further/copy
`;
