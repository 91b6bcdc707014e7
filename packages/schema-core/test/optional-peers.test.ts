import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { start } from "#test-support/cli";
import { repositoryRoot, tempFolder } from "#test-support/folders";

const source = join(repositoryRoot, "packages/schema-core");

/** A project with the built package, its dependencies and the named peers, and nothing else. */
function projectWith(peers: string[], main: string) {
  const cwd = tempFolder({ "main.mjs": main, "main.mts": main });
  const installed = join(cwd, "node_modules/@capture-schemas/schema-core");
  for (const part of ["package.json", "dist"])
    cpSync(join(source, part), join(installed, part), { recursive: true });
  const { dependencies } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  for (const name of [...Object.keys(dependencies), ...peers]) {
    mkdirSync(dirname(join(cwd, "node_modules", name)), { recursive: true });
    symlinkSync(realpathSync(join(source, "node_modules", name)), join(cwd, "node_modules", name));
  }
  return (...args: string[]) => start(process.execPath, args, { cwd }).finished;
}

test("the root entry point runs and type-checks with no Effect, zod or MCP SDK", async () => {
  const node = projectWith(
    [],
    `import { defineTool } from "@capture-schemas/schema-core";
     const parameters = { type: "object", properties: { n: { default: 7 } } };
     const tool = defineTool({ name: "a", description: "A.", parameters, handler: ({ n }) => n });
     console.log((await tool.call({})).content[0]?.text);`,
  );
  expect(await node("main.mjs")).toEqual({ code: 0, stdout: "7\n", stderr: "" });
  const tsc = join(repositoryRoot, "node_modules/typescript/bin/tsc");
  expect(await node(tsc, "--noEmit", "--strict", "--module", "nodenext", "main.mts")).toMatchObject({
    code: 0,
    stdout: "",
  });
});

test("the Effect entry point runs with no zod", async () => {
  const node = projectWith(
    ["effect"],
    `import { toJsonSchema } from "@capture-schemas/schema-core/effect";
     import * as Schema from "effect/Schema";
     console.log(toJsonSchema(Schema.Int).type);`,
  );
  expect(await node("main.mjs")).toEqual({ code: 0, stdout: "integer\n", stderr: "" });
});
