import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { captureMcp } from "@capture-schemas/capture";
import { expect } from "vitest";
import { tempFolder } from "#test-support/folders";
import { scriptedServer, tool } from "#test-support/programs";
import { linuxTest } from "#test-support/systems";

linuxTest("a tool holds no path of the checkout, even one that is reached through a link", async () => {
  const repository = tempFolder({ ".git/HEAD": "", "server/main.js": "" });
  const link = join(tempFolder(), "link");
  symlinkSync(repository, link);
  const folder = { default: `${repository}/server/out` };
  const { launch } = scriptedServer({
    tools: [tool("save", { folder }, { description: `Reads ${repository}/data.` })],
  });
  expect((await captureMcp({ ...launch, cwd: join(link, "server") })).tools).toEqual([
    tool("save", { folder: { default: "<cwd>/out" } }, { description: "Reads <repository>/data." }),
  ]);
});
