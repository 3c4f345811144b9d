import { isScalar, parseAllDocuments, visit, type Document } from 'yaml';
import { inMebibytes, LIMITS } from '../../base/limits';
import type { Refusal } from '../../base/refusal';
import { truncate, messageOf } from '../../protocol/text';
import { checkNesting, placeOf, tooDeep, UnclaimedFault } from './faults';

// An unquoted commit such as 0012345 or 12345e7 would otherwise become a different number.
const COMMIT = /^[\da-f]{7,40}$/;

/** The value of each document in the text, leaving out empty ones. */
export function parseYaml(text: string): unknown[] {
  if (text.length > LIMITS.yamlBytes) {
    throw new UnclaimedFault(
      'limit',
      `This YAML is larger than ${inMebibytes(LIMITS.yamlBytes)}, which is the limit. Save it as JSON.`,
    );
  }
  // The library's own check for repeated keys takes quadratic time.
  const options = { merge: true, uniqueKeys: false, prettyErrors: false } as const;
  return Array.from(parseAllDocuments(text, { ...options, logLevel: 'error' }))
    .map((document) => valueOf(document, text))
    .filter((value) => value !== null);
}

function valueOf(document: Document.Parsed, text: string): unknown {
  const [error] = document.errors;
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) throw tooDeep();
  if (error) throw damaged(text, error.pos[0], error.message);
  inspect(document, text);
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: LIMITS.yamlAliases });
  } catch (cause) {
    const message = messageOf(cause);
    throw message.includes('alias count') ? aliasBomb() : damaged(text, document.range[0], message);
  }
  checkNesting(value);
  return value;
}

function inspect(document: Document.Parsed, text: string): void {
  let aliases = 0;
  visit(document, {
    Alias() {
      if (++aliases > LIMITS.yamlAliases) throw aliasBomb();
    },
    Scalar(_, scalar) {
      const { value, source = '' } = scalar;
      if (typeof value === 'number' && COMMIT.test(source) && String(value) !== source) {
        scalar.value = source;
      }
    },
    Seq(_, __, ancestors) {
      if (ancestors.length > LIMITS.nesting * 2) throw tooDeep();
    },
    Map(_, map, ancestors) {
      if (ancestors.length > LIMITS.nesting * 2) throw tooDeep();
      const seen = new Set<string>();
      for (const { key } of map.items) {
        if (!isScalar(key) || typeof key.value === 'symbol') continue;
        const name = String(key.value);
        if (seen.has(name)) {
          throw damaged(text, key.range?.[0] ?? 0, `The key “${name}” is given twice`);
        }
        seen.add(name);
      }
    },
  });
}

function damaged(text: string, offset: number, cause: string): Refusal {
  return new UnclaimedFault(
    'malformed',
    `This YAML is damaged at ${placeOf(text, offset)}. ${truncate(cause, 200)}. Correct it and try again.`,
  );
}

function aliasBomb(): Refusal {
  return new UnclaimedFault(
    'limit',
    `The aliases in this YAML expand more than ${LIMITS.yamlAliases} times, which is the limit. Write the values out instead.`,
  );
}
