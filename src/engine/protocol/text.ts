const INVISIBLE = /(?![\t\n])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
// An emoji's own selector or joiner is how it is spelled, not something hidden.
const EMOJI_GLUE =
  /(?<=[\p{Extended_Pictographic}\d#*])\uFE0F|(?<=\p{Extended_Pictographic}(?:\uFE0F|\p{Emoji_Modifier})?)\u200D(?=\p{Extended_Pictographic})/uy;

/** Spells out control and invisible characters, so that text cannot hide or steer a terminal. */
export function makeVisible(text: string): string {
  return text.replace(INVISIBLE, (character: string, offset: number) => {
    if (character === '\r' && text[offset + 1] === '\n') return '';
    EMOJI_GLUE.lastIndex = offset;
    return EMOJI_GLUE.test(text) ? character : spell(character);
  });
}

/** For a line that is compared with another, where odd and trailing spaces are differences too. */
export function visibleLine(text: string): string {
  const body = text.replace(/(?<![ \t])[ \t]+$/, '');
  const spelled = makeVisible(body)
    .replace(/(?! )\p{Zs}/gu, spell)
    .replace(/[ \t]{80,}/g, (gap) => `⟨${counted(gap.length, 'space')}⟩`);
  const trailing = text.length - body.length;
  return trailing === 0 ? spelled : `${spelled}⟨${counted(trailing, 'space')}⟩`;
}

function spell(character: string): string {
  return `⟨U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}⟩`;
}

/** Visible, and with each run of white space as one space. */
export function oneLine(text: string): string {
  return makeVisible(text).replace(/\s+/g, ' ').trim();
}

/** Returns the address only if it is one that may become a link. */
export function safeLink(address: string | null | undefined): string | null {
  if (!address || !URL.canParse(address)) return null;
  const url = new URL(address);
  return url.protocol === 'https:' || url.protocol === 'http:' ? url.href : null;
}

export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** "1 alert", "1,200 alerts". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1)}…`;
}

/** "a", "a and b", "a, b and c". */
export function joinWithAnd(parts: readonly string[]): string {
  return parts.length < 2
    ? parts.join('')
    : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1) ?? ''}`;
}

/** "a, b, c and 2 more", or with a noun "a, b, c and 2 others". */
export function nameSome(names: readonly string[], shown = 3, noun?: string): string {
  const rest = names.length - shown;
  const others = noun === undefined ? `${formatCount(rest)} more` : counted(rest, noun);
  return joinWithAnd(rest > 0 ? [...names.slice(0, shown), others] : names);
}

/** "a, b, c and more". */
export function listSome(names: readonly string[], shown = 3): string {
  return names.slice(0, shown).join(', ') + (names.length > shown ? ' and more' : '');
}

/** "scripts/run.py:12". */
export function fileAndLine(file: string, line: number | null | undefined): string {
  return line == null ? file : `${file}:${line}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
