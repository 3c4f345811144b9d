import { truncate } from '../protocol/text';

export type RefusalCode =
  | 'empty'
  | 'unrecognised'
  | 'malformed'
  | 'invalid'
  | 'ambiguous'
  | 'failed_scan'
  | 'limit'
  | 'unsupported'
  | 'not_allowed';

/** Input that cannot be used. The message gives the place, the cause and the next step. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
  }
}

/** A value from the input, as a message shows it. */
export function quoted(value: unknown): string {
  if (value === undefined) return 'nothing';
  return truncate(typeof value === 'number' ? String(value) : JSON.stringify(value), 80);
}
