/** What a rule finds, and the traits by which other code treats its findings. */
type Rule = {
  readonly finds: string;
  /** Set if the rule is about a tool's name, or can only judge a schema whole. */
  readonly about?: "name" | "whole schema";
  /** Set if repair mends only the rule's errors, or none of its findings. */
  readonly repair?: "errors" | "none";
};

/** Every rule by its id. Ids are stable, since users put them in `ignore`. */
export const rules = {
  "array-items": { finds: "An array does not say what it holds." },
  "boolean-schema": { finds: "`true` or `false` stands where a schema object is expected." },
  "complex-all-of": { finds: "An `allOf` is more than a plain merge." },
  "dangling-ref": { finds: "A `$ref` leads to nothing in its own schema." },
  "description-length": { finds: "A description is empty or too long.", repair: "errors" },
  dialect: { finds: "`$schema` names a dialect that a client may not support." },
  "dropped-keyword": { finds: "A client removes constraints before the model sees them." },
  "duplicate-name": { finds: "Two tools have the same name.", repair: "none" },
  "empty-object": { finds: "An object that declares no property can only be `{}`." },
  "enum-value": { finds: "An `enum` or `const` holds a kind of value that is not allowed." },
  "external-ref": { finds: "A `$ref` leads out of its own schema." },
  "invalid-header": { finds: "An `x-mcp-header` cannot be sent as an HTTP header." },
  "invalid-pattern": { finds: "A pattern is not an ECMAScript regular expression." },
  "invalid-schema": { finds: "A keyword has a value that JSON Schema does not allow." },
  "malformed-tool": { finds: "A field of the tool has the wrong type." },
  "missing-input-schema": { finds: "A tool has no input schema." },
  "no-schemas": {
    finds: "The catalog lists tools without their schemas, so little could be checked.",
    repair: "none",
  },
  "null-type": { finds: "`null` is a schema's only type." },
  "open-object": { finds: "An object allows properties that it does not declare." },
  "optional-property": { finds: "A property is not required." },
  "output-root-type": { finds: "The output schema does not describe an object." },
  "parameter-count": { finds: "The tools together have too many parameters of some kind.", repair: "none" },
  "pattern-feature": { finds: "A pattern uses a feature that is not supported." },
  "property-name": { finds: "A parameter's name is too long or holds a character that is not allowed." },
  "recursive-schema": { finds: "A schema contains itself.", about: "whole schema" },
  "ref-location": { finds: "A `$ref` leads to a part of the schema where the target does not look." },
  "ref-loop": { finds: "References go round in a circle without reaching a property or an item." },
  "ref-parameter": { finds: "A parameter has a `$ref` and no type, so its value may arrive as JSON text." },
  "ref-siblings": { finds: "Other keywords stand beside a `$ref`." },
  "root-combinator": { finds: "The input schema has a union, an intersection or a condition at its root." },
  "root-properties": { finds: "The input schema has no `properties`." },
  "root-type": { finds: "The input schema does not describe an object." },
  "schema-depth": { finds: "Objects are nested too deeply.", about: "whole schema" },
  "schema-size": {
    finds: "A schema has too many properties, enum values or characters.",
    about: "whole schema",
  },
  "token-count": { finds: "The tools cost more tokens than a client allows.", repair: "none" },
  "tool-count": { finds: "There are more tools than one request may hold.", repair: "none" },
  "tool-name-characters": { finds: "A tool's name holds a character that is not allowed.", about: "name" },
  "tool-name-length": { finds: "A tool's name is empty or too long.", about: "name" },
  "type-array": { finds: "`type` is a list." },
  "undeclared-required": { finds: "`required` names a property that is not declared." },
  "union-siblings": { finds: "`anyOf` stands beside keywords that also constrain the value." },
  "unknown-tool-mention": {
    finds: "A description names a tool that the server does not have, as after a rename.",
    repair: "none",
  },
  "unsupported-format": { finds: "A `format` is not supported." },
  "unsupported-keyword": { finds: "A keyword is not supported." },
  "untyped-schema": { finds: "A schema does not say the type of its value." },
  "unused-definition": { finds: "Nothing refers to a definition, and it costs tokens in every request." },
} as const;

export type RuleId = keyof typeof rules;

const byId: Readonly<Record<string, Rule | undefined>> = rules;

export function subjectOfRule(rule: string): Rule["about"] {
  return byId[rule]?.about;
}

/** Whether repair tries to mend a finding. */
export function isMended({ rule, severity }: { readonly rule: string; readonly severity: string }): boolean {
  const { repair } = byId[rule] ?? {};
  return repair === undefined || (repair === "errors" && severity === "error");
}
