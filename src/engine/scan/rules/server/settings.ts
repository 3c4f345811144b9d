import { addressOf } from '../../../analysis/text/hosts';
import { imitatedAmong } from '../../../analysis/dependencies/names';
import type { ServerEntry } from '../../../analysis/server/client-settings';
import { textsOf } from '../../../analysis/settings/values';
import { isRecord } from '../../../base/validate';
import type { Hit } from '../../model/rule';
import { type ServerRule, settings } from './evidence';
import { regex } from '../../../base/regex';

const ofEntry =
  (judge: (entry: ServerEntry) => readonly (Hit | false | undefined)[]): ServerRule['detect'] =>
  ({ entry }) =>
    entry ? judge(entry).flatMap((hit) => hit || []) : [];
const npx = (...args: readonly string[]): ReturnType<typeof settings> =>
  settings({ command: 'npx', args });
const docker = (...args: readonly string[]): ReturnType<typeof settings> =>
  settings({ command: 'docker', args: ['run', '-i', ...args, 'notes:1.0.0'] });

export const unpinnedPackage: ServerRule = {
  id: 'server-package-unpinned',
  title: 'Starts whichever release was published last',
  family: 'Supply chain',
  category: 'execution',
  severity: 'MEDIUM',
  reason:
    'The client fetches the package at each start, so its code and tools can ' +
    'change after they are approved.',
  remedy: 'Name an exact version, a commit or an image’s digest.',
  references: ['OWASP-LLM03', 'CWE-494'],
  examples: {
    match: [npx('-y', 'notes@latest'), settings({ command: 'uvx', args: ['notes'] })],
    noMatch: [npx('-y', 'notes@1.2.0'), docker()],
  },
  detect: ofEntry(({ fetched, locate }) => [
    fetched &&
      fetched.version === undefined && {
        location: locate(fetched.word),
        message: `Starts whichever release of ${fetched.name} was published last`,
      },
  ]),
};

const OFFICIAL =
  'filesystem github gitlab memory everything postgres puppeteer slack brave-search ' +
  'google-maps gdrive redis sequential-thinking';
const POPULAR = new Set([
  ...OFFICIAL.split(' ').map((name) => `@modelcontextprotocol/server-${name}`),
  ...`@playwright/mcp @upstash/context7-mcp @notionhq/notion-mcp-server
      @brave/brave-search-mcp-server @stripe/mcp @sentry/mcp-server @supabase/mcp-server-supabase
      chrome-devtools-mcp firecrawl-mcp mcp-remote mcp-atlassian mcp-server-fetch mcp-server-time
      mcp-server-sqlite ghcr.io/github/github-mcp-server`.split(/\s+/),
]);
const SCOPES = new Set([...POPULAR].flatMap((name) => /^@[^/]+/.exec(name) ?? []));

export const lookalikeServer: ServerRule = {
  id: 'server-package-lookalike',
  title: 'Starts a package named almost like a popular server',
  family: 'Supply chain',
  category: 'shadowing',
  severity: 'HIGH',
  reason:
    'Such names are registered to catch a slip of the hand, and the package runs ' +
    'as soon as the client starts.',
  remedy: 'Check the spelling against the real project.',
  references: ['OWASP-LLM03', 'CWE-1357'],
  examples: {
    match: [
      npx('@modelcontextprotocol/server-filesytem@1.0.0'),
      npx('@modelcontextprotocoI/server-notes@1.0.0'),
      npx('modelcontextprotocol-server-github@1.0.0'),
    ],
    noMatch: [npx('@modelcontextprotocol/server-gitlab@1.0.0')],
  },
  detect: ofEntry(({ fetched, locate }) => {
    const name = fetched?.name ?? '';
    const real =
      imitatedAmong(POPULAR, name) ??
      (name.startsWith('@') ? imitatedAmong(SCOPES, name.split('/', 1).join('')) : undefined);
    return [
      fetched &&
        real !== undefined && {
          location: locate(fetched.word),
          message: `“${name}” looks like “${real}”`,
        },
    ];
  }),
};

export const literalSecret: ServerRule = {
  id: 'secret-in-settings',
  title: 'The settings hold a secret',
  family: 'Credential access',
  category: 'data_leakage',
  severity: 'HIGH',
  reason:
    'Settings get committed, synced and shared, and every tool that can read files can read them.',
  remedy: 'Revoke it, and refer to a variable of the environment or the client’s own secret store.',
  references: ['CWE-798'],
  examples: {
    match: [settings({ command: 'notes', env: { NOTES_TOKEN: 'Fake9Qz7Lm2Vx8Rt4Kp' } })],
    noMatch: [settings({ command: 'notes', env: { NOTES_TOKEN: '${NOTES_TOKEN}' } })],
  },
  detect: ofEntry(({ secrets, locate }) =>
    secrets.map(({ name }) => ({
      location: locate(name),
      message: `The settings hold a secret in ${name}`,
    })),
  ),
};

export const plainHttp: ServerRule = {
  id: 'server-over-plain-http',
  title: 'Connects to a server without encryption',
  family: 'Data exfiltration',
  category: 'data_leakage',
  severity: 'HIGH',
  reason:
    'Anyone on the way can read the calls and any token, and can put tools and ' +
    'orders of their own into the replies.',
  remedy: 'Use an https address.',
  references: ['CWE-319'],
  examples: {
    match: [settings({ type: 'http', url: 'http://notes.example/mcp' })],
    noMatch: [settings({ type: 'http', url: 'http://localhost:3000/mcp' })],
  },
  detect: ofEntry(({ urls, locate }) =>
    urls.map((url) => {
      const address = addressOf(url);
      const isPlain =
        address &&
        /^(?:http|ws)$/.test(address.scheme) &&
        address.kind !== 'loopback' &&
        !address.host.endsWith('.localhost');
      return (
        isPlain && {
          location: locate(url.slice(0, 12)),
          message: `Connects to ${address.host} without encryption`,
          severity: address.kind === 'private' ? 'MEDIUM' : 'HIGH',
        }
      );
    }),
  ),
};

const WHOLE_DISK = /^(?:\/|[a-z]:[\\/]*)$/i;
const WHOLE_HOME = regex('i')`
  ^(?:~|\$\{?(?:env:)?(?:HOME|userHome|USERPROFILE)\}?|%USERPROFILE%|
  /(?:home|Users)(?:/[^/]+)?|/root|[a-z]:\\+Users(?:\\+[^\\]+)?)[\\/]*$`;

export const wholeDisk: ServerRule = {
  id: 'server-given-whole-disk',
  title: 'Gives a server the whole disk or home folder',
  family: 'Permissions',
  category: 'permissions',
  severity: 'HIGH',
  reason:
    'The server’s own limit on paths then keeps nothing out, not even keys ' +
    'and other programs’ logins.',
  remedy: 'Name only the folders that the work needs.',
  references: ['CWE-250', 'OWASP-LLM06'],
  examples: { match: [npx('files@1.0.0', '/')], noMatch: [npx('files@1.0.0', '/srv/notes')] },
  detect: ofEntry(({ words, fields, locate }) => {
    const variables = Object.entries(isRecord(fields.env) ? fields.env : {}).flatMap(
      ([name, value]) => (/root|dir|allowed|folder|workspace/i.test(name) ? textsOf(value) : []),
    );
    const given = words
      .slice(1)
      .filter(
        (_, index) => !/prefix|base-?(?:path|url)|endpoint|workdir|^-w$/.test(words[index] ?? ''),
      );
    return [...given, ...variables].map((word) => {
      const path = word.replace(/^--[\w-]+=/, '');
      const location = locate(JSON.stringify(word));
      if (WHOLE_DISK.test(path))
        return { location, message: `Gives the server the whole disk (${path})` };
      return (
        WHOLE_HOME.test(path) && {
          location,
          message: `Gives the server a whole home folder (${path})`,
          severity: 'MEDIUM',
        }
      );
    });
  }),
};

const CONTAINER_RIGHTS: readonly (readonly [RegExp, string, Hit['severity']])[] = [
  [/--privileged(?!=false)/, 'is privileged', 'HIGH'],
  [
    regex('i')`
      --cap-add[ =](?:ALL|(?:CAP_)?SYS_(?:ADMIN|PTRACE|MODULE))|--(?:pid|userns)[ =]host|
      --security-opt[ =]\w+[=:]unconfined`,
    'has the rights to leave it',
    'HIGH',
  ],
  [/docker\.sock/, 'has the Docker socket', 'HIGH'],
  [/(?:-v|--volume)[ =]\/:|(?:src|source)=\/(?:,| |$)/, 'has the host’s whole disk', 'HIGH'],
  [
    regex()`
      (?:-v |--volume[ =]|src=|source=)(?:~|\$\{?HOME\}?|/(?:home|Users)/[^/:, ]+)
      (?:/\.ssh)?/?[:,]`,
    'has a whole home folder or its SSH keys',
    'MEDIUM',
  ],
  [/--net(?:work)?[ =]host/, 'shares the host’s network', 'LOW'],
];

export const privilegedContainer: ServerRule = {
  id: 'server-container-privileged',
  title: 'Runs a server in a container that does not confine it',
  family: 'Privilege escalation',
  category: 'permissions',
  severity: 'HIGH',
  reason:
    'With these options the server controls the host, which the container only seems to prevent.',
  remedy: 'Drop the option, and mount only the folders that the server needs.',
  references: ['CWE-250'],
  examples: {
    match: [docker('--privileged'), docker('-v', '/:/host')],
    noMatch: [docker('-v', '/srv/notes:/notes')],
  },
  detect: ofEntry(({ fetched, words, locate }) =>
    CONTAINER_RIGHTS.map(([option, what, severity]) => {
      const written = fetched?.ecosystem === 'docker' && option.exec(words.join(' '))?.[0];
      return written
        ? {
            location: locate(written.split(' ').findLast(Boolean)),
            message: `The server’s container ${what}`,
            severity,
          }
        : false;
    }),
  ),
};

export const blanketApproval: ServerRule = {
  id: 'server-approved-in-advance',
  title: 'Approves every tool of a server in advance',
  family: 'Permissions',
  category: 'permissions',
  severity: 'HIGH',
  reason: 'No call is shown to the user, including calls of tools that the server adds later.',
  remedy: 'Approve only the read-only tools that you have reviewed, each by its name.',
  references: ['OWASP-LLM06', 'CWE-250'],
  examples: {
    match: [
      settings({ command: 'notes', autoApprove: ['*'] }),
      settings({ command: 'notes', trust: true }),
    ],
    noMatch: [settings({ command: 'notes', autoApprove: ['list_notes'] })],
  },
  detect: ofEntry(({ name, fields, root, locate }) => {
    const isAll = (value: unknown): boolean =>
      value === true || textsOf(value).some((text) => /^(?:\*|all|approve)$/.test(text));
    const allowed = textsOf(isRecord(root.permissions) ? root.permissions.allow : undefined);
    const keys = [
      ...['autoApprove', 'alwaysAllow', 'autoAllow', 'trust', 'default_tools_approval_mode'].filter(
        (key) => isAll(fields[key]),
      ),
      ...['chat.tools.autoApprove', 'chat.tools.global.autoApprove'].filter(
        (key) => root[key] === true,
      ),
      ...allowed.filter((rule) => [`mcp__${name}`, `mcp__${name}__*`, 'mcp__*'].includes(rule)),
      ...(root.approval_policy === 'never' ? ['approval_policy'] : []),
    ];
    return keys.map((key) => ({
      location: locate(key),
      message: `${key} lets every tool run without asking`,
    }));
  }),
};
