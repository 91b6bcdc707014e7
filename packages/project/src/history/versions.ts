import { listReleases, noRelease, publishedAt, versionsIn } from "@capture-schemas/capture/internal";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import compare from "semver/functions/compare.js";
import valid from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";

/** The one name in a list of `NAME@RANGE`, and its ranges. After the first, a range may stand alone. */
export function parseSpecs(specs: readonly string[]): { name: string; ranges: string[] } {
  const parsed = specs.map((spec, index) => {
    if (index > 0 && validRange(spec) !== null) return { name: undefined, range: spec };
    const [, name = "", range] = /^(.[^@]*)(?:@(.*))?$/s.exec(spec) ?? [];
    return { name, range };
  });
  const [name = "", other] = new Set(parsed.flatMap((spec) => spec.name ?? []));
  if (other !== undefined) {
    throw new CaptureSchemasError("INVALID_OPTION", `A history is of one name, but "${other}" is a second.`, {
      remedy: `Write each release as ${name}@VERSION, and quote a range that has spaces: "${name}@1.0.0 - 2.0.0".`,
    });
  }
  const ranges = parsed.flatMap(({ range }) => range ?? []);
  return { name, ranges: ranges.length > 0 ? ranges : ["*"] };
}

/** A release on npm, with its time if the registry gives one. */
export type NpmRelease = { readonly version: string; readonly published: Date | undefined };

/** The releases that some versions, ranges or tags stand for, oldest first. */
export async function resolveReleases(
  npmPackage: string,
  ranges: readonly string[],
  { isOptional, signal }: { readonly isOptional: boolean; readonly signal: AbortSignal | undefined },
): Promise<NpmRelease[]> {
  const listing = await listReleases(npmPackage, { ranges, isOptional, signal });
  const versions = ranges.flatMap((range) => {
    const found = valid(range) ?? versionsIn(range, listing);
    if (found.length === 0) throw noRelease(range, npmPackage, listing);
    return found;
  });
  return [...new Set(versions)]
    .sort(compare)
    .map((version) => ({ version, published: publishedAt(version, listing) }));
}
