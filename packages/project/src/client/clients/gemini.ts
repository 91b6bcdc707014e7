import { homedir } from "node:os";
import { join } from "node:path";
import { valueAt } from "@capture-schemas/schema-core/internal";
import { type Client, type Expand, usualKeys, usualLists } from "../client.ts";
import { isNoSecret } from "../environment.ts";
import { foldersFrom, isListed, optionalSettings } from "../files.ts";
import { unset } from "../variables.ts";

const expand: Expand = (text, scope, field) => {
  const portable =
    field === "env" && process.platform === "win32" ? text.replace(/%(\w+)%/g, "$${$1}") : text;
  return portable.replace(
    /\$(?:(\w+)|\{(\w+)(?::-([^}]*))?\})/g,
    (whole, bare: string | undefined, braced: string, fallback: string | undefined) => {
      const name = bare ?? braced;
      if (fallback !== undefined) return scope.read(name) || fallback;
      return scope.read(name) ?? unset(name, scope, field === "env" ? "" : whole);
    },
  );
};

export const gemini: Client = {
  name: "gemini",
  title: "Gemini CLI",
  paths: /\/(?:\.gemini|gemini-?cli)\/[^/]+$/i,
  lists: usualLists,
  keys: [...usualKeys, "cwd", "httpUrl", "includeTools", "excludeTools"],
  expand,
  disables: (name, { document }) =>
    isListed(document, ["mcp", "excluded"], name) ||
    (valueAt(document, ["mcp", "allowed", 0]) !== undefined && !isListed(document, ["mcp", "allowed"], name)),
  skips: (name) =>
    valueAt(optionalSettings(join(homedir(), ".gemini/mcp-server-enablement.json")), [
      name.toLowerCase(),
      "enabled",
    ]) === false,
  envFiles: ({ workspace }) =>
    [...foldersFrom(workspace), homedir()].flatMap((folder) => [
      join(folder, ".gemini/.env"),
      join(folder, ".env"),
    ]),
  passesOn: isNoSecret,
  relists: "all",
};
