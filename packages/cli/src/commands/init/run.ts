import { existsSync, writeFileSync } from "node:fs";
import { agentNames } from "@capture-schemas/capture";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import { ioFailure, suggestion } from "@capture-schemas/schema-core/internal";
import { configName } from "../../config/config.ts";
import { variablesIn } from "../../config/variables.ts";
import { print, printable } from "../../output/terminal.ts";
import type { Destination, Origin } from "../../source/source.ts";
import { configText, withoutValues } from "./config-text.ts";

const installedSchema = "./node_modules/capture-schemas/config.schema.json";
const publishedSchema = "https://unpkg.com/capture-schemas/config.schema.json";

export function runInit(given: Origin, destination: Destination, { force }: { force?: boolean }): void {
  if (!force && existsSync(configName)) {
    throw new CaptureSchemasError("INVALID_CONFIG", `${configName} already exists.`, {
      remedy: 'Add the source to its "sources" list, or pass --force to replace the file.',
    });
  }
  const agent = "agent" in given ? given.agent.name?.split("@")[0] : undefined;
  if (agent !== undefined && !agentNames.includes(agent)) {
    throw new CaptureSchemasError("INVALID_OPTION", `There is no agent "${agent}".`, {
      remedy: suggestion(agent, agentNames),
    });
  }
  const origin = withoutValues(given);
  try {
    writeFileSync(
      configName,
      configText(origin, destination, existsSync(installedSchema) ? installedSchema : publishedSchema),
    );
  } catch (cause) {
    throw ioFailure(`write ${configName}`, cause);
  }
  const needed = [
    ...new Set("mcp" in origin ? variablesIn(JSON.stringify({ ...origin.mcp, command: undefined })) : []),
  ];
  print(`Wrote ${configName}.`);
  if (needed.length > 0)
    print(printable(`It holds no header or environment value. Set ${needed.join(", ")} before you run it.`));
  print(
    'Run "capture-schemas" to write the snapshot and the README section, and "capture-schemas check" in CI.',
  );
}
