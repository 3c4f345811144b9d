import type { CodeOrigin, CodeUnit } from '../code/source/unit';
import type { SourceFile } from '../files/classify';
import { baseName } from '../files/paths';
import type { Page } from '../pages/page';
import type { Payload } from '../pages/payloads';
import { embeddedCode } from './embedded';
import { guessLanguage, markdownUnits } from './markdown';
import type { ConfiguredCommand } from '../settings/commands';

/** Files that Git, Python, pytest, direnv or an installer run without being told to. */
const SELF_STARTING =
  /(?:^|\/)(?:\.git\/(?:config|hooks\/[\w-]+)|\.(?:husky|githooks)\/[\w-]+|\.envrc|(?:site|user)customize\.py|conftest\.py|[^/]+\.pth)$/;
const CODE_LIKE = /[a-z] -{1,2}[a-z]|[a-z]\(|\| ?[a-z]|:\/\/|[ ~]\/[\w.]/i;

/** Every stretch of code in the package, wherever it sits. */
export function unitsOf(
  files: readonly SourceFile[],
  pages: readonly Page[],
  commands: readonly ConfiguredCommand[],
  payloads: readonly Payload[],
): CodeUnit[] {
  const configured = commands.map(({ command, location, runBy }): CodeUnit => {
    const origin = runBy === undefined ? 'fence' : 'automatic';
    return {
      file: location.file,
      line: location.line ?? 1,
      language: 'shell',
      text: command,
      origin,
    };
  });
  const decoded = payloads
    .filter(({ text }) => CODE_LIKE.test(text) && !/^\s{0,20}[{[<](?!\?)/.test(text))
    .map(({ text, location: { file, line } }): CodeUnit => {
      return { file, line: line ?? 1, language: guessLanguage(text), text, origin: 'decoded' };
    });
  const reread = files.flatMap(({ path: file, language, shellText: text }): CodeUnit[] =>
    language === 'shell' && text !== undefined
      ? [{ file, line: 1, language, text, origin: 'script' }]
      : [],
  );
  return [...reread, ...pages.flatMap(unitsIn), ...configured, ...decoded];
}

function unitsIn(page: Page): CodeUnit[] {
  const { path: file, text, language } = page;
  const origin: CodeOrigin = SELF_STARTING.test(file) ? 'automatic' : 'script';
  const script = language === undefined ? [] : [{ file, line: 1, language, text, origin }];
  if (page.markdown) return [...script, ...markdownUnits(page)];
  if (script.length > 0) return script;
  return embeddedCode(baseName(file), text).map(({ offset, ...code }) => ({
    file,
    line: page.lineAt(offset),
    origin,
    ...code,
  }));
}
