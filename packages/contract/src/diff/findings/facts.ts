import type { JsonObject } from "@capture-schemas/schema-core/internal";
import type { Finding } from "../change.ts";
import type { Difference } from "../differences.ts";
import type { Side } from "../inclusion/gap.ts";
import { asWritten } from "../schema/as-written.ts";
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
          schema: asWritten(old?.parts),
          required: Boolean(successor),
          wasRequired: Boolean(widening),
          ...(renamedTo && { renamedTo, successor: asWritten(renamedSide?.parts) }),
        },
      };
    }
    case "property-added":
      return {
        property: {
          edit: "added",
          schema: asWritten(widening?.narrow.parts),
          required: narrowing?.kind === "required" && !narrowing.wasFree,
        },
        ...(narrowing?.wasFree && { values: { after: digestOf(widening?.narrow.parts ?? []) } }),
      };
    case "requirement":
      return {
        property: { edit: "requirement", schema: asWritten(next?.parts), required: Boolean(narrowing) },
      };
    default: {
      const valueOf = (side: Side | undefined): unknown =>
        side && (side.phrase !== undefined || difference.kind === "undecided")
          ? (side.value ?? digestOf(side.parts))
          : undefined;
      return { values: { before: valueOf(old), after: valueOf(next) } };
    }
  }
}
