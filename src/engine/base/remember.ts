/**
 * Keeps the last few results of a pure function, compared by the identity of its arguments.
 * They hang on the first argument, and so are freed with it.
 */
export function remember<Anchor extends object, Rest extends readonly unknown[], Result>(
  compute: (anchor: Anchor, ...rest: Rest) => Result,
  size = 1,
): (anchor: Anchor, ...rest: Rest) => Result {
  const kept = new WeakMap<Anchor, { rest: Rest; result: Result }[]>();
  return (anchor, ...rest) => {
    const entries = kept.get(anchor) ?? [];
    for (const entry of entries) if (isSameList(entry.rest, rest)) return entry.result;
    const result = compute(anchor, ...rest);
    kept.set(anchor, [{ rest, result }, ...entries].slice(0, size));
    return result;
  };
}

function isSameList(a: readonly unknown[], b: readonly unknown[]): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
