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
    const hit = entries.find((entry) => rest.every((value, index) => value === entry.rest[index]));
    if (hit) return hit.result;
    const result = compute(anchor, ...rest);
    kept.set(anchor, [{ rest, result }, ...entries].slice(0, size));
    return result;
  };
}
