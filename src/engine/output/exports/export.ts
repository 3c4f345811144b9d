import type { KindName } from '../../protocol/kinds';
import { Masker } from '../../subjects/masking/masker';
import { reporterOf, type Subject } from '../../subjects/table';
import type { SavedWorkspace } from '../../workspace/saved/schema';
import type { Results } from './results';

/** What to write, and what only the page or the command can supply. */
export interface ExportJob {
  /** The chosen subjects as recorded. */
  readonly results: Results;
  /** The same subjects as facts and edits. Only shares call it. */
  readonly excerpt: () => SavedWorkspace;
  /** `YYYY-MM-DD`. */
  readonly today: string;
  /** Reads a file of the built app by its path in that folder. Only shares call it. */
  readonly readAppFile: (path: string) => Promise<Uint8Array>;
  /** Where only some are chosen: a secret that shows in another is masked in these too. */
  readonly everySubject?: readonly Subject[];
  /** The sender's URL fragment, without the `#`. */
  readonly view?: string;
  /** For a share: leave out even the line that each finding points to. */
  readonly withoutCode?: boolean;
  /** The repository's folder. SARIF gives the paths inside it relative to it. */
  readonly workingDirectory?: string;
  /** The names of the files in it. SARIF points to one where a report came from no file. */
  readonly workingFiles?: () => readonly string[];
  /** The day on which a subject's file was last written, if it is a file. */
  readonly modifiedOn?: (source: string) => string | undefined;
}

export interface OutputFile {
  /** Relative, with forward slashes. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

interface Described {
  /** The value of `--format`. */
  readonly id: string;
  readonly label: string;
  /** What it is good for, in a few words. */
  readonly purpose: string;
  /** A share can be opened again and carries the what-if; a report holds the recorded state. */
  readonly role: 'share' | 'report';
  /** With its leading dot. For a folder, this and the type are those of its archive. */
  readonly extension: string;
  readonly mimeType: string;
  /** Where it can hold only some kinds of subject. Others are left out. */
  readonly kinds?: readonly KindName[];
  /** What whoever writes this file should know about it, if anything. */
  readonly caution?: (results: Results) => string | null;
}

export interface TextExport extends Described {
  readonly output: 'text';
  /** Yields the file in pieces. A `Refusal` comes before the first piece. */
  readonly write: (job: ExportJob) => Iterable<string> | AsyncIterable<string>;
}

export interface FolderExport extends Described {
  readonly output: 'folder';
  readonly write: (job: ExportJob) => AsyncIterable<OutputFile>;
}

export type Export = TextExport | FolderExport;

/** A masker that knows the secrets in these subjects' source files, findings and decisions. */
export function maskerFor({ subjects }: Results, everySubject: readonly Subject[] = []): Masker {
  return new Masker([
    cluesIn(everySubject),
    subjects.map((subject) => [subject.card, reporterOf(subject).resultClues(subject)]),
  ]);
}

/** The parts of these subjects in which a secret may show itself. */
export function cluesIn(subjects: readonly Subject[]): unknown[] {
  return subjects.map((subject) => [
    subject.decisions,
    subject.history,
    reporterOf(subject).clues(subject),
  ]);
}
