import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { messageOf, ownValue, systemCode } from "@capture-schemas/schema-core/internal";
import { runGit } from "@capture-schemas/snapshot/internal";

/** What git prints when it is run in a folder. */
export async function git(folder: string, ...args: string[]): Promise<string> {
  try {
    return new TextDecoder().decode(await runGit(folder, args)).trim();
  } catch (cause) {
    if (systemCode(cause) === "ENOENT") {
      throw new CaptureSchemasError(
        "COMMAND_NOT_FOUND",
        "Reading earlier snapshots takes git, which is not on PATH.",
        {
          remedy: "Install git.",
          cause,
        },
      );
    }
    const reason = (ownValue(cause, "stderr")?.toString() ?? messageOf(cause)).trim();
    throw new CaptureSchemasError("FILE_NOT_FOUND", `Git could not read the repository: ${reason}`, {
      remedy: "Run this inside the git repository that holds the snapshots.",
      cause,
    });
  }
}
