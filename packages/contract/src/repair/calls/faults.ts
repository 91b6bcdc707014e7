import type { Path } from "@capture-schemas/schema-core/internal";
import { type Source, valuesIn } from "../source/source.ts";

/** A keyword that refuses a value. For a missing property, the path ends in its name. */
export type Fault = {
  readonly path: Path;
  readonly keyword: string;
  readonly schema: Source;
  /** The keyword is a union, and the value is of the wrong kind for each of its branches. */
  readonly fitsNoKind?: boolean;
};

/** Whether the value as a whole has the wrong type, or is none of the listed values. */
export function isOfWrongKind({ path, keyword, fitsNoKind = false }: Fault): boolean {
  return path.length === 0 && (fitsNoKind || /^(type|enum|const)$/.test(keyword));
}

function isWrongTag({ path, keyword }: Fault): boolean {
  return path.length === 1 && /^(enum|const)$/.test(keyword);
}

/** How far a value is from a schema. Being of the wrong kind, or having another branch's tag, is furthest. */
export function distance(faults: readonly Fault[]): number {
  const weight = (fault: Fault): number => (isOfWrongKind(fault) ? 1e6 : isWrongTag(fault) ? 1e3 : 1);
  return faults.reduce((total, fault) => total + weight(fault), 0);
}

/** Where every branch refuses the same tag, one fault with the values of them all. */
export function unknownTag(failures: readonly (readonly Fault[])[]): Fault | undefined {
  const path = failures[0]?.find(isWrongTag)?.path;
  const tags = failures.flatMap(
    (faults) => faults.find((fault) => isWrongTag(fault) && fault.path[0] === path?.[0]) ?? [],
  );
  if (!path || tags.length < failures.length) return undefined;
  const values = new Set(tags.flatMap(({ schema }) => valuesIn(schema) ?? []));
  return { path, keyword: "enum", schema: { enum: [...values] } };
}
