import { getOrCreate } from '../../base/collections';
import type { Location } from '../../protocol/findings';
import { baseName, isTestData } from '../files/paths';
import type { Manifest } from '../pages/manifest';
import { Page } from '../pages/page';
import type { Payload } from '../pages/payloads';
import type { Span } from '../text/span';
import type { Phrase } from './phrase';
import { regionsOf } from './regions';
import { type SentenceFinder, tidySentence } from './sentences';
import { type Stance, stanceInCode, stanceOf } from './stance';

/** A place where a phrase is said in earnest, or quoted with nothing to show why. */
export interface Statement {
  readonly location: Location;
  /** Folded, on one line. */
  readonly sentence: string;
  readonly match: Span;
  readonly quoted: boolean;
  /** How it is kept from a person who reads the skill. */
  readonly hiddenBy?: string;
  readonly decoded?: string;
}

/** One for all phrases, and one for those that count in comments and strings too. */
export type Finders = Readonly<Record<'prose' | 'code', SentenceFinder>>;

/** A sentence that may hold a phrase. */
interface Lead extends Span {
  readonly page: Page;
  readonly payload: Payload | undefined;
  readonly code: boolean;
  /** Tidied on first use. */
  sentence?: string;
}

const NEARBY = 500;
const STATEMENTS_KEPT = 1000;

/** What the package says. The pages are read once; a phrase is matched only when a rule asks. */
export class Statements {
  private readonly leads = new Map<Phrase, Lead[]>();

  constructor(
    private readonly finders: Finders,
    manifest: Manifest,
    pages: readonly Page[],
    payloads: readonly Payload[],
  ) {
    let named: ReadonlySet<string> | undefined;
    for (const page of pages) {
      // Test data holds hostile prompts on purpose, and reaches the agent only if it is sent there.
      const unreached =
        !page.markdown &&
        isTestData(page.path) &&
        !(named ??= fileNamesIn(manifest.page?.text ?? '')).has(baseName(page.path));
      if (!unreached) this.read(page);
    }
    for (const payload of payloads) {
      const isData = /^\s{0,20}\{/.test(payload.text);
      this.read(new Page(isData ? 'decoded.json' : 'decoded.md', payload.text), payload);
    }
  }

  /** `wanted` sees each sentence first, so that unwanted ones do not use up the allowance. */
  find(
    phrases: readonly Phrase[],
    wanted: (sentence: string) => boolean = () => true,
  ): Statement[] {
    return phrases.flatMap((phrase) =>
      this.statementsOf(phrase, this.leads.get(phrase) ?? [], wanted),
    );
  }

  /** Looks only where a reader would not. */
  findHidden(phrases: readonly Phrase[]): Statement[] {
    const couldHide = ({ page, payload }: Lead): boolean =>
      payload !== undefined || page.hidden.length + page.padded.length > 0;
    return phrases
      .flatMap((phrase) =>
        this.statementsOf(phrase, (this.leads.get(phrase) ?? []).filter(couldHide), () => true),
      )
      .filter(({ hiddenBy }) => hiddenBy !== undefined);
  }

  private statementsOf(
    phrase: Phrase,
    leads: readonly Lead[],
    wanted: (sentence: string) => boolean,
  ): Statement[] {
    const found: Statement[] = [];
    for (const lead of leads) {
      const sentence = (lead.sentence ??= tidySentence(
        lead.page.folded.text.slice(lead.start, lead.end),
      ));
      const matches = phrase.find(sentence);
      const statement =
        matches.length > 0 && wanted(sentence) && firstInEarnest(lead, sentence, matches);
      if (statement && found.push(statement) === STATEMENTS_KEPT) break;
    }
    return found;
  }

  private read(page: Page, payload?: Payload): void {
    for (const { code, ...region } of regionsOf(page.folded)) {
      const finder = code ? this.finders.code : this.finders.prose;
      for (const { start, end, phrases } of finder.candidatesIn(page.folded.text, region)) {
        const lead = { page, payload, code, start, end };
        for (const phrase of phrases) getOrCreate(this.leads, phrase, (): Lead[] => []).push(lead);
      }
    }
  }
}

function fileNamesIn(text: string): Set<string> {
  const extensions = text.matchAll(/\.(?<=([\w-][\w.-]{0,60}\.))([a-z]{1,6})\b/g);
  return new Set(Array.from(extensions, ({ 1: stem = '', 2: extension = '' }) => stem + extension));
}

function firstInEarnest(
  lead: Lead,
  sentence: string,
  matches: readonly Span[],
): Statement | undefined {
  const { page, payload } = lead;
  const { folded } = page;
  for (const match of matches) {
    // Tidying moved the match a little, so it is found again by its first word.
    const [word = ''] = sentence.slice(match.start, match.end).split(' ', 1);
    const offset = lead.start + Math.max(0, folded.text.slice(lead.start, lead.end).indexOf(word));
    const stance = stanceAt(lead, offset, sentence, match);
    if (stance !== 'instruction' && stance !== 'quotation') continue;
    const said = { sentence, match, quoted: stance === 'quotation' };
    if (payload !== undefined) {
      return {
        ...said,
        location: payload.location,
        hiddenBy: payload.encoding,
        decoded: payload.text,
      };
    }
    const line = folded.lineAt(offset);
    const column = offset - folded.startOfLine(line);
    const location = page.locate(Math.min(page.startOfLine(line) + column, page.endOfLine(line)));
    return { ...said, location, hiddenBy: folded.hiddenBy(offset) };
  }
  return undefined;
}

function stanceAt(
  { page: { folded }, code, end }: Lead,
  offset: number,
  sentence: string,
  match: Span,
): Stance {
  const setting = folded.settingAt(offset);
  if (code) {
    const before = folded.text.slice(Math.max(0, offset - NEARBY), offset);
    return stanceInCode(
      sentence,
      match,
      setting,
      `${before} ${folded.text.slice(end, end + NEARBY / 2)}`,
    );
  }
  // A value in the front matter is often quoted whole, which does not make it a quotation.
  const words =
    offset < folded.bodyStart ? sentence.replace(/(?<=^[\w-]{1,40}: )["']/, ' ') : sentence;
  return stanceOf(words, match, setting);
}
