import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { ownValue } from "@capture-schemas/schema-core/internal";
import compare from "semver/functions/compare.js";
import satisfies from "semver/functions/satisfies.js";
import valid from "semver/functions/valid.js";
import validRange from "semver/ranges/valid.js";

/** What a registry says of a package. */
export type Published = {
  readonly versions: readonly string[];
  /** The version that each tag stands for. */
  readonly tags: Readonly<Record<string, unknown>>;
  /** When each version was published. */
  readonly times: Readonly<Record<string, unknown>>;
};

/** The versions that a range or a tag stands for, oldest first. */
export function versionsIn(range: string, { versions, tags }: Published): string[] {
  // A version names a folder, so only true ones are taken.
  return versions
    .flatMap((version) => valid(version) ?? [])
    .filter((version) => version === ownValue(tags, range) || satisfies(version, range))
    .sort(compare);
}

/** When a version was published, if the registry says. */
export function publishedAt(version: string, { times }: Published): Date | undefined {
  const time = Date.parse(String(ownValue(times, version)));
  return Number.isNaN(time) ? undefined : new Date(time);
}

/** The error for a range or a tag that stands for no version. */
export function noRelease(
  range: string,
  npmPackage: string,
  { versions, tags }: Published,
): CaptureSchemasError {
  const named = Object.keys(tags);
  const example = `Write it as npm does: 1.2.3, 1.x, ">=1.2.0" or "1.2.0 - 2.0.0".`;
  const [message, remedy] =
    validRange(range) === null
      ? [
          `"${range}" is not a version, a range or a tag of ${npmPackage}.`,
          named.length > 0 ? `${example} Its tags are: ${named.join(", ")}.` : example,
        ]
      : [
          `No release of ${npmPackage} is in the range "${range}".`,
          versions.length > 0
            ? `Its releases go from ${versions[0]} to ${versions.at(-1)}. A prerelease counts only where the range names one of the same version.`
            : `It has only prereleases and no "latest" tag, so name a version or another tag, such as ${npmPackage}@next.`,
        ];
  return new CaptureSchemasError("INVALID_OPTION", message, { remedy });
}
