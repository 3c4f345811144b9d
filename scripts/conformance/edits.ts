import { isList, isRecord } from '../../src/engine/base/validate';

export type Path = readonly (string | number)[];

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (inner, key) => (isList(inner) ? inner[Number(key)] : isRecord(inner) ? inner[key] : undefined),
    value,
  );
}

/** A copy with one value replaced. */
export function withValue(value: unknown, [key, ...rest]: Path, replacement: unknown): unknown {
  if (key === undefined) return replacement;
  const inner = withValue(valueAt(value, [key]), rest, replacement);
  if (isList(value)) return value.with(Number(key), inner);
  return isRecord(value) ? { ...value, [key]: inner } : value;
}

/** Every number at or below a path. */
export function numbersUnder(root: unknown, path: Path): { path: Path; number: number }[] {
  const value = valueAt(root, path);
  if (typeof value === 'number') return [{ path, number: value }];
  const keys = isList(value) || isRecord(value) ? Object.keys(value) : [];
  return keys.flatMap((key) => numbersUnder(root, [...path, key]));
}
