import type { Catalog, Tool } from "@capture-schemas/schema-core";
import type { Path } from "@capture-schemas/schema-core/internal";
import type { RuleId } from "./rules.ts";
import type { SchemaNode } from "./schema/nodes.ts";

/** A fault that a check finds. Its words name no target, so that a report can show once what several targets share. */
export type Problem = {
  readonly path: Path;
  readonly message: string;
  readonly remedy: string;
  /** What its id follows from, where the value at `path` does not say. */
  readonly values?: readonly unknown[];
  /** How much there is of something that has a limit. It is no part of the id, which must outlast growth. */
  readonly amount?: number;
  /** The path ends in an index of a list whose order means nothing, so that is no part of the id either. */
  readonly isUnordered?: boolean;
};

export type ToolUnderLint = {
  readonly tool: Tool;
  readonly catalog: Catalog;
  /** The schema objects of `inputSchema`, the root first. Empty when it is missing or not an object. */
  readonly input: readonly SchemaNode[];
  readonly output: readonly SchemaNode[];
};

type Described = {
  readonly rule: RuleId;
  /** What passes, in Markdown, for the rule reference. */
  readonly expects: string;
};

export type ToolCheck = Described & { readonly inTool: (subject: ToolUnderLint) => Iterable<Problem> };

/** A check on tools that are sent together. */
export type RequestCheck = Described & {
  readonly inRequest: (
    tools: readonly Tool[],
    catalog: Catalog,
  ) => Iterable<Problem & { readonly tool: Tool }>;
};

export type Check = ToolCheck | RequestCheck;

/** A check that looks at each schema object of the input on its own. */
export function nodeCheck(
  rule: RuleId,
  expects: string,
  inNode: (node: SchemaNode) => Iterable<Problem>,
): ToolCheck {
  return {
    rule,
    expects,
    *inTool({ input }) {
      for (const node of input) yield* inNode(node);
    },
  };
}

/** The same check for the output schema as well. */
export function inBothSchemas(check: ToolCheck): ToolCheck {
  return {
    ...check,
    expects: `${check.expects}, in the output schema too`,
    *inTool(subject) {
      yield* check.inTool(subject);
      yield* check.inTool({ ...subject, input: subject.output });
    },
  };
}

/** The same check for some of the input's schema objects only. `where` says which, for the reference. */
export function only(where: string, applies: (node: SchemaNode) => boolean, check: ToolCheck): ToolCheck {
  return {
    ...check,
    expects: `${check.expects}, ${where}`,
    inTool: (subject) => check.inTool({ ...subject, input: subject.input.filter(applies) }),
  };
}

/** For a keyword that the target's `root-combinator` check reports at the root, with a better remedy. */
export function belowRoot(check: ToolCheck): ToolCheck {
  return only("below the root", ({ keyword }) => keyword !== undefined, check);
}
