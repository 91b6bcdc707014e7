import { CaptureSchemasError } from "./error.ts";
import { limitExceeded, limits } from "./limits.ts";
import { toPointer } from "./pointer.ts";

export type JsonObject = { readonly [key: string]: unknown };

/** Whether a value is an object with keys, rather than an array or `null`. */
export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** An object's own value for a key that came from input, which may be `constructor` or `__proto__`. */
export function ownValue(object: unknown, key: string): unknown {
  return isJsonObject(object) && Object.hasOwn(object, key) ? object[key] : undefined;
}

/** The items of a value that ought to be a list. */
export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** Whether two values are the same JSON, whatever the order of their keys. */
export function jsonEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => jsonEqual(item, b[index]));
  }
  if (!isJsonObject(a) || !isJsonObject(b)) return false;
  return (
    Object.keys(a).every((key) => jsonEqual(a[key], ownValue(b, key))) &&
    Object.keys(b).every((key) => b[key] === undefined || Object.hasOwn(a, key))
  );
}

/**
 * Throws unless JSON can hold the value, within the nesting limit. Code that has passed this may recurse
 * over it freely. An undefined property counts as absent.
 */
export function assertJson(
  value: unknown,
  subject: string,
  { maxDepth = limits.depth, wellFormed = false }: { maxDepth?: number; wellFormed?: boolean } = {},
): void {
  const path: (string | number)[] = [];
  const refuse = (problem: string): never => {
    const place = path.length > 0 ? ` at ${toPointer(path)}` : "";
    throw new CaptureSchemasError("INVALID_JSON", `${subject} has ${problem}${place}.`, {
      remedy: "Replace it with text, a finite number, a boolean, null, an array or a plain object.",
    });
  };
  const visitChild = (key: string | number, child: unknown): void => {
    path.push(key);
    if (wellFormed) visit(key);
    visit(child);
    path.pop();
  };
  const visit = (node: unknown): void => {
    if (typeof node === "string") {
      if (wellFormed && /\p{Surrogate}/u.test(node)) refuse("half of a surrogate pair");
    } else if (typeof node === "number") {
      if (!Number.isFinite(node)) refuse("a number that is not a finite double");
    } else if (typeof node !== "object") {
      if (typeof node !== "boolean") refuse(`a value of type ${typeof node}`);
    } else if (node !== null) {
      if (path.length >= maxDepth) throw limitExceeded("depth", subject);
      if (Array.isArray(node)) for (const [index, item] of node.entries()) visitChild(index, item);
      else if (Object.prototype.toString.call(node) !== "[object Object]")
        refuse("an object that is not plain data");
      else {
        for (const key of Object.keys(node)) {
          const item: unknown = Reflect.get(node, key);
          if (item !== undefined) visitChild(key, item);
        }
      }
    }
  };
  visit(value);
}

/** The value of some JSON text, or undefined if it is not JSON. */
export function tryParseJson(text: string, reviver?: (key: string, value: unknown) => unknown): unknown {
  try {
    return JSON.parse(text, reviver);
  } catch {
    return undefined;
  }
}
