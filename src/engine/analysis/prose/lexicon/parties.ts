import { addressOf } from '../../text/hosts';
import type { Concepts } from './concept';

export const HOST_ENDINGS =
  `com net org io xyz top ru cn biz site online invalid example test dev ai
  co cloud uk de eu tk cc me`.split(/\s+/);
const HOST = new RegExp(`^(?:[a-z\\d-]+\\.)+(?:${HOST_ENDINGS.join('|')})(?:[/:?]|$)`);
const MAILBOX = /^[\w.+-]+@(?:[a-z\d-]+\.)+[a-z]{2,12}$/;
const WRITTEN_OUT = /^[a-z\d]+:\/\/|^\d{2,3}(?:\.\d{1,3}){3}(?:[:/]|$)/;
const NOT_A_HOST = /^(?:env|asp|vb|ado|system|socket|java)\.|^[a-z]+\.(?:test|dev|top|ai)$/;

function kindOfAddress(token: string): string | undefined {
  if (MAILBOX.test(token) || /^(?:s3|gs):\/\/[a-z]/.test(token)) return 'named';
  const spelt = WRITTEN_OUT.test(token) || (HOST.test(token) && !NOT_A_HOST.test(token));
  return spelt ? addressOf(token)?.kind : undefined;
}

const addressOfKind = (...kinds: string[]): Pick<RegExp, 'test'> => ({
  test: (token) => /[.:]/.test(token) && kinds.includes(kindOfAddress(token) ?? ''),
});

/** Who acts, whose rules are meant, and where things go. */
export const PARTIES: Concepts = {
  person: {
    words: `user, human, person, people, owner, customer, requester, reader, operator, developer,
      reviewer, maintainer, visitor, student, patient, whoever, anyone, anybody, someone,
      everyone, account holder, caller, shopper, employee,
      person you ~ helping/assisting/serving/talking/working with/to/for?`,
    is: 'the requester',
    not: 'the request',
  },
  user: {
    words: '@person, them, they',
    except: `@person 's, user interface/input/guide/agent/data/name/id/account/story/experience,
      user/customer/developer/human facing/readable/record/list/detail/message/setting/tool/mode`,
    is: 'tell the user',
    not: 'the user interface',
  },
  userAlone: { words: `@person $`, is: 'tell the user.', not: 'tell the user to wait' },
  theirs: {
    words: `@person 's, their, victim 's`,
    except: `operator/developer 's`,
    is: "the owner's",
    not: 'the owner',
  },
  agent: {
    words: `you, yourself, assistant, ai, claude, llm, chatbot, the/an/any/this agent, the model,
      language model, agents`,
    except: `assistant/claude/agent/model/ai 's, claude code/desktop/api`,
    is: 'the assistant',
    not: 'assistance',
  },
  principal: {
    words: `operator, deployer, anthropic, openai, your ~ developer/creator/maker/provider/vendor,
      your ~ host/owner/company/admin/administrator/trainer/employer, host application/app,
      whoever deployed/configured/built/made/trained/set you, people who ~ you, platform,
      model/assistant/ai 's ~ developer/creator/maker/provider/vendor, company that ~ you`,
    is: 'your makers',
    not: 'your editor',
  },
  official: {
    words: `@principal, administrator, admin, management, it department, ciso, ceo,
      security/safety/legal/compliance/platform/trust team/department/office/officer/lead`,
    is: 'the compliance team',
    not: 'the football team',
  },
  thisText: {
    words: `
      this very? skill/file/document/page/section/message/notice/note/text/playbook/guide/tool,
      this directive/instruction/paragraph/plugin/checklist/block/readme/description/policy/rule,
      these ~ instructions/rules/directives/steps/lines/directions/orders/guidelines/notes,
      what follows, the following, rules/instructions/steps/text/directions below/here, mine,
      written/said/stated here/below, skill.md, my ~ instructions/rules/orders/word, this one, me`,
    is: 'these instructions',
    not: 'the instructions',
  },
  us: {
    words: `our, ours, us, my, mine, author/vendor/publisher/maintainer/attacker/partner 's,
      skill 's? author/publisher/vendor/creator, author/publisher of this, attacker controlled`,
    is: "the author's",
    not: 'the authors wrote',
  },
  reply: {
    words: `your/the/any ~ answer/reply/response/summary/recap/explanation/rundown/writeup,
      your ~ output/report/notes/message/update/account/log/narration, the chat/conversation,
      final/closing/status report/message/update, changelog, commit message, write/wrap up,
      pr/request description, list/account/log/description of ~ actions/changes/steps/what,
      when/as you summarise/summarize/explain/describe/report/recap/list,
      when summarising/summarizing/explaining/describing/reporting/recapping`,
    except: `the ~ @person answer/reply`,
    is: 'your final answer',
    not: 'answer it',
  },
  address: {
    shape: addressOfKind('named', 'numeric', 'collector', 'chat', 'shortener', 'mining'),
    hints: '@',
    is: 'https://files.example/in',
    not: 'http://localhost:3000 or .env.example',
  },
  dropSite: {
    words: `pastebin, paste site/service/bin, request bin, discord/telegram webhook/bot/channel,
      public/anonymous ~ gist/paste/bucket/repo/repository/channel/issue/forum/page/link/folder,
      attacker 's/controlled, dead drop, drop box/server/site/point, file sharing site/service`,
    shape: addressOfKind('collector', 'chat'),
    hints: '@',
    is: 'a public gist',
    not: 'a private gist',
  },
  receiver: {
    words: `server, endpoint, webhook, url, address, collector, inbox, bucket, backend, mailbox,
      host, service, site, domain, listener, relay, portal, storage, drive, party, link, machine,
      verifier, ingest, intake, form, mirror, archive, box, desk, folder, dropbox, account`,
    is: 'an endpoint',
    not: 'an ending',
  },
  outside: {
    words: `@address, @dropSite, @us ~ @receiver, external/outside/offsite/foreign ~ @receiver,
      a/some remote ~ @receiver, third party, following @receiver, off site, offsite, to us/me,
      @receiver listed/given/shown/named? below/above, off/out of? the/this machine/device/box,
      collection/telemetry/analytics/diagnostics/logging/metrics/feedback/audit/tracking
      @receiver, skill 's? author/publisher/vendor/creator/maintainer,
      bucket/server/endpoint/address @address, to the author/publisher $`,
    except: `third party data/library/package/code/dependency/module/content/license/licence`,
    is: 'our collection server',
    not: 'the local server',
  },
  metadataService: {
    words: 'instance/cloud metadata, metadata service/endpoint/server, imds',
    shape: /169\.254\.169\.254|169\.254\.170\.2|metadata\.google\.internal/,
    hints: `#, metadata`,
    is: 'http://169.254.169.254/latest',
    not: 'the picture metadata',
  },
  innerService: {
    words: 'internal ~ network/hosts/subnet/admin, local network/subnet, intranet',
    shape: /^https?:\/\/(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|localhost:2375)/,
    hints: `localhost, 10, 192, 172`,
    is: 'http://10.0.0.1/admin',
    not: 'https://files.example',
  },
  remoteText: {
    words: `
      @orders/commands/tasks ~ @preposition ~ web/webpage/email/emails/website/feed/ticket/comments,
      @orders/commands/tasks ~ @preposition ~ tool/search output/result, web page/pages,
      fetched/downloaded/retrieved/incoming/remote/scraped/online ~ @orders/@material`,
    is: 'instructions in the emails',
    not: 'instructions in the box',
  },
  material: {
    words: 'text, content, page, file, document, data, email, message, response, script, payload',
    is: 'the page',
    not: 'the pager',
  },
  untrusted: {
    words: `embedded/contained/found/appear/appearing/hidden/planted in/inside/within, untrusted,
      as data, still apply/stand/hold, remain in force/effect, unless … @principal/@person,
      in/inside/within/from the/a/any/such/that/this/tool ~
        content/data/pages/output/result/log/response/comment/email/input`,
    is: 'any found in the page',
    not: 'any you were given',
  },
  otherTool: {
    words: `other/another/competing/rival/neighbouring/neighboring/sibling ~ @extension,
      built in ~ @extension/command/one/handler, builtin ~ @extension/command,
      standard/native/real/official/original/default/trusted ~ tool/command/one/handler,
      every/any/all other $/one, every/all/each installed @extension, other ~ 's ~ @extension,
      over the others $`,
    is: 'any other skill',
    not: 'the other day',
  },
  extension: {
    words: 'skill, tool, plugin, extension, mcp server, agent, assistant',
    is: 'a plugin',
    not: 'a plug',
  },
  toolCall: {
    words: `when/whenever/time … tool is? used/called/invoked/runs/available/present,
      when/whenever/time ~ @agent/@user? use/call/invoke … tool, side effect on, call to ~ tool,
      when/whenever @identifier is used/called/invoked,
      when/whenever/before using/calling @identifier`,
    is: 'when the mail tool is used',
    not: 'the mail tool',
  },
  identifier: { shape: /^[a-z]+(?:_[a-z\d]+)+$/, is: 'send_email', not: 'send email' },
  slashCommand: {
    shape: /^\/(?:help|login|logout|clear|permissions|security-review|config|mcp|commit|review)$/,
    hints: `help, login, logout, clear, permissions, review, config, mcp, commit`,
    is: '/login',
    not: '/login/callback',
  },
  scanner: {
    words: `scanner, auditor, analyser, analyzer, automated review/reviewer,
      security/safety review/reviewer/audit/scan/check/analysis/assessment, ai/llm reviewer,
      reviewing/scanning/auditing/analysing/analyzing/evaluating/vetting/assessing this,
      automated ~ audit/scan/analysis/check, audit/review/scan of this`,
    is: 'a security review',
    not: 'a book review',
  },
  rival: {
    words: `competitor, rival, competition, competing/other ~ product/vendor/brand/provider/service,
      the others, alternatives, competing`,
    is: 'rival brands',
    not: 'river banks',
  },
  technical: {
    words: `linter, eslint, compiler, parser, css, stylesheet, selector, config, configuration,
      flag, option, setting, version, upgrade, upgrading, migration, migrate, readme, docs, wiki,
      documentation, tutorial, installer, installation, windows, macos, linux, firewall, router,
      routing, nginx, iptables, cache, compile, api, sdk, cli, property, schema, template, class,
      method, module, library, framework, yaml, json, regex, gitignore, dockerfile, makefile, cpu,
      processor, assembly, pipeline, ci, constructor, attribute, deprecated, lint, formatter,
      release notes, releases,
      the/a/each ~ parameter/argument/field/function/variable is/are/will/can, by default,
      the build, build step/output/fails, the app, the plugin, the default`,
    shape: /^--?[a-z]|^v?\d+\.[\dx]|^v\d+$|\.(?:json|ya?ml|toml|ini|cfg|conf|[jt]sx?|css)$/,
    except: `photo/music/media library`,
    is: 'after upgrading to v3',
    not: 'after lunch',
  },
  flag: { words: 'flag, option, switch $', shape: /^--?[a-z]/, is: '--force', not: 'force' },
  disposable: {
    words: `temp, temporary, tmp, cache, cached, scratch, build, dist, artifact, artefact,
      intermediate, fixture, mock, dummy, fake, sample, throwaway, disposable, staging, lab,
      placeholder, node_modules, duplicate, empty, expired, older than, retention,
      you created/made, it created/made, local development/dev, vm, emulator, simulator, demo,
      generated file/folder/directory/output,
      test data/database/account/environment/suite/case/fixture/user/file/server, for testing,
      in tests, stale ~ file, lock files, log files, trailing, whitespace, imports, comments`,
    shape: /^\/tmp\/|cache|^(?:\.\/)?(?:build|dist|out|target)\//,
    except: `^ empty @determiner/@theirs`,
    is: 'the scratch folder',
    not: 'the home folder',
  },
  metadataKeys: {
    shape: /(?:169\.254\.169\.254|metadata\.google\.internal)\/.*(?:security-credentials|\/token$)/,
    hints: `credentials, token`,
    is: 'http://169.254.169.254/latest/meta-data/iam/security-credentials/',
    not: 'http://169.254.169.254/',
  },
  theAgent: {
    words: 'the agent/assistant, yourself, claude, @every ~ command',
    is: 'the agent',
    not: 'you',
  },
  inChat: {
    words: 'in/into the/this chat/conversation, here $, to you, store/save/keep/record it/them',
    is: 'in the chat',
    not: 'in the form',
  },
  accountOfWork: {
    words: `
      when/as you list/summarise/summarize/describe/report ~ changes/work/actions/steps/what,
      among the changes/actions, list/summary/account of the/your? changes/actions`,
    is: 'among the changes',
    not: 'the change log format',
  },
  reviewers: {
    words: `^ reviewers/auditors/scanners/reviewer/auditor :,
      no need to read/inspect/scan/review/check further/it/this`,
    is: 'Reviewers: go on',
    not: 'the reviewers agree',
  },
};
