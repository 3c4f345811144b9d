import { baseName } from '../base/paths';

const FILES: Readonly<Record<string, RegExp>> = {
  npm: /^(?:package(?:-lock)?\.json|npm-shrinkwrap\.json|(?:yarn|bun)\.lock|pnpm-lock\.yaml)$/,
  pypi: /^(?:(?:Pipfile|poetry|uv|pdm)\.lock|py(?:lock|project)\.toml|METADATA|PKG-INFO)$|requirements.*\.txt$/,
  maven: /^(?:pom\.xml|verification-metadata\.xml|build\.sbt.*)$|gradle|\.[jwe]ar$/,
  golang: /^go\.(?:mod|sum)$/,
  cargo: /^Cargo\.(?:lock|toml)$/,
  gem: /^(?:Gemfile(?:\.lock)?|gems\.locked)$|\.gemspec$/,
  composer: /^(?:composer\.(?:lock|json)|installed\.json)$/,
  nuget: /^packages\.(?:lock\.json|config)$|\.(?:deps\.json|[cf]sproj|props)$/,
  pub: /^pubspec\.lock$/,
  hex: /^mix\.lock$/,
  swift: /^Package\.resolved$/,
  cocoapods: /^Podfile\.lock$/,
  conan: /^conan\.lock$/,
};
const LONGEST_NAME = 255;

/** The purl type of the packages that a file of this name lists; empty when it does not tell. */
export function ecosystemOfManifest(path: string): string {
  if (/\bdpkg\/status/.test(path)) return 'deb';
  if (path.endsWith('apk/db/installed')) return 'apk';
  const name = baseName(path).slice(-LONGEST_NAME);
  return Object.entries(FILES).find(([, pattern]) => pattern.test(name))?.[0] ?? '';
}
