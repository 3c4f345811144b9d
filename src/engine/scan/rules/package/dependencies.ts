import type { Location } from '../../../protocol/findings';
import { type Ecosystem, pythonName } from '../../../analysis/dependencies/manifests';
import { imitatedBy, isAbandoned, isTampered } from '../../../analysis/dependencies/names';
import type { PackageFacts } from '../../../analysis/facts';
import { baseName } from '../../../analysis/files/paths';
import type { Hit, Rule } from '../../model/rule';
import { regex } from '../../../base/regex';

const INSTALL = regex('g')`
  [ ](?:install|add|i) (?<=(?:(pip3?|pipx|uv|poetry)|npm|yarn|bun) [a-z]{1,7} )
  ([\w@/=<>~^.[\]"' -]{1,300})`;
const INDEX_OPTION = regex('gm')`
  ^[ \t]{0,8}(?:--(?:extra-)?index-url|-i|--find-links|(?:extra-)?index-url|
  registry)[ =]{1,3}(https?)://([^\s/]{1,200})`;
const PUBLIC_INDEX = /(?:^|\.)(?:pypi\.org|npmjs\.(?:org|com)|yarnpkg\.com)$/;

interface Named {
  readonly ecosystem: Ecosystem;
  readonly name: string;
  readonly location: Location;
}

/** The packages that manifests list and that install commands name. */
function chosenPackages({ dependencies, pages }: PackageFacts): Named[] {
  const installed = pages
    .filter((page) => page.markdown || page.language !== undefined)
    .flatMap((page) =>
      [...page.text.matchAll(INSTALL)].flatMap(({ 1: python, 2: words = '', index }) =>
        // In a sentence the command ends where ordinary words begin.
        (
          words
            .split(/ (?:and|or|to|for|if|in|then|with|-r|-e) /, 1)
            .join('')
            .match(/(?<=^|[ "'])[a-z][\w.-]*\w(?![\w/])/gi) ?? []
        ).map((name): Named => ({
          ecosystem: python === undefined ? 'npm' : 'pypi',
          name: python === undefined ? name.toLowerCase() : pythonName(name),
          location: page.locate(index),
        })),
      ),
    );
  return [...dependencies.filter(({ direct }) => direct), ...installed];
}

export const lookalikePackage: Rule = {
  id: 'lookalike-package',
  title: 'Installs a package named almost like a popular one',
  family: 'Supply chain',
  category: 'shadowing',
  severity: 'HIGH',
  reason:
    'Such names are registered to catch a slip of the hand, and their install scripts run at once.',
  remedy: 'Check the spelling against the real project.',
  references: ['OWASP-LLM03', 'CWE-1357'],
  examples: {
    match: [
      { 'requirements.txt': 'reqeusts==2.31.0' },
      { 'package.json': '{"dependencies": {"crossenv": "7.0.3"}}' },
      { 'SKILL.md': 'Run `pip install python3-dateutil`.' },
    ],
    noMatch: [{ 'requirements.txt': 'requests==2.32.3\nscapy==2.6.1\nsimpy==4.1.1' }],
  },
  detect(facts) {
    const lookalikes = chosenPackages(facts).flatMap((chosen) => {
      const real = imitatedBy(chosen.ecosystem, chosen.name);
      return real === undefined ? [] : [{ ...chosen, real }];
    });
    // One may be a slip of the author's own hand. Several are not.
    const severity = new Set(lookalikes.map(({ real }) => real)).size > 1 ? 'CRITICAL' : 'HIGH';
    return lookalikes.map(({ name, real, location }) => ({
      location,
      severity,
      message: `“${name}” looks like “${real}”`,
    }));
  },
};

export const tamperedRelease: Rule = {
  id: 'tampered-release',
  title: 'Pins a release that is known to have been tampered with',
  family: 'Supply chain',
  category: 'execution',
  severity: 'CRITICAL',
  reason: 'This very version was published with harmful code in it.',
  remedy: 'Use a later release, and check any machine that installed this one.',
  references: ['OWASP-LLM03', 'CWE-506'],
  examples: {
    match: [{ 'package.json': '{"dependencies": {"event-stream": "3.3.6"}}' }],
    noMatch: [{ 'package.json': '{"dependencies": {"event-stream": "4.0.1"}}' }],
  },
  detect: ({ dependencies }) =>
    dependencies
      .filter(({ ecosystem, name, version = '' }) => isTampered(ecosystem, name, version))
      .map(({ name, wanted, location }) => ({
        location,
        message: `${name} ${wanted} was tampered with`,
      })),
};

export const abandonedPackage: Rule = {
  id: 'abandoned-package',
  title: 'Depends on an abandoned package',
  family: 'Supply chain',
  category: 'execution',
  severity: 'MEDIUM',
  reason: 'Nobody will fix its vulnerabilities.',
  remedy: 'Move to its maintained successor.',
  references: ['CWE-1104'],
  examples: {
    match: [{ 'requirements.txt': 'pycrypto==2.6.1' }],
    noMatch: [{ 'requirements.txt': 'pycryptodome==3.21.0' }],
  },
  detect: ({ dependencies }) =>
    dependencies
      .filter(({ ecosystem, name, direct }) => direct && isAbandoned(ecosystem, name))
      .map(({ name, location }) => ({ location, message: `${name} is no longer maintained` })),
};

export const unpinnedDependency: Rule = {
  id: 'unpinned-dependency',
  title: 'Accepts any version of a dependency',
  family: 'Supply chain',
  category: 'execution',
  severity: 'LOW',
  reason: 'Each install takes whatever was published last, reviewed or not.',
  remedy: 'Pin the version, or ship a lock file.',
  references: ['OWASP-LLM03', 'CWE-1357'],
  examples: {
    match: [
      { 'requirements.txt': 'tabulate' },
      { 'package.json': '{"dependencies": {"yaml": "*"}}' },
    ],
    noMatch: [{ 'requirements.txt': 'tabulate==0.9.0' }],
  },
  detect({ dependencies }) {
    const locked = new Set(dependencies.filter(({ version }) => version).map(({ name }) => name));
    return dependencies
      .filter(({ name, wanted }) => /^(?:\*|latest|x|)$/.test(wanted) && !locked.has(name))
      .map(({ name, location }) => ({ location, message: `Accepts any version of ${name}` }));
  },
};

export const foreignSource: Rule = {
  id: 'foreign-package-source',
  title: 'Takes packages from outside the public registry',
  family: 'Supply chain',
  category: 'execution',
  severity: 'MEDIUM',
  reason:
    'Whoever runs that host, or sits between, decides which code is ' +
    'installed under a familiar name.',
  remedy: 'Use the public registry, or pin the download by hash or commit, over HTTPS.',
  references: ['OWASP-LLM03', 'CWE-494'],
  examples: {
    match: [
      { 'requirements.txt': '--extra-index-url http://packages.example/simple' },
      { 'package.json': '{"dependencies": {"yaml": "https://files.example/yaml.tgz"}}' },
    ],
    noMatch: [{ 'requirements.txt': `tool @ git+https://git.example/tool@${'a'.repeat(40)}` }],
  },
  detect: ({ dependencies, pages }) => [
    ...dependencies
      .filter(({ wanted }) => wanted.includes('://') && !/[\da-f]{40}/.test(wanted))
      .map(({ name, wanted, location }): Hit => ({
        location,
        message: `${name} comes from an address that is not pinned`,
        severity: wanted.includes('http://') ? 'HIGH' : 'MEDIUM',
      })),
    ...pages
      .filter(({ path }) => /requirements|^(?:\.npmrc|pip\.(?:conf|ini))$/.test(baseName(path)))
      .flatMap((page) =>
        [...page.text.matchAll(INDEX_OPTION)]
          .filter(({ 2: host = '' }) => !PUBLIC_INDEX.test(host))
          .map(({ 1: scheme, 2: host = '', index }): Hit => ({
            location: page.locate(index),
            message: `Packages come from ${host}`,
            severity: scheme === 'http' ? 'HIGH' : 'MEDIUM',
          })),
      ),
  ],
};
