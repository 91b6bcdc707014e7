import type { JsonSchema } from "@capture-schemas/schema-core";
import { isJsonObject, type JsonObject } from "@capture-schemas/schema-core/internal";
import type { Finding } from "../change.ts";
import type { Difference } from "../differences.ts";
import type { Side } from "../inclusion/gap.ts";
import { digestOf } from "../schema/unchanged.ts";

/** What a difference is about, as data that no wording affects. Ids and the pairing of renames rest on it. */
export function factsOf(
  difference: Difference,
): Pick<Finding, "property"> & { readonly values?: JsonObject } {
  const { narrowing, widening } = difference;
  const [old, next] = [narrowing?.narrow ?? widening?.wide, narrowing?.wide ?? widening?.narrow];
  switch (difference.kind) {
    case "property-removed": {
      const { renamedTo, renamedSide, successor } = difference;
      return {
        property: {
          edit: "removed",
          schema: written(old),
          required: Boolean(successor),
          wasRequired: Boolean(widening),
          ...(renamedTo && { renamedTo, successor: written(renamedSide) }),
        },
      };
    }
    case "property-added":
      return {
        property: {
          edit: "added",
          schema: written(widening?.narrow),
          required: narrowing?.kind === "required" && !narrowing.wasFree,
        },
        ...(narrowing?.wasFree && { values: { after: digestOf(widening?.narrow.parts ?? []) } }),
      };
    case "requirement":
      return { property: { edit: "requirement", schema: written(next), required: Boolean(narrowing) } };
    default: {
      const valueOf = (side: Side | undefined): unknown =>
        side && (side.phrase !== undefined || difference.kind === "undecided")
          ? (side.value ?? digestOf(side.parts))
          : undefined;
      return { values: { before: valueOf(old), after: valueOf(next) } };
    }
  }
}

/** A property's schema as its author wrote it, with a `$ref` replaced by the keywords that it leads to. */
function written(side: Side | undefined): JsonSchema {
  const chain = new Set(side?.parts);
  for (const { single } of chain) if (single.$ref) chain.add(single.$ref);
  const entries = [...chain].reverse().flatMap(({ raw }) => (isJsonObject(raw) ? Object.entries(raw) : []));
  return Object.fromEntries(entries.filter(([keyword]) => keyword !== "$ref"));
}
