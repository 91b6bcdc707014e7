/** The steps to a field, such as `filter`, `labels[]` and `name`. The schema as a whole has none. */
export type FieldPath = readonly string[];

// A longer path would push the rest of its table off the page.
const longestPath = 32;

/** The path of a property. A name that could be read as several steps is quoted. */
export function propertyOf(path: FieldPath, name: string): FieldPath {
  return [...path, /^\*?$|[\s."]|\[\d*\]/.test(name) ? `"${name}"` : name];
}

/** The path of an array's items, or of the one at an index. */
export function itemOf(path: FieldPath, index?: number): FieldPath {
  return [...path.slice(0, -1), `${path.at(-1) ?? ""}[${index ?? ""}]`];
}

/** A path as text. A long one loses its first steps, which the rows above it show. */
export function pathText(path: FieldPath): string {
  let text = path.at(-1) ?? "";
  for (const step of path.slice(0, -1).reverse()) {
    if (step.length + text.length >= longestPath) return `….${text}`;
    text = `${step}.${text}`;
  }
  return text;
}
