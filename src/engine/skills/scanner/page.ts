import type { Language } from './code/unit';
import { isMarkdown } from './files/classify';
import { TextDocument } from './text/document';
import { fold } from './text/fold';
import { type HiddenSpan, hiddenSpansOf, paddedSpansOf } from './text/hidden';
import {
  type Fence,
  fencesOf,
  frontMatterOf,
  type Setting,
  settingOf,
  spanAt,
} from './text/markdown';

const RENDERED = /\.(?:md[xc]?|markdown|html?|svg)$/i;
const NO_SETTING: Setting = { heading: '', lead: '', listed: false };

/** A text file of the package. Each view of it is worked out once, when first asked for. */
export class Page extends TextDocument {
  readonly markdown: boolean;
  private readonly views: {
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
  ) {
    super(path, text);
    this.markdown = isMarkdown(path);
  }

  /** The same lines as a model takes them in. */
  get folded(): Page {
    return (this.views.folded ??= new Page(this.path, fold(this.text), this.language));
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
