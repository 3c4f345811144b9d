import { getOrCreate } from '../../../base/collections';
import type { LoadParserFile } from '../../../io/package';
import type { Language } from '../../files/language';
import {
  GRAMMARS,
  type Grammar,
  type Parse,
  type Parsed,
  loadParser,
  loadedParsers,
} from './parsers';
import { Unreadable } from './tree';

export interface ParsedCode {
  readonly language: Language;
  readonly text: string;
  readonly parsed: Parsed;
}

/** The code of one package. Each text is parsed once, even if that fails or the reading starts again. */
export class Programs {
  private readonly parsers = new Map<Grammar, Parse>();
  private readonly missing: Set<Grammar>;
  private readonly outcomes = new Map<Language, Map<string, Parsed | Unreadable>>();

  constructor(
    private readonly loadParserFile: LoadParserFile,
    known: readonly ParsedCode[] = [],
  ) {
    this.missing = new Set(loadedParsers(loadParserFile));
    for (const { language, text, parsed } of known) this.outcomesIn(language).set(text, parsed);
  }

  /** Some text has needed a grammar that is not loaded. */
  get isMissingAny(): boolean {
    return this.missing.size > 0;
  }

  expect(language: Language): void {
    const grammar = GRAMMARS.get(language);
    if (grammar && !this.parsers.has(grammar)) this.missing.add(grammar);
  }

  async loadMissing(): Promise<void> {
    await Promise.all(
      Array.from(this.missing, async (grammar) =>
        this.parsers.set(grammar, await loadParser(grammar, this.loadParserFile)),
      ),
    );
    this.missing.clear();
  }

  /** Undefined where there is no grammar, or none yet. Throws `Unreadable` when the parser gives up. */
  of(text: string, language: Language): Parsed | undefined {
    this.expect(language);
    const grammar = GRAMMARS.get(language);
    const parse = grammar && this.parsers.get(grammar);
    if (!parse) return undefined;
    const outcome = getOrCreate(this.outcomesIn(language), text, () => {
      try {
        return parse(text);
      } catch (error) {
        if (error instanceof Unreadable) return error;
        throw error;
      }
    });
    if (outcome instanceof Unreadable) throw outcome;
    return outcome;
  }

  private outcomesIn(language: Language): Map<string, Parsed | Unreadable> {
    return getOrCreate(this.outcomes, language, () => new Map<string, Parsed | Unreadable>());
  }
}
