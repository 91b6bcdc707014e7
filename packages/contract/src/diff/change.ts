import type { ToolAliases } from "@capture-schemas/schema-core/internal";
import type { Aliases } from "./aliases/published.ts";
import type { Clause } from "./clause.ts";
import type { ChangeLevel, DiffRule } from "./rules.ts";
import type { WordRun } from "./summary/words.ts";
import type { Step } from "./wording.ts";

/** What a change is about, where that is not a tool. */
export type ChangeSubject =
  | "instructions"
  | "capability"
  | "prompt"
  | "resourceTemplate"
  | "resource"
  | "systemPrompt";

/** One difference between two catalogs. */
export type Change = {
  /** Names this change alone, for `ignore`. It follows from the rule, the place and the values concerned. */
  readonly id: string;
  /** The tool's name: the new one, unless the tool is gone. With a `subject`, the name or URI of that. */
  readonly tool: string;
  readonly subject?: ChangeSubject;
  readonly level: ChangeLevel;
  readonly rule: DiffRule;
  /** A JSON Pointer into the new tool, or into the old one for something that is gone. */
  readonly path: string;
  readonly message: string;
  /** Arguments that were valid and are now rejected, or a result that is now valid and was not. */
  readonly witness?: unknown;
  /** The pass, if the change is in that pass alone. */
  readonly pass?: string;
  /** The whole text that was edited or removed. */
  readonly before?: string;
  /** The whole text that was edited or added. */
  readonly after?: string;
  /** The new name of a renamed tool. */
  readonly renamedTo?: string;
  /** The entry for `withAliases` that would mend it, with the aliases that its tool already has. */
  readonly aliases?: Aliases;
  /** The id of its entry in the summary, if `ignore` set it aside by that. */
  readonly entryId?: string;
};

/** A change before it is given its id and level, with what only the id and the summary need. */
export type ToolFinding = Omit<Change, "id" | "level"> & {
  /** The place in a call or a result. Unlike `path`, it stays put when the schema around it is rearranged. */
  readonly where?: readonly Step[];
  /** The JSON values concerned, with no wording. */
  readonly values?: unknown;
  /** What happened, apart from where, if `values` says more than that. */
  readonly edit?: unknown;
  /** Shared by the findings of one tool that are views of one edit. The worst of them tells it. */
  readonly story?: string;
  /** The rule that it would have but for a deprecation mark. An id under that rule accepts it too. */
  readonly plainRule?: DiffRule;
  /** The alias that its tool has lost. */
  readonly alias?: ToolAliases | undefined;
  /** What sets apart the variants of unions that it lies in. */
  readonly variants?: readonly unknown[];
  readonly property?: {
    readonly edit: "removed" | "added" | "requirement";
    /** As it is written: the new schema, unless the property is gone. */
    readonly schema: unknown;
    readonly renamedTo?: readonly Step[] | undefined;
    /** The schema of the property that it was renamed to. */
    readonly successor?: unknown;
    readonly required?: boolean | undefined;
    readonly wasRequired?: boolean | undefined;
  };
  /** The message in pieces, if it is of a form that can be joined with others. */
  readonly clause?: Clause;
  readonly text?: TextEdit;
};

/** An edit to text, word by word. */
export type TextEdit = {
  /** What a message calls the text. */
  readonly name: string;
  /** For the description of a parameter or the like, what a message calls that. */
  readonly place?: string | undefined;
  readonly words: readonly WordRun[];
  /** The message that tells all of it, if there is one. An entry with any other message shows the words too. */
  readonly toldBy?: string | undefined;
};

/** A change within a tool that is not named yet. */
export type Finding = Omit<ToolFinding, "tool">;

/** A finding with its id and level. */
export type Rated = ToolFinding &
  Pick<Change, "id" | "level"> & {
    /** Set if its rule, place and values are those of other findings too: the id that those give, and how many have it. */
    readonly shared?: { readonly id: string; readonly count: number } | undefined;
  };
