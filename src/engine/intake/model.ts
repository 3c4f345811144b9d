import type { LoadParserFile } from '../io/package';
import type { Task } from '../protocol/progress';

export interface InputFile {
  /** As given for a lone file; relative to its folder for a folder's member. */
  readonly path: string;
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
  readonly executableBit?: boolean;
  /** Set for a symbolic link, which is never followed. */
  readonly linkTarget?: string;
}

export type Input =
  | { readonly kind: 'file'; readonly file: InputFile }
  | { readonly kind: 'folder'; readonly path: string; readonly files: readonly InputFile[] };

export interface IntakeOptions extends Task {
  readonly loadParserFile: LoadParserFile;
}
