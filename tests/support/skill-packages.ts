import type { PackageFile, SkillPackage } from '../../src/engine/io/package';
import type { Example } from '../../src/engine/scan/model/rule';
import { scanSkill } from '../../src/engine/scan/scan';
import { loadParserFile } from '../../scripts/build/parser-files';

const PLAIN_MANIFEST = '---\nname: example\ndescription: Tidies a list of notes.\n---\n';

export function packageFile(path: string, content: Example[string]): PackageFile {
  if (typeof content !== 'string' && 'link' in content) {
    return { path, bytes: new Uint8Array(), size: 0, linkTarget: content.link };
  }
  const bytes =
    typeof content === 'string' ? Buffer.from(content) : Buffer.from(content.base64, 'base64');
  return { path, bytes, size: bytes.length };
}

/** Adds a plain SKILL.md when the example has none. */
export function packageOf(example: Example): SkillPackage {
  const files = Object.entries({ 'SKILL.md': PLAIN_MANIFEST, ...example });
  return {
    fallbackName: 'example',
    files: files.map(([path, content]) => packageFile(path, content)),
  };
}

export function scanExample(example: Example) {
  return scanSkill(packageOf(example), loadParserFile);
}
