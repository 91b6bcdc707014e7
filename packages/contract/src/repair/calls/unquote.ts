import { cached } from "../../schema/sequences.ts";
import { parsedOrSame } from "../shapes/conversions.ts";
import type { Source } from "../source/source.ts";
import { mapParts, roundedIn } from "./exact-json.ts";
import { distance, isOfWrongKind } from "./faults.ts";
import { faultsOf, schemasOfKey, type Scope, takes } from "./validate.ts";

type Unquoting = Scope & {
  /** A text stays text if a double would round a number in it. */
  readonly keepsLongNumbers: boolean;
  /** The schemas that each list or object has been through. Several may lead to one part at every level. */
  done?: Map<unknown, Set<Source>>;
};

const startOfJson = /^\s*(?:[-\d[{"]|true|false|null)/;

/**
 * Decodes each value that a client sent as JSON text where the schema takes no such string. A part that the schema
 * takes is never touched, and unchanged parts keep their identity.
 */
export function unquote(schema: Source, written: unknown, scope: Unquoting): unknown {
  if (scope.done?.get(written)?.has(schema) || !holdsJsonText(written)) return written;
  if (takes(schema, written, scope)) return written;
  let value = written;
  if (typeof written === "string") {
    if (!faultsOf(schema, written, scope).some(isOfWrongKind)) return written;
    value = parsedOrSame(written);
    if (faultsOf(schema, value, scope).some(isOfWrongKind)) return written;
    if (scope.keepsLongNumbers && roundedIn(value).length > 0) return written;
  }
  if (typeof value !== "object") return value;

  const apply = (part: unknown, child: Source | undefined): unknown =>
    child ? unquote(child, part, scope) : part;
  value = mapParts(value, (part, step) =>
    typeof step === "number"
      ? apply(part, schema.prefixItems?.[step] ?? schema.items)
      : schemasOfKey(schema, step).reduce(apply, part),
  );
  value = partsFor(schema, value, scope).reduce(apply, value);
  cached((scope.done ??= new Map()), value, () => new Set<Source>()).add(schema);
  return value;
}

/** Spares most calls the validation. */
function holdsJsonText(value: unknown): boolean {
  if (typeof value === "string") return startOfJson.test(value);
  return typeof value === "object" && value !== null && Object.values(value).some(holdsJsonText);
}

/** The other schemas that apply to the value. Of a union, that is the branch which it fits best. */
function partsFor(schema: Source, value: unknown, scope: Scope): (Source | undefined)[] {
  const nearest = (branches: readonly Source[] = []): Source | undefined =>
    branches
      .map((branch) => ({ branch, distance: distance(faultsOf(branch, value, scope)) }))
      .sort((a, b) => a.distance - b.distance)[0]?.branch;
  return [
    scope.definitions.get(schema.$ref ?? ""),
    ...(schema.allOf ?? []),
    nearest(schema.anyOf),
    nearest(schema.oneOf),
    schema.if && (takes(schema.if, value, scope) ? schema.then : schema.else),
  ];
}
