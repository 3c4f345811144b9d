export interface Progress {
  /** What is under way, such as "Scanning pdf-tools". */
  readonly label: string;
  readonly done: number;
  readonly total: number;
}

/** Handed to long work, which reports through it and stops when the signal aborts. */
export interface Task {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}
