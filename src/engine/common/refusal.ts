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

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
