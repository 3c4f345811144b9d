import type { Language } from './code/unit';
import { isMarkdown } from './files/classify';
import { TextDocument } from './text/document';
import { type Fence, fencesOf } from './text/markdown';

/** A text file of the package. */
export class Page extends TextDocument {
  readonly markdown: boolean;
  readonly fences: readonly Fence[];

  constructor(
    path: string,
    text: string,
    /** Set for a script. */
    readonly language?: Language,
  ) {
    super(path, text);
    this.markdown = isMarkdown(path);
    this.fences = this.markdown ? fencesOf(text) : [];
  }
}
