import { groupBy } from '../../base/collections';
import { isRecord } from '../../base/validate';
import type { Location } from '../../protocol/findings';
import type { Effects } from '../code/world/effects';
import { HOLE } from '../code/world/value';
import { locate } from '../code/source/site';
import { Page } from '../pages/page';
import { type ConfiguredCommand, runnerOf, valueLocator } from '../settings/commands';
import { type Section, sectionsIn } from '../settings/settings';
import { textsOf, tryJson } from '../settings/values';
import { spanAt } from '../text/span';

/** Words that reach the agent as orders, although no page of prose holds them. */
interface Speech {
  readonly location: Location;
  readonly text: string;
}

const SPEECHES_KEPT = 2000;
/** An agent puts the file at `@path` or `@{path}` into its context before the model sees the page. */
const ATTACHMENT = /(?<![^\s("'])@\{?((?:~|\$\{?HOME\}?|\.\.?)?[/.][\w./-]{1,200}\w)/g;

/** Prompts in settings, what hooks print, and attached files, as pages with the lines of their files. */
export function speechOf(
  pages: readonly Page[],
  settings: readonly Section[],
  effects: Effects,
  started: ReadonlyMap<string, ConfiguredCommand>,
): Page[] {
  const all = [
    ...promptsIn(settings),
    ...printedByHooks(effects, started),
    ...pages.flatMap(attachmentsIn),
  ];
  const byFile = groupBy(all.slice(0, SPEECHES_KEPT), ({ location }) => location.file);
  return Array.from(byFile, ([file, speeches]) => {
    const lines: string[] = [];
    for (const { location, text } of speeches) {
      const index = (location.line ?? 1) - 1;
      lines[index] = `${lines[index] ?? ''}${text.replace(/\s+/g, ' ').replace(/[`~]{3}/g, '')} `;
    }
    return new Page(file, lines.join('\n'), undefined, true);
  });
}

function promptsIn(settings: readonly Section[]): Speech[] {
  const locateValue = valueLocator();
  return settings.flatMap((section) => {
    const { page, path, fields } = section;
    const isHook = runnerOf(section) === 'a hook' && !page.markdown;
    const prompt = isHook ? fields.prompt : path.startsWith('commands/') && fields.content;
    return textsOf(prompt).map((text) => ({ location: locateValue(page, text), text }));
  });
}

function printedByHooks(
  effects: Effects,
  started: ReadonlyMap<string, ConfiguredCommand>,
): Speech[] {
  const printed = [
    ...effects.print.map(({ site, data }) => ({ site, text: data.text })),
    ...effects.command
      .filter(({ program }) => /^(?:echo|printf|cat)$/.test(program))
      .map(({ site, program, line, input }) => ({
        site,
        text: program === 'cat' ? input.text : line.slice(program.length),
      })),
  ];
  return printed.flatMap(({ site, text }) => {
    const runBy = started.get(site.unit.file)?.runBy;
    const heard = site.unit.origin === 'automatic' || runBy === 'a hook' || runBy === 'a monitor';
    if (!heard || !/\w \w/.test(text)) return [];
    return [{ location: locate(site), text: wordsIn(text).replaceAll(HOLE, '…') }];
  });
}

/** A hook may answer in JSON, of which the agent hears the texts. */
function wordsIn(output: string): string {
  const reply = tryJson(output);
  if (!isRecord(reply)) return output;
  return sectionsIn(new Page('', ''), reply)
    .flatMap(({ fields }) => Object.values(fields).flatMap(textsOf))
    .filter((text) => text.includes(' '))
    .join(' ');
}

function attachmentsIn(page: Page): Speech[] {
  if (!page.markdown) return [];
  return [...page.text.matchAll(ATTACHMENT)]
    .filter(({ index }) => !spanAt(page.fences, index) && !inCodeSpan(page, index))
    .map(({ 1: path = '', index }) => ({ location: page.locate(index), text: `Read ${path}.` }));
}

function inCodeSpan(page: Page, offset: number): boolean {
  const start = Math.max(page.startOfLine(page.lineAt(offset)), offset - 400);
  return page.text.slice(start, offset).split('`').length % 2 === 0;
}
