import { mkdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Mask } from "@capture-schemas/connect";
import { spellingsOf } from "@capture-schemas/connect/process";
import { fileTask, type Resource, scratchFolder } from "@capture-schemas/connect/scoped";
import { isolatedEnv } from "./environment.ts";
import * as Effect from "effect/Effect";

export type Sandbox = {
  home: string;
  cwd: string;
  tmp: string;
  env: Record<string, string | undefined>;
  masks: Mask[];
};

/** Throw-away folders for one run, an environment that knows only them, and masks for their paths. */
export function makeSandbox(programs: readonly string[]): Resource<Sandbox> {
  return Effect.flatMap(scratchFolder(tmpdir()), (root) =>
    fileTask(`make folders in ${root}`, () => {
      const [home, cwd, tmp] = [join(root, "home"), join(root, "work"), join(root, "tmp")];
      for (const folder of [home, cwd, tmp]) mkdirSync(folder);
      // Claude Code names a project's folders after its path, with hyphens for all else.
      const masks: Mask[] = [
        ...Object.entries({ home, cwd, tmp }).flatMap(([name, path]) =>
          spellingsOf(path).map((text): Mask => [text, `<${name}>`]),
        ),
        [cwd.replace(/[^A-Za-z0-9]/g, "-"), "<project>"],
      ];
      return { home, cwd, tmp, masks, env: isolatedEnv(home, tmp, programs) };
    }),
  );
}

/** Writes files below a folder. Anything but a string is written as JSON. */
export function writeFiles(folder: string, files: Readonly<Record<string, unknown>>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof content === "string" ? content : JSON.stringify(content));
  }
}
