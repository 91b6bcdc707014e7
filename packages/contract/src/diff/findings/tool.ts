import type { Tool } from "@capture-schemas/schema-core";
import { isDeprecated, isSchema, jsonEqual, ownValue } from "@capture-schemas/schema-core/internal";
import { parameterAliasFindings, throughAliases } from "../aliases/parameters.ts";
import { metaWithoutAliases } from "../aliases/published.ts";
import { saidOfWhole } from "../clause.ts";
import { fieldEdits, keysOf, respelling } from "./fields.ts";
import { protocolFinding } from "./protocol-fields.ts";
import type { Finding } from "../change.ts";
import { compareSchemas } from "../compare-schemas.ts";
import { type SchemaField, schemaFindings } from "./schemas.ts";
import { literal, quoted } from "../wording.ts";
import type { Session } from "../../schema/workspace.ts";

/** The differences between two definitions of one tool, whatever their names. */
export function toolFindings(session: Session, before: Tool, after: Tool): Finding[] {
  const findings = keysOf(before, after).flatMap((field) => {
    const valueIn = (tool: Tool): unknown =>
      field === "_meta" ? metaWithoutAliases(tool) : ownValue(tool, field);
    const [old, next] = [valueIn(before), valueIn(after)];
    if (field === "name" || jsonEqual(old, next)) return [];
    if (field === "outputSchema") return schemaFieldFindings(session, field, old, next);
    if (field !== "inputSchema")
      return fieldEdits([field], old, next).map((edit) => protocolFinding(edit, before, after));
    const compare = (a: unknown, b: unknown): Finding[] => schemaFieldFindings(session, field, a, b);
    return throughAliases(before, after, compare) ?? compare(old, next);
  });
  const isMarked = findings.length > 0 && isDeprecated(after) && !isDeprecated(before);
  return [...(isMarked ? withDeprecation(findings) : findings), ...parameterAliasFindings(before, after)];
}

/** A flag that marks the tool needs no line of its own. A text that does still has one, since the model reads it. */
function withDeprecation(findings: readonly Finding[]): Finding[] {
  return [
    { rule: "tool-deprecated", path: "", ...saidOfWhole("tool", "is now deprecated") },
    ...findings.filter(({ path }) => !/^(?:\/annotations|\/_meta|\/inputSchema)?\/deprecated$/.test(path)),
  ];
}

function schemaFieldFindings(
  session: Session,
  field: SchemaField,
  before: unknown,
  after: unknown,
): Finding[] {
  const path = `/${field}`;
  if (isSchema(before) && isSchema(after))
    return schemaFindings(field, compareSchemas(session, before, after, path)).map((finding) =>
      // Where nothing more is known of a change, any further edit to the schema may be part of it.
      finding.rule === "undecided" ? { values: [before, after], ...finding } : withLikelyCause(finding),
    );
  if ((before ?? after ?? null) === null) return [respelling({ path: [field], before, after })];
  if (field === "outputSchema" && isSchema(before)) {
    return [{ rule: "output-schema-removed", path, message: "the output schema is gone" }];
  }
  if (field === "outputSchema" && isSchema(after) && (before ?? undefined) === undefined) {
    return [{ rule: "output-schema-added", path, message: "the output schema is new" }];
  }
  const [from, to] = [before, after].map((value) => (value === undefined ? "nothing" : literal(value)));
  const message = `${quoted(field)} changed from ${from} to ${to}`;
  const replaced: Finding = { rule: "schema-replaced", path, message, values: [before, after] };
  if (!isSchema(before)) return [replaced];
  // Whatever took the schema's place, it declares none of the parameters.
  const findings = schemaFindings(field, compareSchemas(session, before, { type: "object" }, path));
  return [
    replaced,
    ...findings.filter(({ rule }) => rule === "parameter-removed" || rule === "deprecated-parameter-removed"),
  ];
}

/** A default says that a parameter may be left out, so requiring it as well is seldom meant. */
function withLikelyCause(finding: Finding): Finding {
  const { rule, message, property } = finding;
  if (rule !== "parameter-required" || ownValue(property?.schema, "default") === undefined) return finding;
  return {
    ...finding,
    rule: "required-with-default",
    // One setting of a generator does this to every such parameter.
    edit: "required",
    message: `${message}, though it has a default; the likely cause is \`z.toJSONSchema\` without \`io: "input"\``,
  };
}
