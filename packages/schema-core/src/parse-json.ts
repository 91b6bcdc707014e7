import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { CaptureSchemasError } from "./error.ts";
import { jsonEqual } from "./json.ts";
import { documentDepth, limitExceeded } from "./limits.ts";
import type { Path } from "./pointer.ts";

const expectations: Readonly<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CloseBraceExpected: 'a closing "}"',
  CloseBracketExpected: 'a closing "]"',
  ColonExpected: 'a ":"',
  CommaExpected: 'a "," or a closing bracket',
  EndOfFileExpected: "the end of the file, after one JSON value",
  InvalidCharacter: "control characters in a string to be escaped",
  InvalidCommentToken: "a JSON value",
  InvalidEscapeCharacter: 'a valid escape after "\\"',
  InvalidNumberFormat: "a valid number",
  InvalidSymbol: "a JSON value, or a key in straight double quotes",
  InvalidUnicode: 'four hexadecimal digits after "\\u"',
  PropertyNameExpected: "a key in double quotes",
  UnexpectedEndOfComment: 'a closing "*/"',
  UnexpectedEndOfNumber: "more digits",
  UnexpectedEndOfString: "a closing quote",
  ValueExpected: "a JSON value",
  "<unknown ParseErrorCode>": "valid JSON",
};

export const conflictMarker: RegExp = /^<{7}(?: |\r?$)/m;

/** UTF-8 bytes as text, without a byte-order mark. */
export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new CaptureSchemasError("INVALID_JSON", `${file} is not UTF-8 text.`, {
      remedy: 'Save it as UTF-8. Windows PowerShell\'s ">" writes UTF-16; use "Out-File -Encoding utf8".',
      cause,
    });
  }
}

/**
 * Parses JSON that may have comments and trailing commas. The value is built here, since the parser's own
 * builder loses `__proto__`, passes over repeated keys and has no depth limit.
 */
export function parseJson(text: string, file: string): unknown {
  return parseValue(text, file, 0, false).value;
}

/** Parses one or more values that follow one another, as in JSON Lines or the output of `jq '.[]'`. */
export function parseJsonValues(text: string, file: string): { value: unknown; offset: number }[] {
  const values = [];
  for (let offset: number | undefined = 0; offset !== undefined;) {
    const { value, next }: Parsed = parseValue(text, file, offset, true);
    values.push({ value, offset });
    offset = next;
  }
  return values;
}

type Parsed = { value: unknown; next: number | undefined };

// The engine has no limit on nesting, so a longer text could fill the memory before it is refused.
const longestPlain = 4_000_000;

/** Plain JSON by the engine's parser, which is many times as fast. Undefined if the text needs a closer look. */
function parsePlain(text: string): unknown {
  // Each key is followed by a colon, so the text has no repeated key if the value accounts for all of its colons.
  const colonsIn = (string: string): number => {
    let colons = 0;
    for (let at = string.indexOf(":"); at >= 0; at = string.indexOf(":", at + 1)) colons++;
    return colons;
  };
  const count = (value: unknown, depth: number): number => {
    if (typeof value === "string") return colonsIn(value);
    if (typeof value !== "object" || value === null)
      return value === Infinity || value === -Infinity ? NaN : 0;
    if (depth >= documentDepth) return NaN;
    let colons = 0;
    if (Array.isArray(value)) for (const item of value) colons += count(item, depth + 1);
    else
      for (const key of Object.keys(value))
        colons += 1 + colonsIn(key) + count(Reflect.get(value, key), depth + 1);
    return colons;
  };
  try {
    const value: unknown = JSON.parse(text);
    return !/\\u003a/i.test(text) && count(value, 0) === colonsIn(text) ? value : undefined;
  } catch {
    return undefined;
  }
}

function parseValue(text: string, file: string, start: number, mayGoOn: boolean): Parsed {
  const plain = start === 0 && text.length <= longestPlain ? parsePlain(text) : undefined;
  if (plain !== undefined) return { value: plain, next: undefined };
  const root: unknown[] = [];
  let next: number | undefined;
  const open: { container: object; key: string; keyOffset: number }[] = [];
  let top: (typeof open)[number] = { container: root, key: "", keyOffset: 0 };

  const refuse = (offset: number, problem: string, remedy: string): never => {
    throw new CaptureSchemasError("INVALID_JSON", `${file}:${placeAt(text, start + offset)}: ${problem}.`, {
      remedy,
    });
  };
  const add = (value: unknown): void => {
    const { container, key, keyOffset } = top;
    if (Array.isArray(container)) {
      container.push(value);
    } else if (Object.hasOwn(container, key) && !jsonEqual(Reflect.get(container, key), value)) {
      refuse(
        keyOffset,
        `the key ${JSON.stringify(key)} is repeated with another value`,
        "Remove one of the two.",
      );
    } else if (key === "__proto__") {
      Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });
    } else {
      Reflect.set(container, key, value);
    }
  };
  const begin = (container: object): void => {
    if (open.push(top) > documentDepth) throw limitExceeded("depth", file);
    top = { container, key: "", keyOffset: 0 };
  };
  const end = (): void => {
    const { container } = top;
    top = open.pop() ?? top;
    add(container);
  };

  visit(
    text.slice(start),
    {
      onObjectBegin: () => begin({}),
      onArrayBegin: () => begin([]),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (key, offset) => {
        top.key = key;
        top.keyOffset = offset;
      },
      onLiteralValue: (value: unknown, offset) => {
        if (typeof value === "number" && !Number.isFinite(value)) {
          refuse(offset, "this number is too large for a double", "Use a smaller number.");
        }
        add(value);
      },
      onError: (code, offset, length) => {
        const at = start + offset;
        if (mayGoOn && printParseErrorCode(code) === "EndOfFileExpected" && /[{[]/.test(text.charAt(at))) {
          next = at;
          return;
        }
        if (conflictMarker.test(text))
          refuse(offset, "the file has merge-conflict markers", "Resolve the conflict.");
        const found =
          length === 0 ? "the end of the file" : JSON.stringify(text.slice(at, at + Math.min(length, 20)));
        refuse(
          offset,
          `expected ${expectations[printParseErrorCode(code)]}, but found ${found}`,
          "Mend the JSON there. Comments and trailing commas are allowed.",
        );
      },
    },
    { allowTrailingComma: true },
  );
  return { value: root[0], next };
}

/** The `line:column` of a part of the JSON value that begins at `start`. */
export function placeInJson(text: string, path: Path, start = 0): string {
  const tree = parseTree(text.slice(start), [], { allowTrailingComma: true });
  const node = (tree && findNodeAtLocation(tree, [...path])) ?? tree;
  return placeAt(text, start + (node?.offset ?? 0));
}

function placeAt(text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}
