/** An error means the file did not load; a warning means it did, with a reservation. */
export interface Problem {
  readonly source: string;
  readonly level: 'error' | 'warning';
  readonly message: string;
  /** A question: whether the second of these subjects is a new version of the first. */
  readonly namesakes?: readonly string[];
  /** The source may start servers that are no subjects, so their approval is unknown. */
  readonly hidesServers?: boolean;
}

export function isError({ level }: Problem): boolean {
  return level === 'error';
}

export function warning(source: string, message: string): Problem {
  return { source, level: 'warning', message };
}
