import { dirname, resolve } from "node:path";
import { CaptureSchemasError } from "@capture-schemas/schema-core";
import {
  isPlainWord,
  parseJson,
  type Path,
  placeInJson,
  toPointer,
} from "@capture-schemas/schema-core/internal";
import { readText } from "../read-text.ts";
import type { WrittenConfig } from "./config.ts";
import { configSchema } from "./schema.ts";

/** Reads a config and gives each source its folder, from which all paths and commands are meant. */
export function readConfig(file: string): WrittenConfig {
  const text = readText(file, { remedy: "Write one, or name one that is elsewhere.", option: "config" });
  const refuse = (path: Path, message: string): never => {
    const [problem, remedy = "Mend it there. An editor that reads the file's $schema shows what fits."] =
      message.split("\n");
    throw new CaptureSchemasError(
      "INVALID_CONFIG",
      `${file}:${placeInJson(text, path)}: ${problem}, at ${toPointer(shownPath(path)) || "the top"}.`,
      { remedy },
    );
  };
  const json = parseJson(text, file);
  const parsed = configSchema.safeParse(json);
  if (!parsed.success) {
    // A mistyped key also makes the right one missing, and the typo is the cause.
    const issue =
      parsed.error.issues.find(({ code }) => code === "unrecognized_keys") ?? parsed.error.issues[0];
    const path = [
      ...(issue?.path ?? []),
      ...(issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : []),
    ];
    return refuse(
      path.map((step) => (typeof step === "number" ? step : String(step))),
      issue?.message.replace(/^Invalid input: /, "") ?? "",
    );
  }
  const { ignore } = parsed.data;
  const addresses = parsed.data.sources.flatMap((source) =>
    "mcp" in source ? (source.mcp.url?.replace(/\?.*/, "") ?? []) : [],
  );
  const amongOthers = new Set(addresses).size > 1;
  const sources = parsed.data.sources.map((source) => ({
    ...source,
    ...(amongOthers && "mcp" in source && { mcp: { ...source.mcp, amongOthers } }),
    root: dirname(file),
    ignore: [...source.ignore, ...ignore],
  }));
  const config = { file, sources, ignore };
  assertDistinctOutputs(config, refuse);
  return config;
}

/** A secret may have been typed in place of a header's or a variable's name. The line and column still find it. */
function shownPath(path: Path): Path {
  const isNamed = ["headers", "env"].includes(String(path.at(-2)));
  return isNamed && !String(path.at(-1)).split(/[-_]/).every(isPlainWord) ? path.slice(0, -1) : path;
}

function assertDistinctOutputs(
  { sources }: WrittenConfig,
  refuse: (path: Path, message: string) => never,
): void {
  const seen = new Set<string>();
  const claim = (output: string, path: Path, message: string): void => {
    if (seen.has(output)) refuse(path, message);
    seen.add(output);
  };
  for (const [index, { root = ".", out, readme }] of sources.entries()) {
    claim(resolve(root, out), ["sources", index], `two sources write to ${out}\nGive each its own "out".`);
    for (const [position, { file, split, section = "" }] of readme.entries()) {
      claim(
        `${resolve(root, file)}#${section}`,
        ["sources", index, "readme", position],
        `two entries write one section of ${file}\nGive each its own "section".`,
      );
      if (split === undefined) continue;
      claim(
        `${resolve(root, split)}#${section}`,
        ["sources", index, "readme", position, "split"],
        `two entries write pages to ${split}\nGive each its own folder.`,
      );
    }
  }
}
