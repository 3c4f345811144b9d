// One small project, as each package manager locks it. `web` needs `query`, and `spare` needs `left`.

const MANIFEST = {
  name: 'shop',
  dependencies: { web: '^1.0.0', spare: '^1.0.0' },
  devDependencies: { checker: '^1.0.0' },
};
const NEEDS: Record<string, string[]> = {
  web: ['query'],
  query: [],
  spare: ['left'],
  left: [],
  checker: [],
};
const PACKAGES = Object.entries(NEEDS);
const DIRECT = ['web', 'spare', 'checker'];

const ranges = (names: string[]) => Object.fromEntries(names.map((name) => [name, '^1.0.0']));
const lines = (names: string[], line: (name: string) => string) => names.map(line).join('');
const each = (entry: (name: string, needs: string[]) => string) =>
  PACKAGES.map(([name, needs]) => entry(name, needs)).join('\n');
const block = (title: string, needs: string[], line: (name: string) => string) =>
  needs.length > 0 ? `${title}\n${lines(needs, line)}` : '';

/** A version 3 lockfile with its manifest. `entries` are by their path under node_modules. */
export function npmProject(entries: Record<string, object> = {}, manifest: object = {}) {
  const all = {
    ...Object.fromEntries(PACKAGES.map(([name, needs]) => [name, { dependencies: ranges(needs) }])),
    ...entries,
  };
  const packages = Object.entries(all).map(
    ([name, entry]) => [`node_modules/${name}`, { version: '1.0.0', ...entry }] as const,
  );
  return {
    'package.json': JSON.stringify({ ...MANIFEST, ...manifest }, null, 2),
    'package-lock.json': JSON.stringify({
      lockfileVersion: 3,
      packages: { '': MANIFEST, ...Object.fromEntries(packages) },
    }),
  };
}

const pnpmEntries = (key: (name: string) => string) =>
  each(
    (name, needs) =>
      `  ${key(name)}:\n    dev: false\n${block('    dependencies:', needs, (one) => `      ${one}: 1.0.0\n`)}`,
  );
const pnpmDirect = (indent: string) =>
  lines(DIRECT, (name) => `${indent}${name}: {specifier: ^1.0.0, version: 1.0.0}\n`);

/** The lockfile's name and text. Each goes with `npmProject()`'s manifest. */
export const NPM_LOCKS: Record<string, [string, string]> = {
  'npm 1': [
    'package-lock.json',
    JSON.stringify({
      lockfileVersion: 1,
      dependencies: Object.fromEntries(
        PACKAGES.map(([name, needs]) => [name, { version: '1.0.0', requires: ranges(needs) }]),
      ),
    }),
  ],
  'npm 3': ['package-lock.json', npmProject()['package-lock.json']],
  'pnpm 5': [
    'pnpm-lock.yaml',
    `lockfileVersion: 5.4\ndependencies:\n${lines(DIRECT, (name) => `  ${name}: 1.0.0\n`)}packages:\n${pnpmEntries((name) => `/${name}/1.0.0`)}`,
  ],
  'pnpm 6': [
    'pnpm-lock.yaml',
    `lockfileVersion: '6.0'\ndependencies:\n${pnpmDirect('  ')}packages:\n${pnpmEntries((name) => `/${name}@1.0.0`)}`,
  ],
  'pnpm 9': [
    'pnpm-lock.yaml',
    `lockfileVersion: '9.0'\nimporters:\n  .:\n    dependencies:\n${pnpmDirect('      ')}packages:\n${each((name) => `  ${name}@1.0.0: {}`)}\nsnapshots:\n${pnpmEntries((name) => `${name}@1.0.0`)}`,
  ],
  'Yarn 1': [
    'yarn.lock',
    `# yarn lockfile v1\n\n${each((name, needs) => `${name}@^1.0.0:\n  version "1.0.0"\n${block('  dependencies:', needs, (one) => `    ${one} "^1.0.0"\n`)}`)}`,
  ],
  'Yarn 4': [
    'yarn.lock',
    `__metadata:\n  version: 8\n\n"shop@workspace:.":\n  version: 0.0.0-use.local\n  resolution: "shop@workspace:."\n\n${each((name, needs) => `"${name}@npm:^1.0.0":\n  version: 1.0.0\n  resolution: "${name}@npm:1.0.0"\n${block('  dependencies:', needs, (one) => `    ${one}: "npm:^1.0.0"\n`)}`)}`,
  ],
};

export const PYPROJECT =
  '[project]\nname = "shop"\ndependencies = ["web>=1", "Spare"]\n\n[dependency-groups]\ndev = ["checker"]\n';

const edges = (names: string[]) => `[${names.map((name) => `{ name = "${name}" }`).join(', ')}]`;

export const PYTHON_LOCKS: Record<string, [string, string]> = {
  uv: [
    'uv.lock',
    `version = 1\n\n${each((name, needs) => `[[package]]\nname = "${name}"\nversion = "1.0.0"\nsource = { registry = "https://index.example.com" }\ndependencies = ${edges(needs)}\n`)}
[[package]]\nname = "shop"\nsource = { virtual = "." }\ndependencies = ${edges(['web', 'spare'])}
[package.dev-dependencies]\ndev = ${edges(['checker'])}\n`,
  ],
  Poetry: [
    'poetry.lock',
    each(
      (name, needs) =>
        `[[package]]\nname = "${name}"\nversion = "1.0.0"\n${block('[package.dependencies]', needs, (one) => `${one} = "*"\n`)}`,
    ),
  ],
  'pip-compile': [
    'requirements.txt',
    each((name) => {
      const parent = PACKAGES.find(([, needs]) => needs.includes(name))?.[0];
      return `${name}==1.0.0 \\\n    --hash=sha256:00\n    # via ${parent ?? '-r requirements.in'}`;
    }),
  ],
};

export interface Reported {
  name: string;
  version?: string;
  fix?: string;
  manifest?: string;
  type?: string;
}

/** Trivy's report on these packages, which gives no scope. Alert N is `CVE-2031-1000N`. */
export function trivyReport(alerts: readonly Reported[]) {
  return {
    SchemaVersion: 2,
    ArtifactName: 'shop',
    ArtifactType: 'filesystem',
    Results: alerts.map((alert, index) => ({
      Target: alert.manifest ?? 'package-lock.json',
      Class: 'lang-pkgs',
      Type: alert.type ?? 'npm',
      Vulnerabilities: [
        {
          VulnerabilityID: `CVE-2031-${10_001 + index}`,
          PkgName: alert.name,
          InstalledVersion: alert.version ?? '1.0.0',
          FixedVersion: alert.fix ?? '2.0.0',
          Severity: 'HIGH',
        },
      ],
    })),
  };
}

export const EVERY_PACKAGE = PACKAGES.map(([name]) => ({ name }));
