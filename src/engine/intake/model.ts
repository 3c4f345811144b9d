import type { InputFile } from '../io/archives/member';
import type { LoadParserFile, SkillPackage } from '../io/package';
import type { Task } from '../protocol/progress';
import type { ScanReport } from '../scan/model/report';
import type { ServerReport } from '../scan/model/server-report';
import type { PluginPackage } from '../scan/scan-plugin';
import type { OwnReport } from '../scan/targets/plugin/merge';

export type { InputFile };

export type Input =
  | { readonly kind: 'file'; readonly file: InputFile }
  | { readonly kind: 'folder'; readonly path: string; readonly files: readonly InputFile[] };

/** Scans each kind of package, on this thread or another. */
export interface Scanner {
  skill(content: SkillPackage): Promise<ScanReport>;
  plugin(
    content: Omit<PluginPackage, 'loadSkill'>,
    loadSkill: PluginPackage['loadSkill'],
  ): Promise<OwnReport>;
  /** `root` is where its manifest is. */
  server(content: SkillPackage, root: string): Promise<ServerReport>;
}

/** Another thread that scans. Its promises reject once it has died or been stopped. */
export interface ScanHelper extends Scanner {
  stop(): void;
}

export interface ScanHelpers {
  /** The number of processors. */
  readonly most: number;
  start(): ScanHelper;
}

export interface IntakeOptions extends Task {
  /** Characters of scanned text that the workspace keeps already. */
  readonly keptText?: number;
  readonly helpers?: ScanHelpers | undefined;
  readonly loadParserFile: LoadParserFile;
}
