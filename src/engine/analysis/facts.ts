import type { LoadParserFile, SkillPackage } from '../io/package';
import { analyseCode, type CodeFacts } from './code/analyse';
import type { Entries } from './code/flow/handlers';
import { type ConfiguredCommand, type Section, sectionsOf } from './settings/settings';
import { unitsOf } from './units/units';
import { dependenciesOf, type Dependency } from './dependencies/manifests';
import { classify, type SourceFile, withInterpreters } from './files/classify';
import { type Manifest } from './pages/manifest';
import { Page } from './pages/page';
import { mediaPayloadsOf, type Payload, payloadsOf } from './pages/payloads';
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

/** What analysis has to be told about a kind of package. */
export interface Layout {
  readonly manifestOf: (pages: readonly Page[], fallbackName: string) => Manifest;
  /** The commands that its settings name, each with what runs it unasked. */
  readonly commandsOf: (settings: readonly Section[]) => ConfiguredCommand[];
}

export async function collectFacts(
  { files: members, fallbackName }: SkillPackage,
  layout: Layout,
  finders: Finders,
  loadParserFile: LoadParserFile,
  entries?: Entries,
): Promise<PackageFacts> {
  const files = withInterpreters(members.map(classify));
  const pages = files.flatMap(({ path, text, language }) =>
    text === undefined ? [] : [new Page(path, text, language)],
  );
  const manifest = layout.manifestOf(pages, fallbackName);
  const payloads = [...pages.flatMap(payloadsOf), ...files.flatMap(mediaPayloadsOf)];
  const settings = pages.flatMap(sectionsOf);
  const commands = layout.commandsOf(settings);
  return {
    files,
    pages,
    manifest,
    payloads,
    statements: new Statements(finders, manifest, pages, payloads),
    settings,
    commands,
    dependencies: pages.flatMap(dependenciesOf),
    code: await analyseCode(unitsOf(pages, commands, payloads), loadParserFile, entries),
  };
}
