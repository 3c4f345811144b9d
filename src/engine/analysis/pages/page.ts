import type { Language } from '../files/language';
import { isMarkdown } from '../files/classify';
import { TextDocument } from '../text/document';
import { longWordsOf } from '../hidden/encodings';
import { fold, rareCharactersOf } from '../text/fold';
import { type HiddenSpan, hiddenSpansOf, paddedSpansOf } from '../hidden/spans';
import { type Fence, fencesOf, frontMatterOf, type Setting, settingOf } from '../markdown/markdown';
import { type Span, spanAt } from '../text/span';

/** A name with no extension, other than those that tools look for. */
const BARE_NOTE = /(?:^|\/)(?!\w{0,12}file|config$|crontab$)[\w -]+$/i;
/** Gemini CLI keeps a command's prompt in TOML. */
const COMMAND_PROMPT = /(?:^|\/)commands\/.{1,200}\.toml$/i;
const RENDERED = /\.(?:md[xc]?|markdown|html?|svg)$/i;
const NO_SETTING: Setting = { title: '', heading: '', lead: '', listed: false };

/** A text file of the package. Each view of it is worked out once, when first asked for. */
export class Page extends TextDocument {
  private readonly views: {
    rare?: string;
    longWords?: readonly Span[];
    folded?: Page;
    fences?: readonly Fence[];
    hidden?: readonly HiddenSpan[];
    padded?: readonly HiddenSpan[];
    bodyStart?: number;
  } = {};

  constructor(
    path: string,
    text: string,
    /** Set for a script. */
    readonly language?: Language,
    readonly markdown = isMarkdown(path) ||
      COMMAND_PROMPT.test(path) ||
      (language === undefined && BARE_NOTE.test(path)),
  ) {
    super(path, text);
  }

  /** Usually empty or short, so it tells cheaply whether a Unicode trick is possible. */
  get rareCharacters(): string {
    return (this.views.rare ??= rareCharactersOf(this.text));
  }

  /** The same lines as a model takes them in. */
  get folded(): Page {
    if (this.views.folded === undefined) {
      const text = this.rareCharacters === '' ? this.text.toLowerCase() : fold(this.text);
      const folded = new Page(this.path, text, this.language, this.markdown);
      // Folding keeps every line, and with nothing but case changed, every offset too.
      const moved = (offset: number): number =>
        offset === this.text.length ? text.length : folded.startOfLine(this.lineAt(offset));
      folded.views.fences =
        this.rareCharacters === ''
          ? this.fences
          : this.fences.map((fence) => ({
              ...fence,
              start: moved(fence.start),
              end: moved(fence.end),
            }));
      this.views.folded = folded;
    }
    return this.views.folded;
  }

  get longWords(): readonly Span[] {
    return (this.views.longWords ??= longWordsOf(this.text));
  }

  get fences(): readonly Fence[] {
    return (this.views.fences ??= this.markdown ? fencesOf(this.text) : []);
  }

  get hidden(): readonly HiddenSpan[] {
    return (this.views.hidden ??= RENDERED.test(this.path)
      ? hiddenSpansOf(this.text, this.fences)
      : []);
  }

  get padded(): readonly HiddenSpan[] {
    return (this.views.padded ??= paddedSpansOf(this.text));
  }

  /** How a place is kept out of a reader's sight, if it is. */
  hiddenBy(offset: number): string | undefined {
    return (spanAt(this.hidden, offset) ?? spanAt(this.padded, offset))?.how;
  }

  /** Where the front matter ends. */
  get bodyStart(): number {
    return (this.views.bodyStart ??= frontMatterOf(this.text)?.end ?? 0);
  }

  settingAt(offset: number): Setting {
    return this.markdown ? settingOf(this, this.fences, offset) : NO_SETTING;
  }
}
