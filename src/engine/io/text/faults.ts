import { LIMITS } from '../../base/limits';
import { Refusal, type RefusalCode } from '../../base/refusal';
import { formatCount } from '../../protocol/text';

/** A fault in a file that no format has claimed: in a repository it may be nothing of ours. */
export class UnclaimedFault extends Refusal {
  constructor(
    code: RefusalCode,
    message: string,
    readonly cutOff = false,
  ) {
    super(code, message);
  }
}

export function isUnclaimed(error: unknown): error is Refusal {
  return (
    error instanceof UnclaimedFault || (error instanceof Refusal && error.code === 'unrecognised')
  );
}

/** "line 12, column 5". */
export function placeOf(text: string, offset: number): string {
  let line = 1;
  let lineStart = 0;
  for (
    let end = text.indexOf('\n');
    end !== -1 && end < offset;
    end = text.indexOf('\n', end + 1)
  ) {
    line++;
    lineStart = end + 1;
  }
  return `line ${formatCount(line)}, column ${formatCount(offset - lineStart + 1)}`;
}

export function tooDeep(): Refusal {
  return new UnclaimedFault(
    'limit',
    `This file is nested more than ${LIMITS.nesting} levels deep, which is the limit. No real report is, so check where it came from.`,
  );
}

/** Refuses a parsed value that is too deep for readers to walk, a circular one included. */
export function checkNesting(value: unknown): void {
  if (isContainer(value)) descend(value, 1);
}

function isContainer(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

// Visits every node of the largest reports, so it allocates nothing.
function descend(node: Readonly<Record<string, unknown>>, depth: number): void {
  if (depth > LIMITS.nesting) throw tooDeep();
  if (Array.isArray(node)) {
    for (let index = 0; index < node.length; index++) {
      const child: unknown = node[index];
      if (isContainer(child)) descend(child, depth + 1);
    }
    return;
  }
  for (const key in node) {
    const child = node[key];
    if (isContainer(child)) descend(child, depth + 1);
  }
}
