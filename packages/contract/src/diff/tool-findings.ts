import type { Tool } from "@capture-schemas/schema-core";
import {
  isJsonObject,
  isSchema,
  jsonEqual,
  ownValue,
  type Path,
  toPointer,
} from "@capture-schemas/schema-core/internal";
import type { Finding } from "./change.ts";
import { compareSchemas } from "./compare-schemas.ts";
import type { DiffRule } from "./rules.ts";
import { type SchemaField, schemaFindings } from "./schema-findings.ts";
import { describeEdit, quoted } from "./wording.ts";
import type { Session } from "./workspace.ts";

/** The differences between two definitions of one tool. */
export function toolFindings(session: Session, before: Tool, after: Tool): Finding[] {
  return keysOf(before, after).flatMap((field) => {
    const [old, next] = [ownValue(before, field), ownValue(after, field)];
    if (field === "name" || jsonEqual(old, next)) return [];
    if (jsonEqual(withoutNulls(field, old), withoutNulls(field, next))) {
      const message = `${quoted(field)} is written differently and means the same`;
      return { rule: "respelled", path: toPointer([field]), message };
    }
    if (field === "inputSchema" || field === "outputSchema")
      return schemaFieldFindings(session, field, old, next);
    if (field === "description" || field === "title") {
      return {
        rule: "description-changed",
        path: `/${field}`,
        message: `the ${field} ${describeEdit(old, next)}`,
      };
    }
    return fieldFindings(
      field === "annotations" ? "annotation-changed" : "tool-field-changed",
      [field],
      old,
      next,
    );
  });
}

/** Some serialisers write null for a field or a hint that is not set. */
function withoutNulls(field: string, value: unknown): unknown {
  if (field !== "annotations" || !isJsonObject(value)) return value ?? undefined;
  const hints = Object.entries(value).filter(([, hint]) => hint !== null);
  return hints.length > 0 ? Object.fromEntries(hints) : undefined;
}

function keysOf(a: object, b: object): string[] {
  return [...new Set([...Object.keys(a), ...Object.keys(b)])].sort();
}

/** Goes down to the keys that differ, so that a message can name the hint or setting. */
function fieldFindings(rule: DiffRule, path: Path, before: unknown, after: unknown): Finding[] {
  if (jsonEqual(before, after)) return [];
  const [old, next] = [before ?? {}, after ?? {}];
  if (isJsonObject(old) && isJsonObject(next) && !jsonEqual(old, next)) {
    return keysOf(old, next).flatMap((key) =>
      fieldFindings(rule, [...path, key], ownValue(old, key), ownValue(next, key)),
    );
  }
  return [
    { rule, path: toPointer(path), message: `${quoted(path.join("."))} ${describeEdit(before, after)}` },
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
    return schemaFindings(field, compareSchemas(session, before, after, path));
  if (field === "outputSchema" && isSchema(before)) {
    return [{ rule: "output-schema-removed", path, message: "the output schema is gone" }];
  }
  if (field === "outputSchema" && isSchema(after) && (before ?? undefined) === undefined) {
    return [{ rule: "output-schema-added", path, message: "the output schema is new" }];
  }
  const replaced: Finding = {
    rule: "schema-replaced",
    path,
    message: `${quoted(field)} ${describeEdit(before, after)}`,
  };
  if (!isSchema(before)) return [replaced];
  // Whatever took the schema's place, it declares none of the parameters.
  const findings = schemaFindings(field, compareSchemas(session, before, { type: "object" }, path));
  return [replaced, ...findings.filter(({ rule }) => rule === "parameter-removed")];
}
