import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { type Mask, masker, maskTool } from "@capture-schemas/connect";
import { spellingsOf } from "@capture-schemas/connect/process";
import type { Tool } from "@capture-schemas/schema-core";
import { dateMasker, withoutExampleYears } from "./dates.ts";
import { realProgram } from "./version.ts";

/** What varies from run to run in the texts that an agent sends. */
export type Run = {
  readonly masks: readonly Mask[];
  /** The user's own folder, if the agent ran there. */
  readonly ownFolder: string | undefined;
  /** The variables that may give the agent its locale. */
  readonly env: NodeJS.ProcessEnv;
};

/** A function that rids a tool of all that varies by run. */
export function steadier(run: Run): (tool: Tool) => Tool {
  const [mask, dates] = [runMasker(run), dateMasker(run.env)];
  // A date in an enum or a default is data, and stays.
  return (tool) =>
    maskTool(tool, (text, key) => mask(key === "description" ? withoutExampleYears(dates(text)) : text));
}

/** A function that rids a text of the run's folders and secrets. */
export function runMasker({ masks, ownFolder }: Run): (text: string) => string {
  const mask = masker(masks);
  const folders = ownFolder === undefined ? undefined : folderMasker(ownFolder);
  return folders ? (text) => folders(mask(text)) : mask;
}

/** A mask for where an agent is installed, which it may name. */
export function installMasks(executable: string): Mask[] {
  const install = /^.*?[\\/]node_modules(?=[\\/])/.exec(realProgram(executable))?.[0];
  return install ? spellingsOf(install).map((text) => [text, "<node_modules>"]) : [];
}

/** The user's folders may be as short as `/app`, so they are masked only as whole paths, and never as the root. */
function folderMasker(cwd: string): (text: string) => string {
  const folders = [
    [realpathSync(cwd), "<cwd>"],
    [resolve(cwd), "<cwd>"],
    [homedir(), "<home>"],
  ] as const;
  const inOne = (text: string, [path, placeholder]: Mask): string =>
    text.replaceAll(path, (_found, at: number) => {
      const around = text.charAt(at - 1) + text.charAt(at + path.length);
      return /[\w-]/.test(around) ? path : placeholder;
    });
  const longestFirst = folders
    .filter(([path]) => dirname(path) !== path)
    .flatMap(([path, placeholder]) => spellingsOf(path).map((text): Mask => [text, placeholder]))
    .sort(([a], [b]) => b.length - a.length);
  return (text) => longestFirst.reduce(inOne, text);
}
