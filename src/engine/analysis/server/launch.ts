import { pythonName } from '../dependencies/manifests';
import { baseName } from '../files/paths';

/** What a client fetches in order to start a server. */
export interface Fetched {
  readonly ecosystem: 'npm' | 'pypi' | 'docker';
  readonly name: string;
  /** Set when exactly one release is allowed. */
  readonly version: string | undefined;
  /** The word of the command that names it. */
  readonly word: string;
}

const RUNNERS: readonly (readonly [RegExp, Fetched['ecosystem']])[] = [
  [/^(?:npx|bunx|pnpx|(?:pnpm|yarn) dlx|npm exec|bun x)(?: |$)/, 'npm'],
  [/^(?:uvx|pipx run|uv tool run)(?: |$)/, 'pypi'],
  [/^(?:docker|podman|nerdctl|finch) (?:container )?run(?: |$)/, 'docker'],
];
const NAMES_PACKAGE = /^(?:--package|--from|--spec)(?:=|$)/;
const TAKES_VALUE: Readonly<Record<Fetched['ecosystem'], RegExp>> = {
  npm: /^(?:--registry|--cache|--prefix|--call|-c)$/,
  pypi: /^(?:--with[\w-]*|--python|-p|--index[\w-]*|--extra-index-url|--default-index|-i|--env-file|--directory|--refresh-package)$/,
  docker:
    /^(?!--(?:rm|interactive|tty|detach|init|privileged|read-only|quiet)$)(?:--[\w-]+|-[evpwuhlm])$/,
};

/** The words of a command, without a shell or `env` that only passes them on. */
export function unwrapped([program = '', ...args]: readonly string[]): string[] {
  // Some clients take the whole command line as the command.
  const [name = '', ...more] =
    args.length === 0 || /^[\w-]+ /.test(program) ? program.split(/\s+/) : [program];
  const bare = baseName(name.replaceAll('\\', '/'))
    .replace(/\.(?:exe|cmd)$/i, '')
    .toLowerCase();
  const rest = [...more, ...args];
  const isShell = /^(?:cmd|(?:ba|z)?sh)$/.test(bare) && /^[-/]l?c$/i.test(rest[0] ?? '');
  if (isShell && rest.length > 1) return unwrapped(rest.slice(1));
  return /^(?:env|wsl|sudo)$/.test(bare) && rest.length > 0
    ? unwrapped(rest.filter((word) => !/^[A-Z_]+=/.test(word)))
    : [bare, ...rest];
}

export function fetchedBy(words: readonly string[]): Fetched | undefined {
  for (const [runner, ecosystem] of RUNNERS) {
    const start = runner.exec(words.slice(0, 4).join(' '))?.[0].trim().split(' ').length;
    const word = start === undefined ? undefined : packageWord(words.slice(start), ecosystem);
    // A path on this machine is not fetched.
    if (word !== undefined && !/^(?:[./~]|[a-z]:\\|\$\{?\w+\}?\/)/i.test(word))
      return { ecosystem, word, ...identify(word, ecosystem) };
  }
  return undefined;
}

function packageWord(args: readonly string[], ecosystem: Fetched['ecosystem']): string | undefined {
  for (let index = 0; index < args.length; index++) {
    const word = args[index] ?? '';
    if (NAMES_PACKAGE.test(word) && ecosystem !== 'docker')
      return word.replace(NAMES_PACKAGE, '') || args[index + 1];
    if (!word.startsWith('-')) return word;
    if (TAKES_VALUE[ecosystem].test(word)) index++;
  }
  return undefined;
}

function identify(
  word: string,
  ecosystem: Fetched['ecosystem'],
): Pick<Fetched, 'name' | 'version'> {
  if (/:\/\/|^(?:github|git):/.test(word))
    return { name: word, version: /[@#]([\da-f]{40})\b/.exec(word)?.[1] };
  if (ecosystem === 'docker')
    return {
      name: word.replace(/(?::[\w.-]+)?(?:@sha256:\w+)?$/, ''),
      version: /@(sha256:\w+)$|:v?(\d+\.\d+\.\d+[\w.-]*)$/.exec(word)?.slice(1).find(Boolean),
    };
  const name = /^@?[^@=<>~![]*/.exec(word)?.[0] ?? word;
  const exact = ecosystem === 'npm' ? /@v?(\d+\.\d+\.\d+[\w.+-]*)$/ : /(?:@|==)(\d[\w.+!-]*)$/;
  return {
    name: ecosystem === 'npm' ? name.toLowerCase() : pythonName(name),
    version: exact.exec(word)?.[1],
  };
}
