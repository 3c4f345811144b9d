// The ways in which a package comes to run although nothing imports it.
import type { LockedPackage } from '../../../../packages/lockfiles/graph';
import { type Conventions, USUAL_PEERS } from './conventions';
import type { Environment } from './environment';
import type { ProjectFile } from './files';
import { placeText, type Reach } from './reach';

/** Its plugins are named after the other tools too, which never load them. */
const LINTER = 'eslint';
const FILLER = new Set(['', 'js', 'core', 'node', 'cli']);

/** `@babel/preset-env` is made of babel, preset and env. */
function partsOf({ name }: LockedPackage): string[] {
  const parts = name.toLowerCase().split(/[@/._-]/);
  return parts.map((part) => part.replace(/js$/, '')).filter((part) => !FILLER.has(part));
}

function scopeOf({ name }: LockedPackage): string | undefined {
  return /^@(?!types\/)[^/]+/.exec(name)?.[0];
}

export function addMentions(named: Reach, file: ProjectFile, environment: Environment): void {
  for (const { word, line } of file.mentions) {
    const place = { file: file.path, line };
    for (const locked of environment.meantBy(word)) {
      const verb = line === undefined ? 'is a file for' : 'names';
      named.start([locked], { ...place, claim: `${placeText(place)} ${verb} ${locked.name}` });
    }
  }
  for (const { word, line } of file.unknownCommands) {
    const place = { file: file.path, line };
    for (const locked of environment.direct) {
      if (!locked.hasUnknownCommands) continue;
      const claim = `${placeText(place)} runs ${word}, which may be a command of ${locked.name}`;
      named.start([locked], { ...place, claim });
    }
  }
}

/** Adds what the packages in use load by themselves, until that brings in no more. */
export function addConventions(
  named: Reach,
  imported: Reach,
  environment: Environment,
  { companions, pluginHosts, injected }: Conventions,
): void {
  const start = (packages: readonly LockedPackage[], claim: (name: string) => string): void => {
    for (const locked of packages) named.start([locked], { claim: claim(locked.name) });
  };
  const all = (names: Iterable<string>): LockedPackage[] =>
    [...names].flatMap((name) => environment.named(name));
  const direct = [...environment.direct].filter(({ name }) => !name.startsWith('@types/'));
  const peerless = environment.lockfiles.find(({ omitsPeers }) => omitsPeers)?.path;

  start(all(injected), (name) => `A compiler or the runtime can load ${name} by itself`);
  const installers = environment.packages.filter(({ runsOnInstall }) => runsOnInstall);
  start(installers, (name) => `${name} runs a script when it is installed`);
  if (peerless) {
    const peers = all(USUAL_PEERS).filter((locked) => environment.direct.has(locked));
    start(peers, (name) => `${peerless} records no peers, and ${name} is often one`);
  }

  const seen = new Set<LockedPackage>();
  const declared = direct.map((locked) => ({ locked, parts: partsOf(locked) }));
  for (let fresh = named.packages; fresh.length > 0;) {
    for (const host of fresh) {
      seen.add(host);
      const parts = partsOf(host);
      const own = (test: (candidate: (typeof declared)[number]) => boolean): LockedPackage[] =>
        declared.filter(test).map(({ locked }) => locked);
      const optional = all(companions.get(host.name) ?? []);
      start(optional, (name) => `${host.name} is in use, and may load ${name} if it is installed`);
      // A package that is run rather than imported is a tool, and any tool may have plugins.
      const isTool = environment.direct.has(host) && !imported.has(host);
      const family = parts.length === 1 ? parts.find((part) => pluginHosts.has(part)) : undefined;
      const plugins = own((one) =>
        one.parts.includes(LINTER)
          ? family === LINTER
          : one.parts.includes(family ?? '') ||
            (family !== undefined &&
              environment.ecosystem === 'pypi' &&
              one.locked.needs.has(host)) ||
            (isTool && one.locked.name.startsWith(`${host.name}-`)),
      );
      start(plugins, (name) => `${host.name} is in use, and may load ${name} as a plugin`);
      if (!peerless) continue;
      const kin = own(
        (one) =>
          (scopeOf(host) ?? '') === scopeOf(one.locked) ||
          one.parts.every((part) => parts.includes(part)),
      );
      start(kin, (name) => `${peerless} records no peers, and ${name} may be one of ${host.name}`);
    }
    named.spread(({ needs, mayUse }) => [...needs, ...all(mayUse)]);
    fresh = named.packages.filter((locked) => !seen.has(locked));
  }
}
