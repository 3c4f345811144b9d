import type { Member } from './archives/member';

/** One entry of a package. Its path starts at the package's folder; nested archives give `a.zip!/b`. */
export interface PackageFile extends Omit<Member, 'read'> {
  /** Empty for a link, and for an entry that could not be read. */
  readonly bytes: Uint8Array;
  /** An archive whose members follow as entries of their own. */
  readonly expanded?: boolean;
  /** Why the content is missing: encrypted, damaged, too large, nested too deeply. */
  readonly unreadable?: string;
  /** Of a file that was read but could not be inspected, so that the digest still covers it. */
  readonly sha256?: string;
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
