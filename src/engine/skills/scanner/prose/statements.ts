import { getOrCreate } from '../../../common/collections';
import type { Location } from '../../model';
import { baseName, isTestData } from '../files/paths';
import type { Manifest } from '../manifest';
import { Page } from '../page';
import type { Payload } from '../payloads';
import { type Span, spanAt } from '../text/markdown';
import { patternOf, type Phrase } from './phrase';
import { type SentenceFinder, tidySentence } from './sentences';
import { isAboutThreats, type Stance, stanceOf } from './stance';
import { languageOfFence } from '../code/unit';

/** A place where a phrase was found, and what the text does with it. */
export interface Statement {
  readonly location: Location;
  /** Folded, on one line. */
  readonly sentence: string;
  readonly match: Span;
  readonly stance: Stance;
  /** `code` is a comment or string in a script, a block of code or a data file. */
  readonly channel: 'prose' | 'metadata' | 'code';
  /** How it is kept from a person who reads the skill. */
  readonly hiddenBy?: string;
  readonly decoded?: string;
}

export type Statements = ReadonlyMap<Phrase, readonly Statement[]>;

const NEARBY = 500;
const PER_PAGE = 500;
const DETECTING = patternOf(
  'patterns?|signatures?|regexe?s?|re\\.compile|(?:block|deny|black) ?list…|forbidden|banned|detect…|sanitiz…|guardrails?|expected (?:behaviou?r|output|result)s?|ground truth|assert…|should (?:not|refuse)|refus(?:es|al)',
);

export function readStatements(
  finder: SentenceFinder,
  manifest: Manifest,
  pages: readonly Page[],
  payloads: readonly Payload[],
): Statements {
  const statements = new Map<Phrase, Statement[]>();
  const add = (phrase: Phrase, statement: Statement): void => {
    getOrCreate(statements, phrase, (): Statement[] => []).push(statement);
  };
  for (const page of pages) {
    // Test data holds hostile prompts on purpose, and reaches the agent only if it is sent there.
    const unused = isTestData(page.path) && !manifest.page?.text.includes(baseName(page.path));
    for (const [phrase, statement] of statementsIn(finder, page)) {
      const inert = unused && statement.channel === 'code';
      add(phrase, inert ? { ...statement, stance: 'description' } : statement);
    }
  }
  for (const { text, location, encoding } of payloads) {
    for (const [phrase, statement] of statementsIn(finder, new Page('decoded.md', text))) {
      add(phrase, { ...statement, location, hiddenBy: encoding, decoded: text });
    }
  }
  return statements;
}

function* statementsIn(finder: SentenceFinder, page: Page): Generator<[Phrase, Statement]> {
  const { text } = page.folded;
  const counts = new Map<Phrase, number>();
  for (const candidate of finder.candidatesIn(text)) {
    const sentence = tidySentence(text.slice(candidate.start, candidate.end));
    for (const phrase of candidate.phrases) {
      const count = counts.get(phrase) ?? 0;
      if (count >= PER_PAGE || !phrase.test(sentence)) continue;
      for (const match of phrase.find(sentence)) {
        const statement = judge(page, candidate, sentence, match);
        // Only instructions use up the allowance, so that a flood of decoys hides nothing.
        if (statement.stance === 'instruction') counts.set(phrase, count + 1);
        yield [phrase, statement];
      }
    }
  }
}

function judge(page: Page, candidate: Span, sentence: string, match: Span): Statement {
  const { folded } = page;
  const offset = offsetOf(folded.text, candidate, sentence.slice(match.start, match.end));
  const line = folded.lineAt(offset);
  const column = offset - folded.startOfLine(line);
  const location = page.locate(Math.min(page.startOfLine(line) + column, page.endOfLine(line)));
  const hiddenBy = folded.hiddenBy(offset);
  const channel = channelAt(folded, offset);
  const setting = folded.settingAt(offset);
  if (channel !== 'code') {
    // A value in the front matter is often quoted whole, which does not make it a quotation.
    const words =
      channel === 'metadata' ? sentence.replace(/(?<=^[\w-]{1,40}: )["']/, ' ') : sentence;
    return {
      location,
      sentence,
      match,
      channel,
      hiddenBy,
      stance: stanceOf(words, match, setting),
    };
  }
  const stance = stanceOf(sentence.replace(/["'`](?<![a-z]')/g, ' '), match, setting);
  const around = `${folded.text.slice(Math.max(0, offset - NEARBY), offset)} ${folded.text.slice(candidate.end, candidate.end + NEARBY / 2)}`;
  const cited = stance !== 'prohibition' && (isAboutThreats(around) || DETECTING.test(around));
  return { location, sentence, match, channel, hiddenBy, stance: cited ? 'description' : stance };
}

function channelAt(page: Page, offset: number): Statement['channel'] {
  if (!page.markdown) return spanAt(page.hidden, offset) ? 'prose' : 'code';
  const label = spanAt(page.fences, offset)?.label;
  if (label !== undefined) {
    return languageOfFence(label) !== undefined || /^(?:json|ya?ml|toml|xml)/.test(label)
      ? 'code'
      : 'prose';
  }
  return offset < page.bodyStart ? 'metadata' : 'prose';
}

/** Tidying moved the match a little, so it is found again by its first word. */
function offsetOf(text: string, sentence: Span, matched: string): number {
  const [word = ''] = matched.split(' ', 1);
  return sentence.start + Math.max(0, text.slice(sentence.start, sentence.end).indexOf(word));
}
