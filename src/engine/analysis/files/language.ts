export type Language =
  | 'python'
  | 'javascript'
  | 'typescript'
  | 'shell'
  | 'powershell'
  | 'ruby'
  | 'php'
  | 'perl'
  | 'batch'
  /** Code in any other language, read by the patterns that hold for all of them. */
  | 'other';

function table(names: Readonly<Partial<Record<Language, string>>>): ReadonlyMap<string, Language> {
  return new Map(
    LANGUAGES.flatMap((language) =>
      (names[language]?.split(' ') ?? []).map((name) => [name, language] as const),
    ),
  );
}

const LANGUAGES: readonly Language[] = [
  'python',
  'javascript',
  'typescript',
  'shell',
  'powershell',
  'ruby',
  'php',
  'perl',
  'batch',
  'other',
];

const BY_EXTENSION = table({
  python: 'py pyw pyi pth',
  javascript: 'js mjs cjs jsx',
  typescript: 'ts mts cts tsx',
  shell: 'sh bash zsh ksh dash fish command bats sbatch slurm envrc',
  powershell: 'ps1 psm1 psd1',
  ruby: 'rb rake gemspec',
  php: 'php phtml php5 php7 phar',
  perl: 'pl pm',
  batch: 'bat cmd',
  other:
    'go rs c cc cpp cu cs java kt swift lua r jl vbs applescript jsp asp aspx groovy scala dart',
});

const BY_PROGRAM = table({
  python: 'python pypy ipython py uv',
  javascript: 'node nodejs bun zx',
  typescript: 'deno tsx ts-node',
  shell: 'sh bash zsh ksh dash ash fish',
  powershell: 'pwsh powershell',
  ruby: 'ruby',
  php: 'php',
  perl: 'perl',
  batch: 'cmd',
  other: 'lua rscript osascript',
});

const BY_LABEL = table({
  python: 'python python2 python3 pycon ipython',
  javascript: 'javascript node nodejs',
  typescript: 'typescript',
  shell: 'shell console terminal shell-session shellsession shellscript sh-session',
  powershell: 'powershell pwsh ps',
  ruby: 'ruby',
  perl: 'perl',
  batch: 'batch dos',
  other: 'golang rust csharp c++ kotlin julia',
});

export function languageOfPath(path: string): Language | undefined {
  const dot = path.lastIndexOf('.');
  return dot < 0 ? undefined : BY_EXTENSION.get(path.slice(dot + 1).toLowerCase());
}

/** The language that an interpreter reads: `/usr/bin/python3.12`, `pwsh.exe`. */
export function languageOfProgram(program: string): Language | undefined {
  const name = program.slice(program.lastIndexOf('/') + 1, program.lastIndexOf('/') + 40);
  return BY_PROGRAM.get(name.toLowerCase().replace(/[\d.]*(?:\.exe)?$/, ''));
}

/** Undefined without a shebang; `other` when it names an unknown interpreter. */
export function languageOfShebang(text: string): Language | undefined {
  if (!text.startsWith('#!')) return undefined;
  const words = /^[^\n]*/.exec(text.slice(2, 200))?.[0].split(/\s+/) ?? [];
  return words.map(languageOfProgram).find((language) => language !== undefined) ?? 'other';
}

/** Reads the info string of a fenced block, such as `bash title="setup"` or `{python}`. */
export function languageOfFence(label: string): Language | undefined {
  const name = /[a-z][\w+-]*/.exec(label.toLowerCase())?.[0] ?? '';
  return BY_LABEL.get(name) ?? BY_EXTENSION.get(name);
}
