import type { InputFile } from '../io/archives/member';
import type { LoadParserFile, SkillPackage } from '../io/package';
import type { Task } from '../protocol/progress';
import type { ScanReport } from '../scan/model/report';

export type { InputFile };

export type Input =
  | { readonly kind: 'file'; readonly file: InputFile }
  | { readonly kind: 'folder'; readonly path: string; readonly files: readonly InputFile[] };

/** Another thread that scans skills. Its promises reject once it has died or been stopped. */
export interface ScanHelper {
  readonly ready: Promise<unknown>;
  scan(content: SkillPackage): Promise<ScanReport>;
  stop(): void;
}

export interface ScanHelpers {
  /** The processors that are free for them. */
  readonly most: number;
  start(): ScanHelper;
}

export interface IntakeOptions extends Task {
  readonly helpers?: ScanHelpers | undefined;
  readonly loadParserFile: LoadParserFile;
}
