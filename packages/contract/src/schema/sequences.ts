import { groupsByKey } from "@capture-schemas/schema-core/internal";

/** The first `count` items, without asking for any more. */
export function* take<T>(items: Iterable<T>, count: number): Generator<T> {
  if (count <= 0) return;
  let taken = 0;
  for (const item of items) {
    yield item;
    if (++taken >= count) return;
  }
}

/**
 * The sequences that `expand` makes of each item, one after another and only as far as they are read. A generator
 * that is declared inside a function would do, but V8 then keeps all that it closes over until a full collection.
 */
export function* flatMap<T, U>(items: Iterable<T>, expand: (item: T) => Iterable<U>): Generator<U> {
  for (const item of items) yield* expand(item);
}

/** The sequences that some functions make, one after another. None is called before its turn. */
export function later<T>(...makers: readonly (() => Iterable<T>)[]): Iterable<T> {
  return flatMap(makers, (make) => make());
}

/** One item from each sequence in turn, so that an endless one does not hide the others. */
export function* interleave<T>(sequences: readonly Iterable<T>[]): Generator<T> {
  const waiting = new Set(sequences.map((sequence) => sequence[Symbol.iterator]()));
  while (waiting.size > 0) {
    for (const iterator of waiting) {
      const next = iterator.next();
      if (next.done) waiting.delete(iterator);
      else yield next.value;
    }
  }
}

export function distinct<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The first item with each key. */
export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return Array.from(groupsByKey(items, keyOf).values(), ([first]) => first);
}

type Store<K, V> = { get(key: K): V | undefined; set(key: K, value: V): unknown };

/** The value under a key, computed on first use. */
export function cached<K, V>(store: Store<K, V>, key: K, compute: () => NoInfer<V>): V {
  const known = store.get(key);
  if (known !== undefined) return known;
  const value = compute();
  store.set(key, value);
  return value;
}

/** A function of one object that is computed once for each. */
export function memoized<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const store = new WeakMap<K, V>();
  return (key) => cached(store, key, () => compute(key));
}

/** An object with room for what is computed from it. */
export type Memo = { readonly memo: unknown[] };

let slots = 0;

/** `memoized` for the comparison's own objects, which are so many that WeakMaps would slow the collector. */
export function derived<K extends Memo, V>(compute: (key: K) => V): (key: K) => V {
  const slot = slots++;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Only `compute` fills this slot.
  return (key) => (key.memo[slot] ??= compute(key)) as V;
}
