import { cached } from "../schema/sequences.ts";

/** How much a change matters to callers, from most to least. */
export type ChangeLevel = "breaking" | "review" | "safe" | "same";

/** A step in semantic versioning. */
export type Bump = "major" | "minor" | "patch" | "none";

/** All that other code needs to know about a kind of change. */
export type Rule = {
  readonly level: ChangeLevel;
  readonly summary: string;
  /** Set if its changes are about a parameter as a whole, or about a tool's result. */
  readonly about?: "parameter" | "result";
  /** The two sides could not be compared, so the change may be a break. It blocks a merge and calls for a major version. */
  readonly undecided?: true;
  /** Its changes come in bulk and nobody acts on them, so a report only counts their tools. */
  readonly routine?: true;
  readonly bump: Bump;
  /** Its section in release notes, or null if it would tell their reader nothing. */
  readonly changelog: "Breaking" | "Deprecated" | "Added" | "Changed" | null;
  /** Whether a locked definition may still be served after this change, perhaps without the parameter. */
  readonly lock: "serve" | "drop-parameter" | "withhold";
};

/** The columns that a row has unless it says otherwise. */
const usual = {
  breaking: { bump: "major", changelog: "Breaking", lock: "withhold" },
  review: { bump: "patch", changelog: "Changed", lock: "withhold" },
  safe: { bump: "minor", changelog: "Changed", lock: "serve" },
  same: { bump: "none", changelog: null, lock: "serve", routine: true },
} as const;

/** Every kind of change, with what hurts most first. The ids are stable, and the docs' reference is generated from this. */
const rows = {
  "tool-removed": { level: "breaking", summary: "A tool is gone." },
  "tool-renamed": { level: "breaking", summary: "A tool is gone, and a new one looks like it." },
  "tool-hidden": {
    level: "breaking",
    summary: "A tool's `_meta.ui.visibility` no longer lets the model see it.",
  },
  "task-required": {
    level: "breaking",
    summary: "A tool must now be called as a task, so that an ordinary call fails.",
  },
  "task-forbidden": { level: "breaking", summary: "A tool can no longer be called as a task." },
  "pass-tool-removed": {
    level: "breaking",
    summary: "A pass no longer offers a tool that the catalog still has.",
  },
  "alias-removed": {
    level: "breaking",
    lock: "serve",
    summary: "The old name of a tool or a parameter was an alias, and no longer is.",
  },
  "prompt-removed": { level: "breaking", summary: "A prompt is gone." },
  "resource-template-removed": { level: "breaking", summary: "A resource template is gone." },
  "capability-removed": { level: "breaking", summary: "A server no longer declares a capability." },
  "parameter-removed": {
    level: "breaking",
    about: "parameter",
    lock: "drop-parameter",
    summary: "A declared parameter is gone, at any depth.",
  },
  "parameter-renamed": {
    level: "breaking",
    about: "parameter",
    lock: "drop-parameter",
    summary: "A parameter is gone, and a new one beside it looks like it.",
  },
  "parameter-required": {
    level: "breaking",
    about: "parameter",
    summary: "A parameter that was optional or unknown is required.",
  },
  "parameter-declared": {
    level: "breaking",
    about: "parameter",
    summary: "A free-form object now declares a key, and refuses values that it took there.",
  },
  "prompt-argument-removed": { level: "breaking", summary: "A prompt's argument is gone." },
  "prompt-argument-required": {
    level: "breaking",
    summary: "A prompt's argument that was optional or unknown is required.",
  },
  "type-narrowed": { level: "breaking", summary: "A parameter no longer takes one of its types." },
  "value-removed": {
    level: "breaking",
    summary: "A parameter no longer takes a listed value or a variant of a union.",
  },
  "constraint-tightened": {
    level: "breaking",
    summary: "A bound, pattern, format or other constraint rejects a call that was valid.",
  },
  "output-schema-removed": {
    level: "breaking",
    about: "result",
    summary: "A tool no longer promises a structured result.",
  },
  "result-field-removed": {
    level: "breaking",
    about: "result",
    summary: "A required field of the result is gone.",
  },
  "result-field-optional": {
    level: "breaking",
    about: "result",
    summary: "A required field of the result may be missing.",
  },
  "result-widened": {
    level: "breaking",
    about: "result",
    summary: "A result may have a type or value that the old schema rejects.",
  },
  "required-with-default": {
    level: "breaking",
    about: "parameter",
    summary:
      "A parameter is newly required although it has a default. The server probably still fills it in, but a client that checks the schema refuses a call without it.",
  },
  "deprecated-tool-removed": { level: "breaking", summary: "A tool that was marked deprecated is gone." },
  "deprecated-parameter-removed": {
    level: "breaking",
    about: "parameter",
    lock: "drop-parameter",
    summary: "A parameter that was marked deprecated is gone.",
  },

  undecided: {
    level: "review",
    undecided: true,
    summary: "The change could be proven neither compatible nor breaking.",
  },
  "list-unrecorded": {
    level: "review",
    undecided: true,
    summary:
      "A server's prompts, resource templates or resources were recorded and now are not, as when listing them fails.",
  },
  "hint-looks-safer": {
    level: "review",
    lock: "serve",
    summary: "A hint makes a tool look safer, so a client may stop asking before it is called.",
  },
  "instructions-changed": { level: "review", summary: "A server's instructions to the model changed." },
  "system-prompt-changed": { level: "review", summary: "An agent's system prompt changed." },
  "description-changed": {
    level: "review",
    lock: "serve",
    summary: "A description changed, or a title in a schema that says more than a name.",
  },
  "default-changed": { level: "review", summary: "A default was added, removed or changed." },
  "annotation-changed": {
    level: "review",
    lock: "serve",
    summary:
      "A hint makes a tool look less safe, or another annotation changed, such as a schema's `examples`.",
  },
  "tool-field-changed": {
    level: "review",
    lock: "serve",
    summary: "Another field of a tool changed, such as `_meta` or a grammar.",
  },
  "resource-removed": {
    level: "review",
    summary: "A resource is no longer listed. Resources are data, which may come and go.",
  },
  "server-field-changed": {
    level: "review",
    summary: "Another field of a capability, prompt, resource template or resource changed.",
  },
  "schema-replaced": {
    level: "review",
    undecided: true,
    summary: "A schema is missing or malformed on one side, so the two cannot be compared.",
  },
  "unknown-keyword-changed": {
    level: "review",
    undecided: true,
    summary: "A keyword or format that is unknown or malformed changed, or a `$ref` that leads nowhere.",
  },
  "parameter-undeclared": {
    level: "review",
    about: "parameter",
    lock: "serve",
    summary: "A parameter is no longer declared, but its object is now free-form and takes it.",
  },
  "optional-result-field-removed": {
    level: "review",
    about: "result",
    lock: "serve",
    summary: "A field that results only sometimes had is gone.",
  },
  "tool-duplicated": { level: "review", summary: "More tools than before share one name." },
  "pass-definition-unmatched": {
    level: "review",
    undecided: true,
    summary: "A pass with its own definition of a tool is in only one of the catalogs.",
  },

  "tool-deprecated": { level: "safe", changelog: "Deprecated", summary: "A tool is now marked deprecated." },
  "parameter-deprecated": {
    level: "safe",
    about: "parameter",
    changelog: "Deprecated",
    summary: "A parameter is now marked deprecated.",
  },
  "tool-aliased": { level: "safe", summary: "A tool is renamed, and publishes its old name as an alias." },
  "parameter-aliased": {
    level: "safe",
    summary: "A parameter is renamed, and its tool publishes the old name as an alias.",
  },
  "tool-deferred": {
    level: "safe",
    summary: "An agent still has a tool, but sends its definition only once the model searches for it.",
  },
  "tool-added": { level: "safe", changelog: "Added", summary: "A tool is new." },
  "pass-tool-added": { level: "safe", changelog: "Added", summary: "A pass offers a tool that it did not." },
  "server-feature-added": {
    level: "safe",
    changelog: "Added",
    summary:
      "A capability, prompt, resource template or resource is new, or a prompt has another optional argument.",
  },
  "alias-added": {
    level: "safe",
    changelog: "Added",
    summary: "A tool or a parameter answers to another name too.",
  },
  "parameter-added": {
    level: "safe",
    about: "parameter",
    changelog: "Added",
    summary: "An optional parameter is new.",
  },
  "parameter-optional": { level: "safe", about: "parameter", summary: "A required parameter is optional." },
  "type-widened": { level: "safe", summary: "A parameter takes more types." },
  "value-added": {
    level: "safe",
    changelog: "Added",
    summary: "A parameter takes another listed value or variant.",
  },
  "constraint-loosened": { level: "safe", summary: "A constraint on a parameter is looser or gone." },
  "alternative-covered": {
    level: "safe",
    bump: "patch",
    changelog: null,
    summary: "One alternative of a union changed, but a free-form one takes all that it would refuse.",
  },
  "additional-properties-changed": {
    level: "safe",
    bump: "patch",
    changelog: null,
    routine: true,
    summary: "An object is more or less open to properties that it does not declare.",
  },
  "output-schema-added": {
    level: "safe",
    about: "result",
    changelog: "Added",
    summary: "A tool now promises a structured result.",
  },
  "result-field-added": {
    level: "safe",
    about: "result",
    changelog: "Added",
    summary: "A field of the result is new.",
  },
  "result-narrowed": {
    level: "safe",
    about: "result",
    bump: "patch",
    summary: "Results are more tightly described.",
  },
  "title-changed": {
    level: "safe",
    bump: "patch",
    routine: true,
    summary: "A title that is shown to people was added, removed or changed.",
  },

  respelled: { level: "same", summary: "A schema or a field is written differently and means the same." },
} as const;

/** The stable id of a kind of change. */
export type DiffRule = keyof typeof rows;

/** The ids of the rules that a change may have. */
export const diffRules: readonly string[] = Object.keys(rows);

const filled = new Map<DiffRule, Rule>();

/** A rule's row, with every column filled in. */
export function diffRule(rule: DiffRule): Rule {
  return cached(filled, rule, () => {
    const row: Rule = { ...usual[rows[rule].level], ...rows[rule] };
    return row.undecided ? { ...row, bump: "major" } : row;
  });
}

/** Whether a change breaks callers, or could not be shown not to. */
export function isBlocking({ rule }: { readonly rule: DiffRule }): boolean {
  const { level, undecided = false } = diffRule(rule);
  return level === "breaking" || undecided;
}

/** The levels, from the worst. */
export const levels: readonly ChangeLevel[] = ["breaking", "review", "safe", "same"];

/** The mildest level that fails a report. `any` is every change but a respelling. */
export type FailOn = "breaking" | "review" | "any" | "never";

export function reaches(level: ChangeLevel, failOn: FailOn): boolean {
  return failOn !== "never" && levels.indexOf(level) <= levels.indexOf(failOn === "any" ? "safe" : failOn);
}

/** The smallest step in version that some changes call for. */
export function bumpFor(changes: readonly { readonly rule: DiffRule }[]): Bump {
  const steps = new Set(changes.map(({ rule }) => diffRule(rule).bump));
  return (["major", "minor", "patch"] as const).find((step) => steps.has(step)) ?? "none";
}
