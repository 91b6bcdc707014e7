import { isJsonObject, listOf, plural } from "@capture-schemas/schema-core/internal";
import { nodeCheck, type ToolCheck } from "../check.ts";
import { codeList, quote } from "../wording.ts";

function formats(expects: string, isRefused: (format: string) => boolean): ToolCheck {
  return nodeCheck("unsupported-format", expects, function* ({ schema: { format }, path }) {
    if (typeof format !== "string" || !isRefused(format)) return;
    yield {
      path: [...path, "format"],
      message: `The format ${quote(format)} is not supported.`,
      remedy: 'Remove "format", and name the format in the description.',
    };
  });
}

export function withoutFormat(refused: string): ToolCheck {
  return formats(`Not \`${refused}\``, (format) => format === refused);
}

/** `reportedApart` is a format for which the target has a check with other evidence. */
export function onlyFormats(allowed: readonly string[], reportedApart?: string): ToolCheck {
  return formats(
    `Only ${codeList(allowed, "and")}`,
    (format) => !allowed.includes(format) && format !== reportedApart,
  );
}

export const stringEnums: ToolCheck = nodeCheck(
  "enum-value",
  "An `enum` holds only strings",
  function* ({ schema, path }) {
    const other = listOf(schema.enum).find((value) => typeof value !== "string");
    if (other === undefined) return;
    yield {
      path: [...path, "enum"],
      message: `The enum holds ${quote(other)}, which is not a string.`,
      remedy:
        other === null
          ? 'Leave null out and add "nullable": true.'
          : "Use strings and convert them in the handler, or list the values in the description.",
    };
  },
);

export const scalarEnums: ToolCheck = nodeCheck(
  "enum-value",
  "No object or array in `enum` or `const`",
  function* ({ schema, path }) {
    for (const [keyword, values] of Object.entries({ const: [schema.const], enum: listOf(schema.enum) })) {
      if (!values.some((value) => isJsonObject(value) || Array.isArray(value))) continue;
      yield {
        path: [...path, keyword],
        message: `"${keyword}" holds an object or an array.`,
        remedy: "Name each choice with a string, and look its value up in the handler.",
      };
    }
  },
);

/** `fault` says what is wrong with a string, to follow "The value". */
function enumStrings(expects: string, remedy: string, fault: (value: string) => string | false): ToolCheck {
  return nodeCheck("enum-value", expects, function* ({ schema, path }) {
    const value = listOf(schema.enum).find((item) => typeof item === "string" && fault(item));
    if (typeof value !== "string") return;
    yield { path: [...path, "enum"], message: `The enum's value ${quote(value)} ${fault(value)}.`, remedy };
  });
}

const standIn = "Give the value another spelling, and convert it in the handler.";

export const noEmptyEnumValues: ToolCheck = enumStrings(
  "No empty string in an `enum`",
  standIn,
  (value) => value === "" && "is empty",
);

export const plainEnumValues: ToolCheck = enumStrings(
  "No newline or double quote in a value of an `enum`",
  standIn,
  (value) => (value.includes("\n") ? "holds a newline" : value.includes('"') && "holds a double quote"),
);

export const noSlashInEnums: ToolCheck = enumStrings(
  "No `/` in a value of an `enum`",
  "Remove the enum, list its values in the description, and check them in the handler.",
  (value) => value.includes("/") && 'holds "/"',
);

export const enumsOfOneType: ToolCheck = nodeCheck(
  "enum-value",
  "No `enum` beside a list of types",
  function* ({ schema, path }) {
    if (!Array.isArray(schema.type) || schema.type.length < 2 || schema.enum === undefined) return;
    yield {
      path: [...path, "enum"],
      message: "The enum stands beside a list of types.",
      remedy: 'Write "anyOf", with a branch for each type.',
    };
  },
);

export function shortDescriptions(models: string, longest: number): ToolCheck {
  const limit = plural(longest, "character");
  return nodeCheck(
    "description-length",
    `With ${models}, at most ${limit} in a schema's description`,
    function* ({ schema: { description }, path }) {
      if (typeof description !== "string" || description.length <= longest) return;
      yield {
        path: [...path, "description"],
        message: `The description has ${plural(description.length, "character")}, and is cut short for ${models}.`,
        remedy: `Put what matters in the first ${limit}.`,
      };
    },
  );
}
