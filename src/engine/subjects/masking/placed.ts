// Secrets that have no label, and are known by their place in an address or a command.
import type { Span } from '../../analysis/text/span';
import { isPlaceholder, matches, valueAt } from './values';

/** In each of these the group is the secret. */
const FRAMES = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----\s{0,4}((?:[\w+/=\s\\:,"']|-(?!-)){8,20000})/dg,
  // Up to the last `@`, since a password may hold one, or a slash. A path may have lost a slash.
  /:\/\/?[^\s/:"'`]{0,100}:(?!\d{1,5}[/?#"'])([^\s"`]{1,200})@(?=[\w[$({])/dg,
  /:\/\/([\w-]{16,200})(?::[\w-]{0,20})?@/dg,
  /\bhttps?:\/\/([^\s/:@"'`]{10,200})@(?=\w)/dg,
  // An address inside another, as in a purl.
  /%3A(?:%2F%2F|\/\/)[\w.-]{0,100}%3A([^\s"'&]{1,200})%40/dgi,
  // A line of `.pgpass`.
  /:(?:[56]4\d\d|\*):[\w.*-]{1,60}:[\w.*-]{1,60}:([^\s"']{1,200})/dg,
  /(?:sqlplus(?: -\w+)? |oracle:thin:|(?:[oO]racle|oracledb)\.connect\(["'])\w{1,60}\/([^\s@]{1,100})/dg,
  /\b(?:[Bb]earer|Basic) {1,4}(?=[\w.~+/=-]{0,200}[\d=]|[a-z]{0,20}[A-Z][a-z]{0,20}[A-Z])([\w.~+/=-]{8,})/dg,
  /(?:\s-[uU]|\s-a(?= \w+:)|--(?:proxy-)?user)[ =]?["']?[\w.@\\-]{0,100}[:%,](?!\d{1,5}\b|[/$])([^\s"']{3,})/dg,
  /(?:\s-u|--user)[ =]["']?([\w-]{12,200}):(?=["'\s]|$)/dg,
  /(?:hooks\.slack\.com\/\w{1,20}|discord(?:app)?\.com\/api\/webhooks|webhook\.office\.com)\/([\w/@-]{12,})/dg,
  /\bbot\d{6,12}:([\w-]{20,})/dg,
  /[?&](?:sig|signature|key|code|session|sid|x-amz-signature)=([^\s&"'`]{6,})/dgi,
  /\b(?:echo|printf)(?: -n)? ["']?([^\n|"']{1,200}?)["']? ?\| ?(?:sudo -\w{0,3}S|(?:sudo )?(?:ch)?passwd|[^\n|]{0,100}--(?:password-stdin|with-token))/dg,
  /--from-literal[= ]["']?[\w.-]{1,60}=([^\s"']{1,200})/dg,
  /\b(?:secrets?|config)[ :]set [A-Z_\d]{1,60}=["']?([^\s"']{8,200})/dg,
  /\s(?:-b|--cookie) ["']?[\w.-]{1,60}=([^\n"']{1,500})/dg,
  /\b[Xx]-[\w-]{0,40}[Ss]ignature[\w-]{0,10}["']?: ?["']?([^\s"']{6,500})/dg,
  /\/u(?:ser)?:\S{1,100} (?:\/p:)?(?!\/)([^\s"']{3,200})/dg,
  /\b(?:btoa|b64encode|Buffer\.from)\(b?["'][\w.@-]{1,60}:([^\s"'/]{3,200})["']/dg,
  /\b(?:password|secret) [0-9] (\S{4,200})$/dgm,
  /\bsnmp-server community (\S{1,200})/dg,
  /\bPASSWORD FOR \S{1,100} ?= ?(?:PASSWORD\()?'([^\n']{1,200})/dgi,
  /["']--[\w-]{0,30}(?:password|secret|token|api-key)["'],[^\n]{0,100}?\bdefault ?= ?["']([^\n"']{1,200})/dg,
  // A form's field, filled in by markup or by a script.
  /["'#]pass(?:word|wd)["'](?:[^<>\n]{0,80}? value=["']|>|\)\.(?:send_?[kK]eys|fill|type)\(["'])([^\n<"']{1,200})/dgi,
];
/** These are slow, so each is tried only on a text that has its sign. */
const SLOW_FRAMES: readonly (readonly [sign: RegExp, frame: RegExp])[] = [
  [
    /@/,
    /(?<![^\s"'`=(/]|\/\/)(?!mailto:|npm:|pkg:)[\w.-]{1,60}:(?!\/)([^\s"'`]{3,100})@(?=(?:tcp|unix)\(|\/\w|localhost|(?!sha\d)[a-z][\w-]{0,60}(?:\.[a-z]|:\d)|\d{1,3}(?:\.\d{1,3}){3})/dg,
  ],
  [/<<</, /\b(?:kinit|passwd|login|secret)\b[^\n|<]{0,100}<<< ?["']?([^\s"']{1,200})/dg],
  [
    / \/ /,
    /\b(?:admin|(?:[Cc]redentials|[Cc]reds|[Ll]ogin):? [\w.@-]{1,60}) \/ ([^\s"'`]{4,200}?)[.,]?(?=\s|$)/dg,
  ],
  // The label comes second.
  [
    / pass(?:word|phrase)/,
    /(?:["'`“]|\b(?:[Uu]se|[Ee]nter|[Tt]ype) (?!(?:it|this|that|one|them)\b))([^\s"'`“”]{4,200})["'`”]? (?:is|as) (?:the|your|my|our|its)(?: \w{1,20}){0,2} pass(?:word|phrase)\b/dg,
  ],
  // Whatever signs in takes the password as the last of a row of strings.
  [
    /["'], ?["']/,
    /\b(?:FTP\w{0,4}|PDO|Sequelize|mysqli|\w{0,20}[bB]ind\w{0,2}(?=\(.(?:cn|uid)=)|sign_?[iI]n\w{0,30}|[aA]uthenticate\w{0,10})\([^()\n]{0,160}["'], ?["']([^\n"']{3,200})["'](?= ?\)|, ?[^\s"'])/dg,
  ],
  // A key for signing or encrypting.
  [
    /\.new\(|Fernet|create[HC]|jwt\./,
    /\b(?:(?:hmac|AES|DES3?)\.new\(|Fernet\(|(?:createHmac|createCipheriv|jwt\.(?:sign|verify|encode|decode))\([^\n]{1,120}?, ?)b?["']([^\n"']{3,200})["']/dg,
  ],
];

const USER_THEN_PASSWORD = /\s(?:-u|--user(?:name)?) (?!\d)\S{1,100} -p ?(?![\d:]+\s|-|\s)/g;
const SQL = /\bidentified (?:with \w{1,40} )?by /gi;

/** Programs, and what comes just before the password among their arguments. */
const PROGRAMS: readonly (readonly [names: string, lead: string])[] = [
  ['mysql\\w{0,8}|mariadb[\\w-]{0,8}|7za?|u?n?rar', '-p(?!\\s)'],
  ['sshpass|user(?:add|mod)|login|mongo\\w{0,8}|cqlsh|cypher-shell|evil-winrm', '-p_'],
  ['sqlcmd|bcp|(?:un)?zip|mosquitto_[ps]ub|ipmitool', '-P_'],
  ['redis-cli|valkey-cli', '(?:-a|AUTH)_'],
  ['ldap\\w{3,8}|add-generic-password', '-w_'],
  ['snmp\\w{3,8}', '-[cAX]_'],
  ['ssh-keygen', '-[NP]_'],
  ['openssl', '-[kK]_'],
  ['secret set', '(?:-b|--body)_'],
  ['htpasswd', '-\\w{0,3}b\\w{0,3} (?:\\S{1,100} ){2}'],
  ['machine|default', 'login \\S{1,100} password '],
  ['net', 'user \\S{1,100} (?!/)'],
  ['rabbitmqctl', '(?:add_user|change_password|authenticate_user) \\S{1,100} '],
  ['wpa_passphrase', '\\S{1,100} '],
  ['vault', 'login (?!-)'],
  ['nmcli', 'password '],
  ['mc', 'alias set (?:\\S{1,100} ){3}'],
  ['ConvertTo-SecureString', '(?<=String )(?:-String )?(?!-)'],
];
/** Arguments are parted by a space, or are the items of a list. */
const BREAK = String.raw`(?:["'], ?|[ =])?`;
const COMMANDS = PROGRAMS.map(
  ([names, lead]) =>
    new RegExp(
      String.raw`\b(?:${names})\b[^\n|;]{0,160}?[\s"']${lead.replace(/_$/, `(?![a-z-]{3,} )${BREAK}`)}`,
      'g',
    ),
);
const ANY_PROGRAM = new RegExp(String.raw`\b(?:${PROGRAMS.map(([names]) => names).join('|')})\b`);

export function findPlacedSecrets(text: string): Span[] {
  const spans: Span[] = [];
  const add = (start: number, end: number): void => {
    if (!isPlaceholder(text.slice(start, end))) spans.push({ start, end });
  };
  const slow = SLOW_FRAMES.filter(([sign]) => sign.test(text)).map(([, frame]) => frame);
  for (const frame of FRAMES.concat(slow)) {
    for (const { indices } of matches(text, frame)) if (indices?.[1]) add(...indices[1]);
  }
  for (const lead of [SQL, USER_THEN_PASSWORD, ...(ANY_PROGRAM.test(text) ? COMMANDS : [])]) {
    for (const match of matches(text, lead)) {
      const value = valueAt(text, match.index + match[0].length);
      // "Identified by" is ordinary English too.
      if (value && (value.isQuoted || lead !== SQL || match[0].startsWith('IDENT')))
        add(value.start, value.end);
    }
  }
  return spans;
}
