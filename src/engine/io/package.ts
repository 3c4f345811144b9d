/** One entry of a skill's folder or archive. */
export interface PackageFile {
  /** Relative to the skill's folder, with forward slashes. Nested archives give `a.zip!/b`. */
  readonly path: string;
  /** Empty for a link, and for an entry that could not be read. */
  readonly bytes: Uint8Array;
  readonly size: number;
  readonly executableBit?: boolean;
  /** Set for a symbolic link, which is never followed. */
  readonly linkTarget?: string;
  /** The name as stored pointed outside the archive, or an earlier entry had the same name. */
  readonly anomaly?: 'escaping_path' | 'duplicate_path';
  /** An archive whose members follow as entries of their own. */
  readonly expanded?: boolean;
  /** Left out of the digest: it is inside a file that counts, or it is not the package's own. */
  readonly uncounted?: boolean;
  /** Why the content is missing: encrypted, damaged, too large, nested too deeply. */
  readonly unreadable?: string;
}

export interface SkillPackage {
  /** The folder's or archive's name, for a manifest that gives none. */
  readonly fallbackName: string;
  readonly files: readonly PackageFile[];
}

export const PARSER_FILES = [
  'runtime',
  'python',
  'javascript',
  'typescript',
  'tsx',
  'bash',
  'go',
] as const;
export type ParserFile = (typeof PARSER_FILES)[number];

/** Supplies a parser's WebAssembly. The page fetches it and the command line reads it from disk. */
export type LoadParserFile = (file: ParserFile) => Promise<Uint8Array>;
