export function toggled<Id>(ids: readonly Id[], id: Id, isPresent: boolean): Id[] {
  const others = ids.filter((other) => other !== id);
  return isPresent ? [...others, id] : others;
}
