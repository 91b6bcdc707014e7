import { CaptureSchemasError, type Catalog } from "@capture-schemas/schema-core";
import { assertCatalog, isJsonObject, plural } from "@capture-schemas/schema-core/internal";
import { type Convention, parseConvention, type Preset } from "./convention.ts";
import { assess, enforceStrict, type Inference } from "./infer.ts";
import { invalidOption, oneOf } from "./options.ts";
import type { ToolKind } from "./verdict.ts";

const kinds = ["read", "write", "destructive", "unknown"] as const;

/**
 * Throws unless the catalog has these numbers of tools, so that a test notices a new or reclassified one.
 * A kind that is left out must have none. A declared hint counts before an inferred one.
 */
export function assertToolCounts(
  catalog: Catalog,
  expected: { readonly [kind in ToolKind]?: number },
  convention?: Preset | Convention,
): void {
  const rules = parseConvention(convention);
  assertCatalog(catalog);
  assertCounts(expected);
  const assessments = catalog.tools.map((tool) => assess(tool, rules));
  enforceStrict(assessments, rules);
  const mismatches = kinds.flatMap((kind) => {
    const names = assessments
      .filter(({ inference }) => liveKind(inference) === kind)
      .map(({ tool }) => tool.name);
    const count = expected[kind] ?? 0;
    if (names.length === count) return [];
    const found = names.length === 0 ? "none" : `${names.length}: ${names.join(", ")}`;
    return `Expected ${plural(count, `${kind} tool`)} and found ${found}.`;
  });
  if (mismatches.length === 0) return;
  throw new CaptureSchemasError("COUNT_MISMATCH", mismatches.join("\n"), {
    remedy: "Check that each of these tools is of the right kind, then update the counts.",
  });
}

function assertCounts(expected: unknown): void {
  const isCount = (count: unknown): boolean => Number.isInteger(count) && Number(count) >= 0;
  if (!isJsonObject(expected) || !Object.values(expected).every(isCount)) {
    throw invalidOption(
      "The expected counts are not whole numbers by kind.",
      "Pass an object such as { read: 12, write: 5, destructive: 2 }.",
    );
  }
  for (const kind of Object.keys(expected)) oneOf(kind, kinds, "kind");
}

/** The kind that the merged hints tell a client. */
function liveKind({ kind, annotations: { readOnlyHint, destructiveHint } }: Inference): ToolKind {
  if (destructiveHint === true) return "destructive";
  if (readOnlyHint === true) return "read";
  return kind === "unknown" && readOnlyHint === undefined && destructiveHint === undefined ? kind : "write";
}
