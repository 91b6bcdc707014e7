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
  const root: unknown[] = [];
  const open: { container: object; key: string; keyPlace: string }[] = [];
  let top: (typeof open)[number] = { container: root, key: "", keyPlace: "" };

  const refuse = (place: string, problem: string, remedy: string): never => {
    throw new CaptureSchemasError("INVALID_JSON", `${file}:${place}: ${problem}.`, { remedy });
  };
  const add = (value: unknown): void => {
    const { container, key, keyPlace } = top;
    if (Array.isArray(container)) {
      container.push(value);
    } else if (Object.hasOwn(container, key) && !jsonEqual(Reflect.get(container, key), value)) {
      refuse(
        keyPlace,
        `the key ${JSON.stringify(key)} is repeated with another value`,
        "Remove one of the two.",
      );
    } else {
      Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });
    }
  };
  const begin = (container: object): void => {
    if (open.push(top) > documentDepth) throw limitExceeded("depth", file);
    top = { container, key: "", keyPlace: "" };
  };
  const end = (): void => {
    const { container } = top;
    top = open.pop() ?? top;
    add(container);
  };

  visit(
    text,
    {
      onObjectBegin: () => begin({}),
      onArrayBegin: () => begin([]),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (key, _offset, _length, line, column) => {
        top.key = key;
        top.keyPlace = `${line + 1}:${column + 1}`;
      },
      onLiteralValue: (value: unknown, _offset, _length, line, column) => {
        if (typeof value === "number" && !Number.isFinite(value)) {
          refuse(
            `${line + 1}:${column + 1}`,
            "this number is too large for a double",
            "Use a smaller number.",
          );
        }
        add(value);
      },
      onError: (code, offset, length, line, column) => {
        const place = `${line + 1}:${column + 1}`;
        if (conflictMarker.test(text))
          refuse(place, "the file has merge-conflict markers", "Resolve the conflict.");
        const found =
          length === 0
            ? "the end of the file"
            : JSON.stringify(text.slice(offset, offset + Math.min(length, 20)));
        refuse(
          place,
          `expected ${expectations[printParseErrorCode(code)]}, but found ${found}`,
          "Mend the JSON there. Comments and trailing commas are allowed.",
        );
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}

/** The `line:column` of a value in JSON text. */
export function placeInJson(text: string, path: Path): string {
  const tree = parseTree(text, [], { allowTrailingComma: true });
  const node = (tree && findNodeAtLocation(tree, [...path])) ?? tree;
  const lines = text.slice(0, node?.offset ?? 0).split("\n");
  return `${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
}
