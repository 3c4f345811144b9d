export function latestOfEach<Item>(items: readonly Item[], nameOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [nameOf(item), item])).values()];
}

export function mergeFields<Value extends object>(base: Value, mine: Value, theirs: Value): Value {
  const merged = { ...theirs };
  for (const key in mine) if (mine[key] !== base[key]) merged[key] = mine[key];
  return merged;
}

export function mergeLists<Item>(
  base: readonly Item[],
  mine: readonly Item[],
  theirs: readonly Item[],
): Item[] {
  const kept = new Set(mine);
  const removed = new Set(
    base.filter((item) => !kept.has(item)).map((item) => JSON.stringify(item)),
  );
  const old = new Set(base);
  const survivors =
    removed.size === 0 ? theirs : theirs.filter((item) => !removed.has(JSON.stringify(item)));
  return survivors.concat(mine.filter((item) => !old.has(item)));
}
