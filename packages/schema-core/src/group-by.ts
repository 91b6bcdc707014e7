/** Items by their key, in order of first appearance, as `Map.groupBy` gives them from Node 21 on. */
export function groupsByKey<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Items that share a key, in order of first appearance. A key is a list of JSON values. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown[]): [Item, ...Item[]][] {
  return [...groupsByKey(items, (item) => JSON.stringify(keyOf(item))).values()];
}
