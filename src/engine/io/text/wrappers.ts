import { placeOf, UnclaimedFault } from './faults';

// eslint-disable-next-line no-control-regex -- These are a terminal's colour codes.
const COLOUR = /\u001b\[[\d;]*[mK]/g;
const TIMESTAMP = /^\d{4}-\d\d-\d\dT[\d:.]{8,20}Z ?/gm;
const INDENT_AND_KEY = /^[ \t\u00a0-]*(?:"?[\w.@-]+"?:\u00a0)?/gm;
const FRONT_MATTER_START = /^\s*---[ \t]*\n/;

/** Undoes what terminals, CI logs and web pages add: colours, a time on every line, hard spaces. */
export function tidy(raw: string): string {
  let text = raw.replace(COLOUR, '');
  if (text.search(TIMESTAMP) === 0 && !/^(?!\d{4}-|$)/m.test(text))
    text = text.replace(TIMESTAMP, '');
  if (!text.includes('\u00a0')) return text;
  return text.replace(INDENT_AND_KEY, (lead) => lead.replaceAll('\u00a0', ' '));
}

/** The fenced blocks of a chat message, each with the line that it starts on. */
export async function* fencedBlocks(
  text: string,
): AsyncGenerator<{ line: number; content: string }> {
  if (!/^(?:```|~~~)/m.test(text)) return;
  const { fencedLinesOf, lineStartsOf } = await import('./fences');
  const starts = lineStartsOf(text);
  for (const { first, end, closed } of fencedLinesOf(text)) {
    if (!closed) {
      throw new UnclaimedFault(
        'malformed',
        `The fenced block that opens at ${placeOf(text, starts[first - 1] ?? 0)} is never closed, so it may be cut off. Copy the whole block again.`,
      );
    }
    yield { line: first + 1, content: text.slice(starts[first], starts[end]) };
  }
}

/** The text of a SKILL.md, if this is one: front matter that names or describes a skill. */
export function asSkillManifest(text: string): string | null {
  // By CommonMark, its own first block would close an outer fence, and the rest would go unscanned.
  // So only the first and the last line are taken off.
  const fence = /^\s*(`{3,}|~{3,})(?!~)[^`\n]*\n/.exec(text);
  const inner = fence ? withoutSuffix(text.slice(fence[0].length), fence[1] ?? '') : text;
  const start = FRONT_MATTER_START.exec(inner)?.[0].length;
  if (start === undefined) return null;
  const end = inner.indexOf('\n---', start - 1);
  const isManifest = end !== -1 && /^(?:name|description)[ \t]*:/m.test(inner.slice(start, end));
  return isManifest ? inner : null;
}

function withoutSuffix(text: string, suffix: string): string {
  const trimmed = text.trimEnd();
  return trimmed.endsWith(suffix) ? trimmed.slice(0, -suffix.length) : text;
}
