import { canonicalJson } from '../../base/equal';

export function latestOfEach<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [nameOf(item), item])).values()];
}

export function mergeFields<Value extends object>(base: Value, mine: Value, theirs: Value): Value {
  const merged = { ...theirs };
  for (const key in { ...base, ...mine }) {
    if (mine[key] === base[key]) continue;
    if (key in mine) merged[key] = mine[key];
    else Reflect.deleteProperty(merged, key);
  }
  return merged;
}

/** Their list, less what was removed here since `base`, and with what was added. */
export function mergeLists<Item>(
  base: readonly Item[] = [],
  mine: readonly Item[] = [],
  theirs: readonly Item[] = [],
  identify: (item: Item) => string = canonicalJson,
): Item[] {
  if (mine === base) return [...theirs];
  const byContent = (items: readonly Item[]): Map<string, Item> =>
    new Map(items.map((item) => [identify(item), item]));
  const [before, here, merged] = [byContent(base), byContent(mine), byContent(theirs)];
  for (const content of before.keys()) if (!here.has(content)) merged.delete(content);
  for (const [content, item] of here) if (!before.has(content)) merged.set(content, item);
  return [...merged.values()];
}

/** Chooses between two colleagues' settings in the same way, whichever of them came first. */
export function saysMore(one: unknown, other: unknown): boolean {
  const [a, b] = [canonicalJson(one), canonicalJson(other)];
  return a.length === b.length ? a > b : a.length > b.length;
}
