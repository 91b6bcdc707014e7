import { groupBy, isSchema, ownValue } from "@capture-schemas/schema-core/internal";
import type { ToolFinding } from "../change.ts";
import { compareSchemas } from "../compare-schemas.ts";
import { diffRule } from "../rules.ts";
import { schemaFindings } from "../findings/schemas.ts";
import { descriptionOf, valueEdit } from "../summary/text-edit.ts";
import { listed, nameAt, placeName, type Step } from "../wording.ts";
import type { Session } from "../../schema/workspace.ts";
import { onlyFits, substitution } from "./pairing.ts";

/** Finds the renames of parameters that only other tools give away, and compares each renamed one with its successor. */
export function withParameterRenames(session: Session, findings: readonly ToolFinding[]): ToolFinding[] {
  const renames = renamesLikeOthers(findings);
  const successors = new Set(renames.values());
  return findings
    .filter((finding) => !successors.has(finding))
    .map((finding) => {
      const next = renames.get(finding);
      return next ? asRenamed(finding, next) : finding;
    })
    .map((finding) => (finding.rule === "parameter-renamed" ? withSuccessor(session, finding) : finding));
}

function editOfName(old: readonly Step[] | undefined, next: readonly Step[] | undefined): string | undefined {
  return substitution(nameAt(old) ?? "", nameAt(next) ?? "");
}

/** A lost parameter and a new one beside it, whose names differ as in a rename that was found elsewhere. */
function renamesLikeOthers(findings: readonly ToolFinding[]): Map<ToolFinding, ToolFinding> {
  const known = new Set(
    findings.flatMap(({ tool, renamedTo, where, property }) => {
      if (renamedTo !== undefined) return substitution(tool, renamedTo) ?? [];
      return (property?.renamedTo && editOfName(where, property.renamedTo)) ?? [];
    }),
  );
  if (known.size === 0) return new Map();
  const objects = groupBy(
    findings.filter(({ property, path }) => property && path.startsWith("/inputSchema")),
    ({ tool, pass, where }) => [tool, pass, where?.slice(0, -1)],
  );
  return new Map(
    objects.flatMap((inObject) =>
      onlyFits(
        inObject.filter(({ rule }) => rule === "parameter-removed"),
        inObject.filter(({ property }) => property?.edit === "added"),
        (old, next) => known.has(editOfName(old.where, next.where) ?? ""),
      ),
    ),
  );
}

function asRenamed(
  { clause: _clause, ...old }: ToolFinding,
  { where: renamedTo = [], property, witness }: ToolFinding,
): ToolFinding {
  const { schema, wasRequired } = old.property ?? {};
  return {
    ...(witness !== undefined && { witness }),
    ...old,
    rule: "parameter-renamed",
    message: `${placeName(old.where ?? [], "")} is gone, probably renamed to ${placeName(renamedTo, "")}`,
    property: {
      edit: "removed",
      schema,
      wasRequired,
      renamedTo,
      successor: property?.schema,
      required: property?.required,
    },
  };
}

/** Renaming the parameter in a call is not enough if its successor asks for more. */
function withSuccessor(session: Session, finding: ToolFinding): ToolFinding {
  const { schema, successor, renamedTo, required, wasRequired } = finding.property ?? {};
  if (!isSchema(schema) || !isSchema(successor)) return finding;
  const name = nameAt(renamedTo) ?? "";
  const alone = (property: unknown, isRequired = false) => ({
    type: "object",
    properties: { [name]: property },
    required: isRequired ? [name] : [],
  });
  const comparison = compareSchemas(
    session,
    alone(schema, wasRequired),
    alone(successor, required),
    "/inputSchema",
  );
  const breaks = schemaFindings("inputSchema", comparison).filter(
    ({ rule }) => diffRule(rule).level === "breaking",
  );
  const more = listed(
    breaks.map(({ message }) => message),
    "and",
  );
  const [before, after] = [schema, successor].map((side) => ownValue(side, "description"));
  const further = breaks.map(({ rule, where, values }) => [rule, where, values]);
  const place = placeName(renamedTo ?? [], "");
  return {
    ...finding,
    ...(before !== after && valueEdit(descriptionOf(place), before, after, place)),
    message: more ? `${finding.message}; besides, ${more}` : finding.message,
    values: [renamedTo, further],
    edit: [editOfName(finding.where, renamedTo), further],
  };
}
