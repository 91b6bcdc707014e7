import { listReleases, type Published } from "@capture-schemas/capture/internal";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { ownValue } from "@capture-schemas/schema-core/internal";
import satisfies from "semver/functions/satisfies.js";
import valid from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";
import compare from "semver/functions/compare.js";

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

/** The versions that some ranges or tags stand for, oldest first. Exact versions need no registry. */
export async function resolveVersions(
  npmPackage: string,
  ranges: readonly string[],
  signal: AbortSignal | undefined,
): Promise<string[]> {
  const versions = new Set<string>();
  let published: Published | undefined;
  for (const range of ranges) {
    const exact = valid(range);
    const found = exact
      ? [exact]
      : matching(range, npmPackage, (published ??= await listReleases(npmPackage, signal)));
    for (const version of found) versions.add(version);
  }
  return [...versions].sort(compare);
}

function matching(range: string, npmPackage: string, { versions, tags }: Published): string[] {
  // A version names a folder, so only true ones are taken.
  const known = versions.flatMap((version) => valid(version) ?? []).sort(compare);
  const found = known.filter((version) => version === ownValue(tags, range) || satisfies(version, range));
  if (found.length > 0) return found;
  if (validRange(range) === null) {
    throw new CaptureSchemasError(
      "INVALID_OPTION",
      `"${range}" is not a version, a range or a tag of ${npmPackage}.`,
      { remedy: 'Write it as npm does: 1.2.3, 1.x, ">=1.2.0", "1.2.0 - 2.0.0" or latest.' },
    );
  }
  throw new CaptureSchemasError("INVALID_OPTION", `No release of ${npmPackage} is in the range "${range}".`, {
    remedy:
      known.length > 0
        ? `Its releases go from ${known[0]} to ${known.at(-1)}. A prerelease counts only where the range names one of the same version.`
        : "Check the package's name.",
  });
}
