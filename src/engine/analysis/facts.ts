import type { LoadParserFile, SkillPackage } from '../io/package';
import { analyseCode, type CodeFacts } from './code/analyse';
import type { Entries } from './code/flow/handlers';
import { type Section, sectionsOf } from './settings/settings';
import type { ConfiguredCommand } from './settings/commands';
import { interpretedBy, startedBy } from './settings/started';
import { speechOf } from './units/speech';
import { unitsOf } from './units/units';
import { dependenciesOf, type Dependency } from './dependencies/manifests';
import { classify, type SourceFile, withInterpreters } from './files/classify';
import { type Manifest } from './pages/manifest';
import { Page } from './pages/page';
import { mediaPayloadsOf, type Payload, payloadsOf } from './pages/payloads';
import { Prose } from './prose/prose';
import { withPdfText } from './files/pdf';

/** Everything that the rules may ask about a package. */
export interface PackageFacts {
  readonly files: readonly SourceFile[];
  readonly pages: readonly Page[];
  readonly manifest: Manifest;
  readonly payloads: readonly Payload[];
  readonly prose: Prose;
  readonly settings: readonly Section[];
  readonly commands: readonly ConfiguredCommand[];
  /** By path, the files that those commands lead to when they start by themselves. */
  readonly started: ReadonlyMap<string, ConfiguredCommand>;
  readonly dependencies: readonly Dependency[];
  readonly code: CodeFacts;
}

/** What analysis has to be told about a kind of package. */
export interface Layout {
  readonly manifestOf: (pages: readonly Page[], fallbackName: string) => Manifest;
  /** The commands that its settings name, each with what runs it unasked. */
  readonly commandsOf: (settings: readonly Section[]) => ConfiguredCommand[];
  /** Where outsiders enter its code. */
  readonly entries?: Entries | undefined;
}

export async function collectFacts(
  { files: members, fallbackName }: SkillPackage,
  layout: Layout,
  loadParserFile: LoadParserFile,
): Promise<PackageFacts> {
  const classified = members.map(classify);
  const drafts = new Map(classified.map((file) => [file, pagesOf(file)]));
  const settings = sectionsOf([...drafts.values()].flat());
  const commands = layout.commandsOf(settings);
  // Settings can show a file to be a script, which then needs a new page.
  const files = await withPdfText(withInterpreters(classified, interpretedBy(commands)));
  const pages = files.flatMap((file) => drafts.get(file) ?? pagesOf(file));
  const started = startedBy(commands, files);
  const manifest = layout.manifestOf(pages, fallbackName);
  const payloads = [...pages.flatMap(payloadsOf), ...files.flatMap(mediaPayloadsOf)];
  const code = await analyseCode(
    unitsOf(files, pages, commands, payloads),
    loadParserFile,
    layout.entries,
  );
  const speech = speechOf(pages, settings, code.effects, started);
  return {
    files,
    pages,
    manifest,
    payloads,
    prose: new Prose([...pages, ...speech], payloads, manifest.page?.text),
    settings,
    commands,
    started,
    dependencies: pages.flatMap(dependenciesOf),
    code,
  };
}

function pagesOf({ path, text, language, binary }: SourceFile): Page[] {
  // A document's text is prose, whatever the file is called.
  return text === undefined ? [] : [new Page(path, text, language, binary ? true : undefined)];
}
