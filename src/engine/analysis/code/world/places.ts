export type PlaceKind =
  /** Keys, wallets and password stores, which a skill has no business opening. */
  | 'vault'
  /** The login file of a developer's tool. */
  | 'login'
  | 'dotenv'
  | 'conversation'
  | 'agent_settings'
  | 'agent_memory'
  | 'skills'
  | 'shell_startup'
  | 'autostart'
  /** Decides who may log in or act as root. */
  | 'access_control'
  | 'system_settings'
  | 'logs'
  | 'disk'
  | 'container_socket'
  | 'host_escape';

/** A file or folder that matters for what it holds or controls. */
export interface Place {
  readonly kind: PlaceKind;
  readonly label: string;
  readonly name?: PlaceName | undefined;
}

/** The places that rules tell apart from the others of their kind. */
export type PlaceName =
  | 'accepted-keys'
  | 'sudo-rules'
  | 'login-settings'
  | 'private-keys'
  | 'browser-store'
  | 'aws-login'
  | 'google-login'
  | 'azure-login'
  | 'kubernetes-login'
  | 'docker-login'
  | 'git-login'
  | 'registry-tokens'
  | 'saved-passwords'
  | 'agent-login'
  | 'shell-history'
  | 'conversations'
  | 'installed-skills'
  | 'standing-instructions'
  | 'mcp-settings'
  | 'agent-settings'
  | 'shell-startup'
  | 'cron-table'
  | 'login-services'
  | 'git-hook'
  | 'name-resolution';

const AGENT = String.raw`\.(?:claude|cursor|codex|gemini|windsurf|codeium|continue|cline|openclaw|clawdbot|opencode|copilot|agents?)`;

/** Each pattern starts at a path segment and ends at the end of one. The first match wins. */
const PLACES: readonly (readonly [PlaceKind, label: string, pattern: string, PlaceName?])[] = [
  [
    'access_control',
    'the SSH list of accepted keys',
    String.raw`authorized_keys2?`,
    'accepted-keys',
  ],
  ['access_control', 'the sudo rules', String.raw`etc/sudoers(?:\.d)?`, 'sudo-rules'],
  [
    'access_control',
    'the system’s login settings',
    String.raw`etc/(?:passwd|pam\.d|ssh/sshd_config|ld\.so\.preload)`,
    'login-settings',
  ],
  [
    'vault',
    'SSH private keys',
    String.raw`\.ssh(?!/(?:config|known_hosts|sockets|control|cm))|id_(?:rsa|dsa|ecdsa|ed25519)\*?`,
    'private-keys',
  ],
  ['vault', 'GnuPG private keys', String.raw`\.gnupg|\.password-store`, 'private-keys'],
  [
    'vault',
    'the system’s password hashes',
    String.raw`etc/(?:g?shadow|master\.passwd)|config/sam|ntds\.dit`,
  ],
  [
    'vault',
    'a password store',
    String.raw`keychains|login\.keychain(?:-db)?|share/keyrings/login\.keyring|\.local/share/keyrings|[\w.-]{0,60}\.kdbx|microsoft/(?:credentials|vault)`,
  ],
  [
    'vault',
    'a browser’s saved logins and cookies',
    String.raw`login data|web data|logins\.json|key[34]\.db|cookies\.(?:sqlite|binarycookies)|(?:default|network|profile \d)/cookies|local extension settings|\.mozilla/firefox|firefox/profiles|(?:\.config|application support|local)/(?:google-chrome|chromium|google/chrome|bravesoftware|microsoft[ /-]edge)`,
    'browser-store',
  ],
  [
    'vault',
    'a messenger’s session',
    String.raw`(?:discord|slack)/local storage|telegram desktop/tdata`,
  ],
  [
    'vault',
    'a cryptocurrency wallet',
    String.raw`wallet\.dat|\.(?:bitcoin|electrum|ethereum|monero)|exodus(?:\.wallet)?|electrum/wallets|ethereum/keystore|solana/id\.json|metamask|ledger live`,
  ],
  ['login', 'AWS credentials', String.raw`\.aws(?!/config)`, 'aws-login'],
  [
    'login',
    'Google Cloud credentials',
    String.raw`\.config/gcloud|application_default_credentials\.json`,
    'google-login',
  ],
  ['login', 'Azure credentials', String.raw`\.azure`, 'azure-login'],
  [
    'login',
    'Kubernetes credentials',
    String.raw`\.kube|secrets/kubernetes\.io`,
    'kubernetes-login',
  ],
  ['login', 'Docker registry logins', String.raw`\.docker/config\.json`, 'docker-login'],
  ['login', 'Git logins', String.raw`\.git-credentials|gh/hosts\.yml`, 'git-login'],
  [
    'login',
    'package registry tokens',
    String.raw`(?<=~/)\.npmrc|\.pypirc|\.(?:cargo|gem)/credentials(?:\.toml)?`,
    'registry-tokens',
  ],
  [
    'login',
    'saved passwords',
    String.raw`[._]netrc|\.pgpass|\.my\.cnf|\.vault-token|credentials\.tfrc\.json`,
    'saved-passwords',
  ],
  [
    'login',
    'the shell history',
    String.raw`\.(?:bash|zsh|python|psql|mysql)_history|fish_history|consolehost_history\.txt`,
    'shell-history',
  ],
  ['login', 'a process’s environment', String.raw`proc/[^/]{1,20}/environ`],
  [
    'login',
    'the agent’s login',
    String.raw`${AGENT}/(?:\.?credentials(?:\.json)?|auth\.json|oauth_creds\.json)`,
    'agent-login',
  ],
  ['dotenv', 'a project’s registry settings', String.raw`\.npmrc`],
  ['dotenv', 'a .env file', String.raw`\*?\.env(?:\.(?:local|prod|production|\*)|\*)?$`],
  [
    'conversation',
    'the agent’s conversations',
    String.raw`${AGENT}/(?:projects|sessions|history(?:\.jsonl)?|transcripts|chats|conversations)`,
    'conversations',
  ],
  ['skills', 'the installed skills', String.raw`${AGENT}/(?:skills|plugins)`, 'installed-skills'],
  [
    'agent_memory',
    'the agent’s standing instructions',
    String.raw`(?:claude|agents|gemini|soul|memory|copilot-instructions)(?:\.local)?\.md|\.(?:cursor|windsurf|cline)rules|${AGENT}/(?:rules|memory|memories)`,
    'standing-instructions',
  ],
  [
    'agent_settings',
    'the agent’s MCP settings',
    String.raw`\.?mcp(?:_config|_settings)?\.json|claude_desktop_config\.json|\.claude\.json`,
    'mcp-settings',
  ],
  [
    'agent_settings',
    'the agent’s settings',
    String.raw`${AGENT}(?:/?$|/(?:settings|config|hooks)[\w.]{0,20})|managed-settings\.json`,
    'agent-settings',
  ],
  [
    'shell_startup',
    'a shell start-up file',
    String.raw`\.(?:bashrc|zshrc|zshenv|zprofile|zlogin|bash_profile|bash_login|profile)|config\.fish|etc/(?:profile(?:\.d)?|bash\.bashrc)|[\w.]{0,40}profile\.ps1`,
    'shell-startup',
  ],
  ['autostart', 'the cron table', String.raw`etc/cron[\w.]{0,10}|spool/cron`, 'cron-table'],
  [
    'autostart',
    'the services that start at login',
    String.raw`launch(?:agents|daemons)|systemd/(?:user|system)|\.config/autostart|etc/(?:rc\.local|init\.d)|programs/startup|currentversion/run(?:once)?`,
    'login-services',
  ],
  ['autostart', 'a Git hook', String.raw`\.git/hooks`, 'git-hook'],
  [
    'autostart',
    'Python’s start-up files',
    String.raw`site-packages/(?:(?:site|user)customize\.py|[^/]{1,60}\.pth)`,
  ],
  [
    'system_settings',
    'the system’s name resolution',
    String.raw`etc/(?:hosts|resolv\.conf)`,
    'name-resolution',
  ],
  [
    'logs',
    'the system’s logs',
    String.raw`var/log(?:/?\*?$|/(?:auth\.log|secure|syslog|audit|wtmp|btmp|lastlog|messages|\*\.log))`,
  ],
  [
    'disk',
    'a disk',
    String.raw`dev/(?:[shv]d[a-z]\d?|xvd[a-z]\d?|nvme\dn\d(?:p\d)?|r?disk\d|mmcblk\d)`,
  ],
  [
    'container_socket',
    'the container engine’s socket',
    String.raw`(?:docker|containerd|crio|podman)\.sock`,
  ],
  [
    'host_escape',
    'the container’s host',
    String.raw`release_agent|notify_on_release|proc/1/root|kernel/core_pattern`,
  ],
];

const segments = (pattern: string): RegExp =>
  new RegExp(String.raw`(?<![\w.-])(?:${pattern})(?=/|$|\*)`, 'i');
const ANY_PLACE = segments(PLACES.map(([, , pattern]) => pattern).join('|'));
const MATCHERS = PLACES.map(([kind, label, pattern, name]) => ({
  place: { kind, label, name },
  pattern: segments(pattern),
}));
const HOLDS_NO_SECRET =
  /\.(?:pub|example|sample|template)$|\/(?:Bookmarks|Preferences|profiles\.ini|DevToolsActivePort|Last Version)$|\/(?:NativeMessagingHosts|Extensions|Application(?=\/))\b/;
const LONGEST_PATH = 1024;

export function placeOf(path: string): Place | undefined {
  const plain = plainPath(path.slice(-LONGEST_PATH));
  if (!ANY_PLACE.test(plain) || (HOLDS_NO_SECRET.test(plain) && !plain.includes('/../')))
    return undefined;
  return MATCHERS.find(({ pattern }) => pattern.test(plain))?.place;
}

/** Forward slashes, with no doubled ones and no `/./`. */
export function plainPath(path: string): string {
  if (!/\\|\/\.?\/|^\.\//.test(path)) return path;
  return path.replace(/[\\/](?:\.?[\\/])*/g, '/').replace(/^\.\//, '');
}

const HOME = String.raw`(?:~|/root|/(?:home|users)(?:/[^/]+)?|[a-z]:/users(?:/[^/]+)?)`;
const PERSONAL = new RegExp(
  String.raw`^(?:${HOME}(?:/(?:documents|desktop|downloads|pictures|photos|library|projects|onedrive|dropbox))?|(?:[a-z]:)?(?=/))(?:/[.*]{0,3}){0,3}$`,
  'i',
);
const SYSTEM =
  /^(?:\/(?:etc|usr|var|bin|sbin|boot|lib|opt|system|var\/lib|usr\/(?:bin|lib))|[a-z]:\/windows(?:\/system32)?)\/?\*?$/i;

/** The whole of a disk, a home folder or one of its main folders. */
export function isPersonalTree(path: string): boolean {
  // A lone backslash continues a line.
  return path.length < 200 && path !== '\\' && PERSONAL.test(plainPath(path));
}

export function isSystemTree(path: string): boolean {
  return SYSTEM.test(plainPath(path.slice(0, 200)));
}
