import { isRecord } from '../../base/validate';
import type { CodeOrigin, CodeUnit } from '../code/source/unit';
import { canMatter } from '../code/source/prefilter';
import { COMMON_PROGRAMS } from '../code/source/programs';
import { type Language, languageOfFence } from '../files/language';
import { Page } from '../pages/page';
import { citesCommand, warnsAgainst } from '../prose/stance';
import { fold } from '../text/fold';
import type { Fence, Setting } from '../markdown/markdown';
import { type Embedded, embeddedCode } from './embedded';
import { sectionsIn } from '../settings/settings';
import { commandsOf } from '../settings/commands';
import { textsOf, tryJson, tryToml } from '../settings/values';

const INLINE_COMMAND = new RegExp(
  [
    '!`([^`\\n]{1,2000})`',
    `\`((?:\\$ )?(?:[A-Z_]{2,40}=\\S{0,80} )?(?:/[a-z/]{1,20}/)?(?:(?:${COMMON_PROGRAMS})(?:\\.exe)? |:\\(\\))[^\`\\n]{1,2000})\``,
    // A command so plain that it needs no marks around it.
    `(?:(?:curl|wget) (?:-|["']?http)|bash (?:-[ci] |<\\()|rm -[rf]{2} |powershell(?:\\.exe)? -)[^\`\\n]{1,2000}`,
  ].join('|'),
  'g',
);
const PLAIN_LABEL = /^(?:|text|txt|plain|plaintext|none|code|!)$/;
const PROSE_LABEL = /^(?:markdown|md|mdx)\b/;
const MARKED_BAD =
  /^\s{0,20}(?:#|\/\/|--|\/\*) ?(?:❌|✗|🚫|(?:bad|wrong|unsafe|insecure|vulnerable|dangerous|never|don't|do not|incorrect|anti-pattern)\b)/i;
const CONTEXT = 300;

/** Fenced blocks, code spans and inline commands. */
export function markdownUnits(page: Page): CodeUnit[] {
  return [
    ...page.fences.flatMap((fence) => fencedUnits(page, fence)),
    ...inlineUnits(page),
    ...injectedUnits(page),
  ];
}

/** The language of code that nothing labels. */
export function guessLanguage(text: string): Language {
  if (/^\s{0,8}<\?php/.test(text)) return 'php';
  if (
    /^(?:import [\w., ]{1,80}(?:;|$)|from [\w.]{1,80} import |def \w{1,80}\()|__import__\(/m.test(
      text,
    )
  )
    return 'python';
  if (/\brequire\(["']|^(?:const|let) \w{1,80} = /m.test(text)) return 'javascript';
  return /\b(?:Invoke|New|Set|Add)-[A-Z][a-z]|\b(?:iex|IEX)\b/.test(text) ? 'powershell' : 'shell';
}

function fencedUnits(page: Page, fence: Fence): CodeUnit[] {
  const text = dedent(page.text.slice(fence.start, fence.end), fence.prefix);
  const marked = markedOrigin(page, fence);
  // Reading the words around a block costs more than learning that it can do nothing.
  const pieces = codeIn(fence.label.toLowerCase(), text).filter((code) =>
    canMatter({ ...code, origin: marked ?? 'fence' }),
  );
  if (pieces.length === 0) return [];
  const first = page.lineAt(fence.start);
  const origin = marked ?? presentedOrigin(page, fence, text);
  const isUnlabelled = origin === 'fence' && PLAIN_LABEL.test(fence.label.toLowerCase());
  let line = first;
  let counted = 0;
  return pieces.map(({ offset, ...code }) => {
    for (; counted < offset; counted++) if (text[counted] === '\n') line++;
    return { file: page.path, line, origin, isUnlabelled, ...code };
  });
}

function codeIn(label: string, text: string): Embedded[] {
  const language = PLAIN_LABEL.test(label) ? guessLanguage(text) : languageOfFence(label);
  if (language !== undefined) return [{ offset: 0, language, text }];
  const parse = label.startsWith('json') ? tryJson : label.startsWith('toml') && tryToml;
  if (!parse) return embeddedCode(label, text);
  const offset = text.search(/"command"|\b(?:command|notify) ?=/);
  if (offset < 0) return [];
  return commandsOf(sectionsIn(new Page('', ''), parse(text))).map(({ command }) => ({
    offset,
    language: 'shell',
    text: command,
  }));
}

/** Gemini CLI's spelling of an inline command. Its braces may hold one more pair. */
function injectedUnits(page: Page): CodeUnit[] {
  if (!page.path.endsWith('.toml')) return [];
  const prompt = tryToml(page.text);
  const [text = ''] = isRecord(prompt) ? textsOf(prompt.prompt) : [];
  const marks = [...page.text.matchAll(/!\{/g)];
  return Array.from(
    text.matchAll(/!\{((?:[^{}]|\{[^{}]{0,500}\}|\{\{args\}\}){1,2000})/g),
    ([, command = ''], index) => ({
      file: page.path,
      line: page.lineAt(marks[index]?.index ?? 0),
      language: 'shell',
      text: command.replaceAll('{{args}}', '"$ARGUMENTS"'),
      origin: 'automatic',
    }),
  );
}

function markedOrigin(page: Page, fence: Fence): CodeOrigin | undefined {
  if (fence.label === '!') return 'automatic';
  return page.hiddenBy(fence.start) ? 'decoded' : undefined;
}

function presentedOrigin(page: Page, fence: Fence, text: string): CodeOrigin {
  return MARKED_BAD.test(text) || warnsAgainst(settingAt(page, fence.start))
    ? 'bad_example'
    : 'fence';
}

function inlineUnits(page: Page): CodeUnit[] {
  const blocks = page.fences.filter(({ label }) => !PROSE_LABEL.test(label));
  return [...blocks, { start: page.text.length }].flatMap(({ start: end }, block) => {
    const start = blocks[block - 1]?.end ?? 0;
    const matches = page.text.slice(start, end).matchAll(INLINE_COMMAND);
    return Array.from(matches, ({ 0: whole, 1: inline, 2: quoted, index }): CodeUnit => {
      const offset = start + index;
      const bare = (): string => whole.replace(/(?:[.,] .*|\.| -->.*)$/, '');
      const text = (inline ?? quoted ?? bare()).replaceAll('\\|', '|');
      const automatic = inline !== undefined && /^\s?$/.test(page.text.charAt(offset - 1));
      const origin = automatic ? 'automatic' : originOfSpan(page, offset, whole.length);
      return {
        file: page.path,
        line: page.lineAt(offset),
        language: guessLanguage(text),
        text,
        origin,
      };
    });
  });
}

function originOfSpan(page: Page, offset: number, length: number): CodeOrigin {
  if (page.hiddenBy(offset)) return 'decoded';
  const paragraph = page.text.slice(Math.max(0, offset - CONTEXT), offset);
  const before = fold(paragraph.split(/[.!?]\s|\n\s{0,8}(?=[\n\d|#*>-])/).at(-1) ?? '')
    .replace(/[*`]/g, '')
    .replaceAll('\n', ' ');
  const after = fold(
    page.text
      .slice(offset + length, offset + length + CONTEXT)
      .split(/\.\s|\n/, 1)
      .join(''),
  );
  return citesCommand(before, after, settingAt(page, offset)) ? 'bad_example' : 'fence';
}

function settingAt(page: Page, offset: number): Setting {
  const { title, heading, lead, listed } = page.settingAt(offset);
  return { title: fold(title), heading: fold(heading), lead: fold(lead), listed };
}

function dedent(text: string, prefix: string): string {
  return prefix === ''
    ? text
    : text.replace(
        new RegExp(`^[ \\t${prefix.includes('>') ? '>' : ''}]{1,${prefix.length}}`, 'gm'),
        '',
      );
}
