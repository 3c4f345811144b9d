/** Each purl type, with the names that scanners give it. */
const SPELLINGS: Readonly<Record<string, string>> = {
  npm: 'yarn pnpm bun node node-pkg javascript',
  pypi: 'pip python python-pkg pipenv poetry uv pylock',
  maven: 'jar java java-archive jenkins-plugin pom gradle sbt',
  golang: 'go gomod go-module gobinary gomodules golangdep govendor',
  cargo: 'rust crates.io rust-crate rustbinary rust-binary',
  gem: 'rubygems ruby bundler gemspec',
  composer: 'packagist php php-composer composer-vendor',
  nuget: 'dotnet dotnet-core packages-props paket',
  pub: 'dart dart-pub',
  hex: 'erlang mix',
  swift: 'swifturl',
  cocoapods: 'pod',
  conan: 'conancenter',
  conda: 'conda-pkg conda-environment',
  github: 'actions github-action github-actions githubactions github-action-workflow',
  generic: 'binary',
  deb: 'debian ubuntu dpkg',
  apk: 'alpine wolfi chainguard minimos',
  rpm: 'redhat red-hat rhel centos fedora amazon oracle rocky rocky-linux alma almalinux suse sles opensuse opensuse-leap opensuse.leap photon photon-os cbl-mariner azurelinux mageia openeuler',
};

const TYPES = new Map(
  Object.entries(SPELLINGS).flatMap(([type, names]) =>
    [type, ...names.split(' ')].map((name) => [name, type] as const),
  ),
);

/** The purl type for any scanner's name of an ecosystem, such as `pip` or `Debian:12`. */
export function normaliseEcosystem(label: string): string {
  const known = TYPES.get(label);
  if (known !== undefined) return known;
  const name = label
    .trim()
    .toLowerCase()
    .replace(/:.*/s, '')
    .replace(/[\s_]+/g, '-');
  return TYPES.get(name) ?? (name === 'unknown' ? '' : name);
}

export function isDistribution(ecosystem: string): boolean {
  return ecosystem === 'deb' || ecosystem === 'apk' || ecosystem === 'rpm' || ecosystem === 'alpm';
}

/** PyPI ignores letter case and the choice of separator, and scanners differ in both. */
export function normalisePackageName(ecosystem: string, name: string): string {
  return ecosystem === 'pypi' ? name.toLowerCase().replace(/[-_.]+/g, '-') : name;
}
