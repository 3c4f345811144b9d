import type { InputFile } from '../io/archives/member';
import type { LoadParserFile } from '../io/package';
import type { Task } from '../protocol/progress';

export type { InputFile };

export type Input =
  | { readonly kind: 'file'; readonly file: InputFile }
  | { readonly kind: 'folder'; readonly path: string; readonly files: readonly InputFile[] };

export interface IntakeOptions extends Task {
  readonly loadParserFile: LoadParserFile;
}
