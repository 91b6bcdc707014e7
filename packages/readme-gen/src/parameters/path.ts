/** The steps to a field, such as `filter`, `labels[]` and `name`. The schema as a whole has none. */
export type FieldPath = readonly string[];

// A longer path would push the rest of its table off the page.
const longestPath = 28;
// A huge name would be repeated in every row below it.
const longestParent = 100;

/** The path of a property. A name that could be read as several steps is quoted. */
export function propertyOf(path: FieldPath, name: string): FieldPath {
  return [...path, /^\*?$|[\s."]|\[\d*\]/.test(name) ? `"${name}"` : name];
}

/** The path of an array's items, or of the one at an index. */
export function itemOf(path: FieldPath, index?: number): FieldPath {
  return [...path.slice(0, -1), `${path.at(-1) ?? ""}[${index ?? ""}]`];
}

/** A path as text. A long one keeps its last two steps, since the rows above it show the rest. */
export function pathText(path: FieldPath): string {
  if (path.reduce((length, step) => length + step.length, 0) <= longestPath) return path.join(".");
  const shown = path.slice((path.at(-2)?.length ?? 0) > longestParent ? -1 : -2);
  return (shown.length < path.length ? ["…", ...shown] : shown).join(".");
}
