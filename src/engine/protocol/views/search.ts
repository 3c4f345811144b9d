import type { RowQuery } from '../query';
import type { SubjectCard, Tone } from './summary';

/** Something in one subject that a search has found, and where it shows. */
export interface Found {
  /** Its verdict or severity, or else what it is: "Host", "Tool". */
  readonly badge: string;
  readonly title: string;
  readonly detail: string;
  /** The subject's tab, if not the first. */
  readonly tab?: string;
  readonly query?: RowQuery;
  readonly rowId?: string;
}

export interface SearchHit extends Found {
  readonly id: string;
  /** Null for what carries no verdict. */
  readonly tone: Tone | null;
  readonly subject: Pick<SubjectCard, 'id' | 'kind' | 'name'>;
}

export interface SearchResult {
  readonly total: number;
  /** How many subjects have a hit. */
  readonly subjects: number;
  /** The most urgent of them. */
  readonly hits: readonly SearchHit[];
}
