import type { LoadParserFile, SkillPackage } from '../package';
import { analyseCode, type CodeFacts } from './code/analyse';
import type { CodeUnit } from './code/unit';
import { classify, type SourceFile } from './files/classify';
import { type Manifest, readManifest } from './manifest';
import { Page } from './page';
import { unitsOf } from './units';

/** Everything that the rules may ask about a package. */
export interface PackageFacts {
  readonly files: readonly SourceFile[];
  readonly pages: readonly Page[];
  readonly manifest: Manifest;
  readonly units: readonly CodeUnit[];
  readonly code: CodeFacts;
}

export async function collectFacts(
  skill: SkillPackage,
  loadParserFile: LoadParserFile,
): Promise<PackageFacts> {
  const files = skill.files.map(classify);
  const pages = files.flatMap(({ path, text, language }) =>
    text === undefined ? [] : [new Page(path, text, language)],
  );
  const manifest = readManifest(pages, skill.fallbackName);
  const units = pages.flatMap(unitsOf);
  return { files, pages, manifest, units, code: await analyseCode(units, loadParserFile) };
}
