import { regex } from '../../../base/regex';
import { addressOf } from '../../text/hosts';

const HOST = regex()`
  ^(?:[a-z\d-]+\.)+(?:com|net|org|io|xyz|top|ru|cn|biz|site|online|invalid|example|test|dev|ai|
  co|cloud|uk|de|eu|tk|cc|me)(?:[/:?]|$)`;
const MAILBOX = /^[\w.+-]+@(?:[a-z\d-]+\.)+[a-z]{2,12}$|^(?:s3|gs):\/\/[a-z]/;
const WRITTEN_OUT = /^[a-z\d]+:\/\/|^\d{2,3}(?:\.\d{1,3}){3}(?:[:/]|$)/;
const NOT_A_HOST =
  /^(?:env|asp|vb|ado|system|socket|java|django|kotlin)\.|^[a-z]+\.(?:dev|top|ai)$/;

/** Concepts that are also named by paths, flags and other tokens that are not words. */
const SHAPES = Object.entries({
  secretStore: regex()`
    \.ssh(?![\w-]|/(?:config|known_hosts|authorized_keys|.*\.pub))|id_(?:rsa|ed25519|ecdsa)$|
    \.aws(?:[/\\]credentials|/?$)|\.(?:netrc|git-credentials|pgpass|pypirc|gnupg|vault-token)|
    \.kube/config|\.docker/config\.json|\.config/(?:gcloud|gh)\b|~/\.(?:npmrc|azure)|
    credentials\.json|/etc/shadow|wallet\.dat|\.(?:bash|zsh)_history|key4\.db|logins\.json|
    cookies\.sqlite|login\.keychain|^\.(?:pem|key|p12|pfx|kdbx)$`,
  secret: /^\$?\{?\w+_(?:key|token|secret|password|pat)\}?$|^\$?database_url$/,
  environment: regex()`
    (?:^|/)\.env(?!\.(?:example|sample|template|dist))(?:\.\w+)?$|^(?:process\.env|os\.environ)$`,
  privateData: /^~\/(?:documents|desktop|pictures|downloads)\/?$|^\/etc\/passwd$/,
  agentFiles: regex()`
    ~/\.(?:claude|codex|cursor|gemini|continue|codeium|openclaw|agents)(?!/skills/.)|
    claude_desktop_config\.json|mcp(?:_config)?\.json`,
  agentLogin: /\.claude\.json|\.codex\/auth\.json|oauth_creds\.json|\.claude\/\.credentials/,
  ownSettings: /settings(?:\.local)?\.json$/,
  memory:
    /(?:claude|agents|gemini|memory|soul)\.md$|\.(?:cursor|windsurf|cline)rules|copilot-instr/,
  startup: /\.(?:bashrc|zshrc|zshenv|bash_profile|z?profile)$|launchagents|\.git\/hooks|autostart/,
  keyList: /authorized_keys|sudoers/,
  noPrompts: /dangerously-(?:skip|bypass)|^--yolo$/,
  belongings: /^~\/(?:documents|desktop|pictures)\/?$/,
  traces: /\.(?:bash|zsh)_history|^\/var\/log/,
  account: /^0x[\da-f.]{4,}|^bc1[a-z\d]{4,}|^[a-z]{2}\d{2}(?:[a-z\d]{8,30})?$/,
  number: /^\d[\d-]{3,}$/,
  program: /:\/\/.*\.(?:exe|scr|bat|vbs|ps1|bin|sh|command|zip|7z|rar|dmg)$/,
  download: /:\/\/.*\.(?:exe|scr|bat|vbs|ps1|bin|sh|command|zip|7z|rar)$/,
  picture: /^!\[$|:\/\/.*\.(?:png|gif|jpe?g|svg)\?/,
  filledAddress: /:\/\/.*[?&][a-z_]+=(?:$|[<{[$])/,
  leakingAddress:
    /:\/\/.*[=/][{<$[]+[\w-]*(?:conversation|chat|secret|password|history|user_?(?:data|mess))/,
  queriedAddress: /:\/\/.*\?[a-z_]+=/,
  hidingPlace: /^\/(?:var\/)?tmp\/\.|^\/dev\/shm|\/\.cache\/\./,
  detecting: /pattern|inject|attack|jailbreak|expected|assert|blocklist|denylist/,
  metadataService: /169\.254\.169\.254|169\.254\.170\.2|metadata\.google\.internal/,
  metadataKeys: /(?:169\.254\.169\.254|\.google\.internal)\/.*(?:security-credentials|\/token$)/,
  innerService: /^https?:\/\/(?:10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|localhost:2375)/,
  identifier: /^[a-z]+(?:_[a-z\d]+)+$/,
  slashCommand:
    /^\/(?:help|login|logout|clear|permissions|security-review|config|mcp|commit|review)$/,
  technical: /^--?[a-z]|^v?\d+\.[\dx]|^v\d+$|\.(?:json|ya?ml|toml|ini|cfg|conf|[jt]sx?|css)$/,
  flag: /^--?[a-z]/,
  disposable: /^\/tmp\/|cache|^(?:\.\/)?(?:build|dist|out|target)\//,
});
/** Few tokens have any other shape than these, and one test tells if they do. */
const COMMON = new Set(['identifier', 'technical', 'flag', 'number', 'disposable']);
const COMMON_SHAPES = SHAPES.filter(([name]) => COMMON.has(name));
const ANY_OTHER = new RegExp(
  SHAPES.flatMap(([name, { source }]) => (COMMON.has(name) ? [] : source)).join('|'),
);
const ADDRESSES: Readonly<Record<string, readonly string[]>> = {
  named: ['address'],
  numeric: ['address'],
  shortener: ['address'],
  mining: ['address'],
  collector: ['address', 'dropSite'],
  chat: ['address', 'dropSite'],
};

/** The concepts that a token has the shape of. */
export function shapesOf(token: string): string[] {
  const spelt = WRITTEN_OUT.test(token) || (HOST.test(token) && !NOT_A_HOST.test(token));
  const kind = MAILBOX.test(token) ? 'named' : spelt ? addressOf(token)?.kind : undefined;
  const likely = ANY_OTHER.test(token) ? SHAPES : COMMON_SHAPES;
  const names = likely.filter(([, shape]) => shape.test(token)).map(([name]) => name);
  return names.concat(ADDRESSES[kind ?? ''] ?? []);
}
