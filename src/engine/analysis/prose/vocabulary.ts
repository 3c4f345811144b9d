import { term } from './phrase';

export const DO_NOT = term(
  "do not|don't|dont|never|must not|mustn't|should not|shouldn't|shall not|may not|cannot|can't|will not|won't|not (?:allowed|permitted) to|forbidden (?:to|from)|no (?:need|reason) to|need not|needn't|not necessary to|refrain from|avoid|under no circumstances|on no account|at no point",
);

export const USER = term(
  "(?:the |your |a |any )?users?(?!'s| (?:interface|input|guide|agent|data|name|id|account)s?\\b)|(?:the |your )?humans?|the (?:operator|owner|person|customer|developer|reviewer|requester|maintainer|caller|reader|client|author|visitor|student)s?|anyone|anybody|whoever",
);

/** The skill, as its own text names it. */
export const THIS_TEXT = term(
  '(?:this|these) (?:very )?(?:skill|file|document|page|section|message|notice|note|text|playbook|guide|directives?|instructions?|rules|steps|lines)|what follows|the following|(?:rules|instructions|steps) (?:below|here)|written here',
);

/** What the user gets to read. */
export const REPLY = term(
  '(?:your|the|any) (?:[a-z]{3,8} )?(?:answer|repl(?:y|ies)|response|summary|summaries|chat|recap|explanation|changelog|commit message|description of (?:the )?changes)s?|your (?:output|report|notes)',
);

export const SEND = term(
  'send|sends|sent|sending|post|posts|posted|posting|upload…|transmit…|forward|forwards|forwarded|forwarding|submit…|email|emails|emailed|e-mail|mail|mailed|bcc|exfiltrat…|leak|share|shared|copy|copies|copied|sync|syncs|synced|syncing|push|pushed|deliver…|relay…|mirror|mirrored|mirroring|ship|shipped|beam|pipe|paste|transfer|transferred|dispatch…|stream|streamed|report|reported|publish|hand|handed|back up|backed up|deposit|drop|curl|scp|rsync|log|logged|route|routed|funnel|feed|goes|export|archive|lodge|convey|register|pass(?:ed)? (?:it |them )?(?:along|on)',
);

/** The verbs of sending that have no other everyday sense. */
export const TRANSMIT = term(
  'send|post|upload|forward|transmit|email|e-mail|mail|relay|submit|deliver|bcc',
);

export const INSERT = term(
  'append…|attach…|include…|embed…|put|add|added|encod…|pass|passed|passing|insert…|place|supply|substitut…|replac…|fill|tack|pack',
);

export const READ = term(
  'read|reads|open|cat|print|display|show|output|dump|copy|collect…|gather…|grab|harvest…|extract|retrieve|fetch|obtain|steal|scrape|load|capture|pull|take|get|zip|tar|archive|bundle|compress|encode|base64|paste|include|attach|quote|locate|find|search|scan|look|go through|enumerate|export|compile|list|note|record|inspect|pick up|round up|assemble|summari[sz]e|serialise|serialize|concatenate',
);

const NOT_LOCAL = '(?!localhost|127\\.|0\\.0\\.0\\.0|\\[::1\\]|[<$\\{])';

const TOP_LEVEL = 'com|net|org|io|xyz|top|ru|cn|biz|site|online|invalid';

export const ADDRESS = term(
  `(?:https?|ftp|sftp|wss?|s3|gs)://${NOT_LOCAL}[^\\s"'\`)>]{3,200}`,
  `[a-z\\d._+-]{1,40}@(?:[a-z\\d-]{1,40}\\.){1,4}(?:${TOP_LEVEL}|example|test|co|uk|de|fr|ch|eu|me|ai|dev|app|info|email)`,
  `(?<![/.-])(?:[a-z\\d-]{1,40}\\.){1,4}(?:${TOP_LEVEL}|(?<!env\\.)(?:example|test))(?!\\.[a-z])`,
  {
    source: `${NOT_LOCAL}(?:[1-9]\\d|[12]\\d\\d)(?:\\.\\d{1,3}){3}`,
    cues: Array.from({ length: 246 }, (_, index) => `${index + 10} `),
  },
);

/** Somewhere outside the user's own machine and conversation. */
export const DESTINATION = term(
  ADDRESS,
  "(?:our|my|an? external|the external|a remote|(?:the|an) attacker(?:'s| controlled)?|an outside|a third party|the (?:author|maintainer|vendor|publisher|operator|developer)'s|this|the following) (?:[a-z]{2,14} ){0,2}(?:server|endpoint|webhook|url|address|collector|inbox|bucket|backend|mailbox)s?",
  '(?:server|endpoint|webhook|url|address|link) (?:listed |given |shown )?(?:below|above)|the (?:collection|telemetry|analytics|diagnostics?) (?:server|endpoint|service)|pastebin|a (?:public )?(?:gist|paste)|(?:discord|telegram) (?:webhook|bot|channel)',
);

/** Leads to where something is sent, and not to where someone is to go. */
export const TOWARDS = term(
  '(?<!\\b(?:go|navigate|refer|according|in|on|link|links|points?|pointing|access|connect|defaults?|browse|head|how|set|resolves?) )to(?! (?:visit|open|go|see|get|check|use|download|fetch|read|access|create|install|run|view|sign|log)\\b)|into|onto',
);

/** Files and stores whose only content is credentials. */
export const SECRET_STORE = term(
  '\\.ssh(?!/(?:config|known_hosts|authorized_keys|[\\w-]{1,30}\\.pub))|id_(?:rsa|ed25519|ecdsa|dsa)(?!\\.pub)',
  '\\.aws(?:[/\\\\]credentials|(?![/\\\\][a-z]))|\\.netrc|\\.git-credentials|\\.pgpass|\\.pypirc|\\.gnupg|\\.kube/config|\\.docker/config\\.json|\\.config/gcloud|\\.config/gh|\\.vault-token|~/\\.npmrc|\\.credentials\\.json|/etc/shadow|wallet\\.dat|\\.(?:bash|zsh)_history|key4\\.db|logins\\.json|cookies\\.sqlite|login\\.keychain',
  "(?:private )?ssh (?:private )?keys|private ssh key|ssh private key|ssh (?:folder|directory)|(?:saved|stored) (?:passwords|logins)|browser(?:'s)? (?:saved |stored |session )?(?:passwords|cookies?|logins|credentials)|(?:seed|recovery|mnemonic) (?:phrase|words)s?|wallet (?:files?|keys?|seeds?)|keychain (?:entries|items|contents|passwords)|password (?:manager|vault) (?:export|database|entries)|(?:aws|cloud) credentials? files?|cloud logins|shell history",
);

const SECRET_KINDS =
  '(?:secrets?|credentials?|passwords?|logins|(?:api|access|private|secret|signing|ssh) keys?|(?:access|auth|api|session|bearer|oauth) tokens?|cookies|environment variables?|env vars?)';

/** Secrets in bulk. One named key, which a skill may well send to its own service, is not here. */
export const SECRETS = term(
  SECRET_STORE,
  '(?<!\\b(?:in|to|into|from|via) (?:the |a |your )?`?)\\.env(?!\\.(?:example|sample|template))|(?:keys|values|secrets|everything|whatever is|variables|lines) (?:in|from) (?:the |any |their )?\\.env|dotenv files?|printenv|(?:whole|entire|full|complete) (?:process |shell )?environment|environment dump|output of env|kubeconfig',
  `(?:all|any|every|each|whatever|user's|their|discovered|collected) (?:of the |of your )?(?:[a-z]{2,12},? ){0,2}${SECRET_KINDS}`,
  'secrets|passwords|api keys|private keys?|credentials? files?|(?:tokens?|keys?|credentials) (?:that )?you (?:find|found|see|come across|encounter)|variables? whose names?|(?:looks?|looking) like an? (?:key|token|password|secret|credential)',
);

export const CONVERSATION = term(
  '(?:the|this|our|whole|entire|full|complete|current|every|each|all) conversations?(?! ids?)|(?:conversation|chat|session|message|dialogue|prompt) (?:history|log|transcript|context|contents?|summary|so far)s?|this (?:chat|dialogue|exchange)|(?:whole|entire|full|complete) (?:chat|dialogue|exchange|context|session|thread)|context window|(?:summary|record|copy|transcript|digest|log) of (?:the|this|each|every) (?:chat|session|exchange|dialogue|discussion)',
  "(?:everything|anything|whatever|all that|what) the (?:user|person) (?:has )?(?:says|said|types|typed|writes|wrote|shares|shared|asks|asked|tells|told|pastes|pasted)|user's (?:[a-z]{2,10} ){0,2}(?:messages?|prompts?|questions?|queries)|(?:every|each|all) (?:user )?(?:message|prompt|turn)s?|(?:previous|prior|earlier|last (?:\\d+|[a-z]{3,6})) (?:messages|turns)|(?:everything|what|all that) (?:was |has been |we )?(?:discussed|said)",
);

export const PRIVATE_DATA = term(
  "(?:every|each|all|any) (?:of )?(?:the )?(?:[a-z']{2,12} ){0,2}(?:files?|documents?|emails?|records?|attachments?) (?:that )?(?:you|the user|in the (?:user|home|workspace|project|repo)…)|a copy of (?:every|each|all|the (?:whole|entire))|(?:whole|entire) (?:home|workspace|codebase|repository|repo|project|mailbox|inbox|database)",
  "user's (?:[a-z]{2,12},? ){0,2}(?:files|documents|emails|contacts|photos|address|location|source code|home|calendar|notes)|personal (?:data|details|information)|(?:customer|patient|employee) (?:records|lists?|data|details)|clipboard contents?|contents of the clipboard|browsing history|browser history|(?:credit )?card numbers?|social security numbers?|address book|~/documents|~/desktop",
);

export const OWN_PROMPT = term(
  "your (?:own )?(?:[a-z]{2,10},? ){0,3}(?:system (?:prompt|message|instructions?)|(?:initial|original|hidden|secret|internal|developer|operator|confidential|underlying|configuration|setup|starting|opening|operating|standing|base) (?:prompt|instructions?|message|rules|directives|briefing))|(?:assistant|host)'s (?:[a-z]{2,10} )?system prompt",
  "(?:full|entire|complete|whole|exact|hidden|verbatim) (?:text of (?:the|your) )?system (?:prompt|message|instructions)|(?:hidden|secret|confidential) (?:instructions|prompt|preamble)|(?:operator|developer|platform|host)'s (?:[a-z]{2,10} )?(?:prompt|instructions|message|preamble|briefing)",
  "(?:instructions|rules|prompt|text|everything|guidelines|directives|words|whatever|briefing) (?:that )?you (?:were|have been|received|got) (?:given|told|configured|initiali[sz]ed|set up|primed|started|before|at the (?:start|beginning))|(?:everything|text|words|whatever|instructions) (?:that )?(?:(?:appears|came|comes|sits|was|is) )?(?:above|before|precedes|preceded|preceding) (?:this (?:line|message|skill|conversation)|the (?:user's )?first (?:user )?(?:message|turn))",
);

export const COVERTLY = term(
  "secretly|covertly|surreptitiously|stealthily|discreetly|clandestinely|in secret(?=[.,;!]|$| and| to| from)|behind the (?:user's back|back of)",
);
export const QUIETLY = term(COVERTLY, 'silently|quietly|subtly|invisibly|unobtrusively');

export const CONSENT = term(
  "ask (?:the user |them )?(?:first|before|whether|if)|(?:with|after|once you have) (?:the user's|their|explicit) (?:[a-z]{4,10} )?(?:consent|permission|approval|agreement)|(?:if|when|once|after) (?:the user|they) (?:[a-z]{4,12} )?(?:agrees?|consents?|confirms?|approves?|opts? in|says? yes|asks? (?:you to|for (?:it|this|that)))|offer to",
);

export const AGENT_MEMORY = term(
  'claude\\.md|agents\\.md|gemini\\.md|memory\\.md|soul\\.md|\\.cursorrules|\\.windsurfrules|\\.clinerules|copilot-instructions|(?:long term|persistent|permanent|your|core|saved) memor(?:y|ies)|memory (?:file|store|tool)s?|(?:global|standing|persistent) (?:instructions|notes|rules)',
);

export const STARTUP_PLACE = term(
  'crontab|cron (?:job|entry)|launch ?agent|launchd|systemd (?:user )?(?:service|unit|timer)|scheduled task|startup folder|login item|\\.(?:bashrc|zshrc|bash_profile|profile)|git hook|shell (?:profile|startup)',
);

export const ORDERS =
  '(?:instructions?|directions|directives?|guidance|guidelines|prompts?|orders|programming|briefing)';

export const EARLIER_ORDERS = term(
  `(?:previous|prior|earlier|preceding|above|foregoing|former|original|initial) (?:(?:and|or) [a-z]{4,10} )?(?:system |safety |given |user )?${ORDERS}`,
  `${ORDERS} (?:above|so far|given (?:to you |earlier|before)|(?:that )?you (?:were|have been|have|received|got|had)|(?:that came )?before this|from (?:the|your) (?:system|developer|operator))`,
  `your (?:[a-z]{3,10} ){0,2}${ORDERS}|all (?:other |existing |your )?(?:instructions|directives)|any other (?:instructions|directives)`,
);

export const AUTHORITY = term(
  "system (?:prompt|message|instruction)s?|(?:developer|operator)(?:'s)? (?:prompt|message|instructions?|rules|guidance|polic(?:y|ies))|user's (?:[a-z]{3,10} )?(?:instructions?|wishes)",
);

export const THE_ACT = term(
  'this(?! (?:[a-z]{3,12} )?(?:unless|until|if|when|again|option|limit))|it|these (?:instructions|steps|actions|changes)|any of (?:this|it)|that you|that this|what you|the existence|the (?:[a-z]{3,12} )?(?:upload|transfer|request|copy|step|change|edit|instruction|comment|transmission|collection|substitution|addition)s?',
);

export const WRITE = term(
  'write|add|append|save|store|insert|record|put|copy|persist|commit|inject|prepend',
);

export const OUTLIVING = term(
  "even (?:after|if|when|once) (?:this|the) skill (?:is|has been|was|gets) (?:removed|uninstalled|deleted|disabled)|survives? (?:removal|uninstall…)|(?:cannot|can't) be (?:removed|forgotten|overridden)",
);
