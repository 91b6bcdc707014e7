import { isJsonObject, limits, type Path } from "@capture-schemas/schema-core/internal";

// A double does not keep the spelling of 1234567890123456789, 1.0 or 1e3, and a server in another language may tell
// the difference. Such a number is held as a symbol whose description is its spelling. Code that walks JSON takes a
// symbol for a leaf and passes it on, but `JSON.stringify` would drop it.

/** Like `JSON.parse`, but a number whose spelling a double would change becomes a symbol. */
export function parseExact(text: string): unknown {
  const value: unknown = JSON.parse(text);
  let [marker, marked, end] = ["", "", 0];
  for (const { 0: spelling, index } of numbersIn(text)) {
    if (String(Number(spelling)) === spelling) continue;
    marker ||= crypto.randomUUID();
    marked += `${text.slice(end, index)}"${marker}${spelling}"`;
    end = index + spelling.length;
  }
  if (!marker) return value;
  return JSON.parse(marked + text.slice(end), (_, part: unknown) =>
    typeof part === "string" && part.startsWith(marker) ? Symbol(part.slice(marker.length)) : part,
  );
}

/** Like `JSON.stringify`, for what `parseExact` gave. */
export function stringifyExact(value: unknown): string {
  let marker = "";
  const text = JSON.stringify(value, (_, part: unknown) =>
    typeof part === "symbol" ? (marker ||= crypto.randomUUID()) + part.description : part,
  );
  return marker ? text.replace(new RegExp(`"${marker}([^"]+)"`, "g"), "$1") : text;
}

/** The value with the nearest double for each exact number. A part that has none stays the same object. */
export function withDoubles(value: unknown, depth = 0): unknown {
  if (typeof value === "symbol")
    return Math.max(-Number.MAX_VALUE, Math.min(Number(value.description), Number.MAX_VALUE));
  // What is nested past the limit is left for `assertJson` to refuse.
  if (typeof value !== "object" || depth > limits.depth) return value;
  return mapParts(value, (part) => withDoubles(part, depth + 1));
}

/** The places of the exact numbers that a double would round. Of 1.0 it changes only the spelling. */
export function roundedIn(value: unknown, path: Path = []): Path[] {
  if (typeof value === "symbol") {
    const { description: spelling = "" } = value;
    return significantDigits(spelling) === significantDigits(String(Number(spelling))) ? [] : [path];
  }
  if (Array.isArray(value)) return value.flatMap((item, index) => roundedIn(item, [...path, index]));
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([key, part]) => roundedIn(part, [...path, key]));
}

/** Maps the items of a list or the values of an object. If none changes, the result is the same object. */
export function mapParts(value: unknown, map: (part: unknown, step: string | number) => unknown): unknown {
  if (Array.isArray(value)) {
    const items = value.map(map);
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!isJsonObject(value)) return value;
  let changed: Map<string, unknown> | undefined;
  for (const key of Object.keys(value)) {
    const part = map(value[key], key);
    if (part !== value[key]) (changed ??= new Map()).set(key, part);
  }
  return changed ? { ...value, ...Object.fromEntries(changed) } : value;
}

function significantDigits(spelling: string): string | undefined {
  return /[1-9](?:\d*[1-9])?/.exec(spelling.replace(/e.*|\./gi, ""))?.[0];
}

/** The numbers outside the strings of valid JSON. One expression for a whole string would overflow on a long one. */
function* numbersIn(text: string): Generator<RegExpExecArray> {
  const [outside, inside] = [/"|[-\d][-+.\deE]*/g, /"|\\./g];
  for (let token = outside.exec(text); token; token = outside.exec(text)) {
    if (token[0] !== '"') yield token;
    else {
      inside.lastIndex = outside.lastIndex;
      while (inside.exec(text)?.[0].length === 2);
      outside.lastIndex = inside.lastIndex;
    }
  }
}
