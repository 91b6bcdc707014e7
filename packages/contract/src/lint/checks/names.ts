import { groupBy, isNamelessBuiltIn, ownValue, plural } from "@capture-schemas/schema-core/internal";
import type { RequestCheck, ToolCheck, ToolUnderLint } from "../check.ts";
import { propertyNames, rootNodes } from "../schema/nodes.ts";
import { list } from "../../schema/wording.ts";
import { quote, quoteAll } from "../wording.ts";

/** Names are ASCII letters and digits, and these marks. */
type Alphabet = {
  readonly marks: string;
  /** If set, a name must start with a letter or one of these marks. */
  readonly firstMarks?: string;
};

function describe({ marks, firstMarks }: Alphabet): string {
  const all = list(["letters", "digits", ...marks.split("").map(quote)], "and");
  if (firstMarks === undefined) return all;
  return `${all}, starting with ${list(["a letter", ...firstMarks.split("").map(quote)], "or")}`;
}

function characterFault(name: string, { marks, firstMarks }: Alphabet): string | undefined {
  const strangers = [...new Set(name.match(/[^a-zA-Z0-9]/gu))].filter((mark) => !marks.includes(mark));
  if (strangers.length > 0) return `holds ${quoteAll(strangers)}`;
  const first = name.charAt(0);
  const startsWell = firstMarks === undefined || /[a-zA-Z]/.test(first) || firstMarks.includes(first);
  return startsWell ? undefined : `starts with ${quote(first)}`;
}

function lengthFault(name: string, longest: number): string | undefined {
  if (name === "") return "is empty";
  return name.length > longest ? `has ${plural(name.length, "character")}` : undefined;
}

/** The name that a provider receives, unless the catalog has only guessed it. */
function sentName({ tool, catalog }: ToolUnderLint): string | undefined {
  if (catalog.schemasOnly) return undefined;
  // The Responses API takes a namespace apart from the name. The dot between them is the catalog's own.
  const namespace = ownValue(tool.namespace, "name");
  const prefix = typeof namespace === "string" ? `${namespace}.` : "";
  return tool.name.startsWith(prefix) ? tool.name.slice(prefix.length) : tool.name;
}

export function toolNameCharacters(alphabet: Alphabet): ToolCheck {
  const allowed = describe(alphabet);
  return {
    rule: "tool-name-characters",
    expects: `Only ${allowed}`,
    *inTool(subject) {
      const fault = characterFault(sentName(subject) ?? "", alphabet);
      if (fault) yield { path: ["name"], message: `The name ${fault}.`, remedy: `Use only ${allowed}.` };
    },
  };
}

/** For one API that takes less than the rest of its target. A name that all of them refuse is reported once. */
export function narrowerNameCharacters(api: string, narrow: Alphabet, usual: Alphabet): ToolCheck {
  const allowed = describe(narrow);
  return {
    rule: "tool-name-characters",
    expects: `For ${api}, only ${allowed}`,
    *inTool(subject) {
      const name = sentName(subject) ?? "";
      const fault = !characterFault(name, usual) && characterFault(name, narrow);
      if (fault)
        yield { path: ["name"], message: `The name ${fault}.`, remedy: `For ${api}, use only ${allowed}.` };
    },
  };
}

export function toolNameLength(longest: number): ToolCheck {
  return {
    rule: "tool-name-length",
    expects: `1 to ${longest} characters`,
    *inTool(subject) {
      const name = sentName(subject);
      const fault = name !== undefined && lengthFault(name, longest);
      if (fault)
        yield { path: ["name"], message: `The name ${fault}.`, remedy: `Use 1 to ${longest} characters.` };
    },
  };
}

/** For a client that puts the server's name before the tool's. */
export function prefixedNameLength(tooLong: number): ToolCheck {
  return {
    rule: "tool-name-length",
    expects: `Under ${tooLong} characters together with the server's name, where the catalog has one`,
    *inTool(subject) {
      const { source } = subject.catalog;
      const server = (source?.kind === "mcp" && source.name) || "";
      const length = server.length + (sentName(subject)?.length ?? 0);
      if (length < tooLong) return;
      const counted = server ? `with the server's name, ${quote(server)}` : "before a server's name is added";
      yield {
        path: ["name"],
        message: `The name has ${plural(length, "character")} ${counted}.`,
        remedy: `Keep the server's name and the tool's under ${tooLong} characters together.`,
      };
    },
  };
}

export function parameterNames(alphabet: Alphabet, longest: number): ToolCheck {
  const allowed = `1 to ${longest} ${describe(alphabet)}`;
  return {
    rule: "property-name",
    expects: `Top-level names of ${allowed}`,
    *inTool({ input }) {
      for (const { schema, path } of rootNodes(input)) {
        for (const name of propertyNames(schema)) {
          const fault = lengthFault(name, longest) ?? characterFault(name, alphabet);
          if (!fault) continue;
          yield {
            path: [...path, "properties", name],
            message: `The parameter name ${quote(name)} ${fault}.`,
            remedy: `Rename it, in the handler too, with ${allowed}.`,
          };
        }
      }
    },
  };
}

export const uniqueNames: RequestCheck = {
  rule: "duplicate-name",
  expects: "Each name once; case matters",
  *inRequest(tools) {
    for (const namesakes of groupBy(tools, ({ name }) => [name])) {
      if (namesakes.length === 1 || namesakes.every(isNamelessBuiltIn)) continue;
      yield {
        tool: namesakes[0],
        path: ["name"],
        message: `${plural(namesakes.length, "tool")} have this name, and a call can reach only one.`,
        remedy: "Give each tool a name of its own.",
      };
    }
  },
};
