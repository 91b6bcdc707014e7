/** Keys and array indexes that lead into a JSON value. */
export type Path = readonly (string | number)[];

/** The JSON Pointer (RFC 6901) for a path. */
export function toPointer(path: Path): string {
  let pointer = "";
  for (const step of path) {
    const text = String(step);
    // Few steps need escapes, and lint and repair make a pointer for nearly every place.
    pointer += `/${/[~/]/.test(text) ? text.replaceAll("~", "~0").replaceAll("/", "~1") : text}`;
  }
  return pointer;
}

/** The steps of a JSON Pointer. */
export function fromPointer(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** The value at the end of a path, following own keys only. */
export function valueAt(root: unknown, path: Path): unknown {
  let node = root;
  for (const step of path) {
    if (typeof node !== "object" || node === null || !Object.hasOwn(node, step)) return undefined;
    node = Reflect.get(node, step);
  }
  return node;
}
