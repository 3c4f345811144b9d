import type { LoadParserFile, SkillPackage } from '../io/package';
import { analyseCode, type CodeFacts } from './code/analyse';
import { commandsOf, type ConfiguredCommand, type Section, sectionsOf } from './commands/settings';
import { unitsOf } from './commands/units';
import { dependenciesOf, type Dependency } from './dependencies/manifests';
import { classify, type SourceFile, withInterpreters } from './files/classify';
import { type Manifest, readManifest } from './manifest';
import { Page } from './page';
import { mediaPayloadsOf, type Payload, payloadsOf } from './payloads';
import { type Finders, Statements } from './prose/statements';

/** Everything that the rules may ask about a package. */
export interface PackageFacts {
  readonly files: readonly SourceFile[];
  readonly pages: readonly Page[];
  readonly manifest: Manifest;
  readonly payloads: readonly Payload[];
  readonly statements: Statements;
  readonly settings: readonly Section[];
  readonly commands: readonly ConfiguredCommand[];
  readonly dependencies: readonly Dependency[];
  readonly code: CodeFacts;
}

export async function collectFacts(
  skill: SkillPackage,
  finders: Finders,
  loadParserFile: LoadParserFile,
): Promise<PackageFacts> {
  const files = withInterpreters(skill.files.map(classify));
  const pages = files.flatMap(({ path, text, language }) =>
    text === undefined ? [] : [new Page(path, text, language)],
  );
  const manifest = readManifest(pages, skill.fallbackName);
  const payloads = [...pages.flatMap(payloadsOf), ...files.flatMap(mediaPayloadsOf)];
  const settings = pages.flatMap(sectionsOf);
  const commands = commandsOf(settings);
  return {
    files,
    pages,
    manifest,
    payloads,
    statements: new Statements(finders, manifest, pages, payloads),
    settings,
    commands,
    dependencies: pages.flatMap(dependenciesOf),
    code: await analyseCode(unitsOf(pages, commands, payloads), loadParserFile),
  };
}
