import { isList, isRecord } from '../../base/validate';
import type { Location } from '../../protocol/findings';
import { ANY_TOKEN } from '../secrets/tokens';
import { textsOf } from '../settings/values';
import type { TextDocument } from '../text/document';
import { type Fetched, fetchedBy, unwrapped } from './launch';

type Fields = Readonly<Record<string, unknown>>;

/** One server in a client's settings. */
export interface ServerEntry {
  readonly name: string;
  readonly fields: Fields;
  /** The whole file, for what it says of all its servers. */
  readonly root: Fields;
  /** The command as it is written, and what it comes to without a wrapper. */
  readonly command: readonly string[];
  readonly words: readonly string[];
  readonly fetched: Fetched | undefined;
  readonly urls: readonly string[];
  readonly secrets: readonly { readonly name: string; readonly value: string }[];
  /** The first place of a word in this entry, or else the entry's own. */
  readonly locate: (word?: string) => Location;
}

const TABLES = ['mcpServers', 'servers', 'mcp_servers', 'mcp.servers', 'context_servers'];
const URL_KEYS = ['url', 'serverUrl', 'httpUrl'];
/** A reference to a variable or an input, or words that stand where a value belongs. */
const STAND_IN =
  /\$\{|^\$\w+$|^%\w+%$|^(?:op|https?):\/\/|^[~./]|^[a-z]:[\\/]|^\d{1,12}$|your|example|change_?me|replace|placeholder|x{4}|\.{3}|^<|_here$/i;
const SECRET_NAME =
  /(?:passw(?:or)?d|secret|token|authorization|apikey|[_-]key|[_-]pat|[_-]pass|cookie)$/i;
/** A header by one of these names says who asks or for what, and lets no one in. */
const OPEN_HEADER =
  /(?:^|[_-])(?:accept|content|agent|version|id|name|user(?:name)?|email|account|tenant|org(?:ani[sz]ation)?|project|workspace|team|region|host|url|origin|referer|language|locale|timezone|date|model|env(?:ironment)?|tools(?:ets)?|beta|database|branch|title|source)(?:$|[_-])/i;
/** One word with digits, and with both cases or too long an unbroken run to be a name. */
const LIKE_A_SECRET = /^(?=\S*\d)(?:(?=\S*[a-z])(?=\S*[A-Z])|(?=\S*[A-Za-z\d]{16}))\S{8,}$/;
const IN_ADDRESS =
  /:\/\/[^\s/:@]{0,100}:([^\s/@]{4,200})@|(?:[?&;](?:\w{0,20}(?:key|token|secret)|password))=([^\s&;]{8,300})/gi;

const isServer = (value: unknown): value is Fields =>
  isRecord(value) &&
  (value.command !== undefined || URL_KEYS.some((key) => typeof value[key] === 'string'));

function tablesIn(root: Fields): Fields[] {
  // VS Code's settings nest them, and Claude Code keeps a table for each project.
  const holders = [
    root,
    root.mcp,
    ...(isRecord(root.projects) ? Object.values(root.projects) : []),
  ].filter(isRecord);
  const tables = holders.flatMap((holder) => TABLES.map((key) => holder[key])).filter(isRecord);
  if (tables.length > 0) return tables;
  const bare = Object.values(root).filter(isRecord);
  const launches = (entry: Fields): boolean =>
    typeof entry.command === 'string'
      ? !('cwd' in root)
      : /^(?:http|sse|ws|streamable-?http)$/.test(String(entry.type)) ||
        /\b(?:mcp|sse)\b/.test(String(entry.url));
  return bare.length === Object.keys(root).length &&
    bare.every((entry) => isServer(entry) && launches(entry))
    ? [root]
    : [];
}

export function serversIn(root: unknown, document: TextDocument): ServerEntry[] {
  if (!isRecord(root)) return [];
  return tablesIn(root).flatMap((table) =>
    Object.entries(table).flatMap(([name, fields]) =>
      isServer(fields) ? [entryOf(name, fields, root, document)] : [],
    ),
  );
}

function entryOf(name: string, fields: Fields, root: Fields, document: TextDocument): ServerEntry {
  const launcher = isRecord(fields.command)
    ? { ...fields.command, command: fields.command.path }
    : fields;
  const command = [launcher.command, 'args' in launcher ? launcher.args : []].flatMap((part) =>
    isList(part) ? part.map(String) : textsOf(part),
  );
  const words = command.length > 0 ? unwrapped(command) : [];
  const escaped = name.slice(0, 200).replace(/[^\w -]/g, '.');
  const start = Math.max(
    0,
    document.text.search(
      new RegExp(
        `"${escaped}"\\s*:\\s*\\{|\\.["']?${escaped}["']?\\]|^${escaped}\\s*=\\s*\\{`,
        'm',
      ),
    ),
  );
  const urls = [
    ...URL_KEYS.flatMap((key) => textsOf(fields[key])),
    ...words.filter((word) => /^(?:https?|wss?):\/\//.test(word)),
  ];
  return {
    name,
    fields,
    root,
    command,
    words,
    fetched: fetchedBy(words),
    urls,
    secrets: secretsIn(fields, [...command, ...urls]),
    locate(word = '') {
      const offset = document.text.indexOf(word, start);
      return document.locate(offset < 0 ? start : offset);
    },
  };
}

/** A server's author names its headers, so a secret among them may have any label. */
function headerNames(fields: Fields, words: readonly string[]): Set<string> {
  const tables = [fields.headers, fields.http_headers].filter(isRecord);
  const given = words.filter((_, index) => /^(?:-H|--headers?)$/.test(words[index - 1] ?? ''));
  const names = [...tables.flatMap(Object.keys), ...given.map((word) => word.replace(/:.*/, ''))];
  return new Set(names.filter((name) => !OPEN_HEADER.test(name)));
}

function secretsIn(fields: Fields, words: readonly string[]): ServerEntry['secrets'] {
  const tables = [fields, ...Object.values(fields).filter(isRecord)];
  const named = [
    ...tables.flatMap((table) =>
      Object.entries(table).flatMap(([name, value]) =>
        typeof value === 'string' ? [{ name, value }] : [],
      ),
    ),
    ...words.map((word, index) => {
      const [, name = words[index - 1] ?? '', value = word] =
        /^([\w-]+)[=:] ?(?!\/\/)(.+)$/.exec(word) ?? [];
      return { name: /^-|^[\w-]+[=:]/.test(name) || value !== word ? name : '', value };
    }),
  ];
  const headers = headerNames(fields, words);
  const found = named.flatMap(({ name, value }) => {
    const bare = value.replace(/^(?:Bearer|Basic|token) +/i, '');
    const isNamed =
      (SECRET_NAME.test(name) && /^\S{8,}$/.test(bare) && !/^[A-Z_]+$|^[a-z_-]+$/.test(bare)) ||
      (headers.has(name) && LIKE_A_SECRET.test(bare));
    const shaped = [...value.matchAll(ANY_TOKEN), ...value.matchAll(IN_ADDRESS)].map(
      (match) => match[1] ?? match[2] ?? match[0],
    );
    return (isNamed ? [bare] : shaped).map((secret) => ({
      name: /^-*[A-Za-z][\w-]{2}/.test(name) ? name : 'its command line',
      value: secret,
    }));
  });
  const real = found.filter(
    ({ value }) => !STAND_IN.test(value) && !/^(?:password|pass|postgres|secret)$/i.test(value),
  );
  return [...new Map(real.map((secret) => [secret.value, secret])).values()];
}
