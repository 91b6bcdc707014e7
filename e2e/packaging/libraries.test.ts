import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { buildSync } from "esbuild";
import { fromMarkdown } from "mdast-util-from-markdown";
import { expect, test } from "vitest";
import { repositoryRoot, tempFolder, writeFiles } from "#test-support/folders";
import { scriptedServer, tool } from "#test-support/programs";
import { devTool, installedSize, libraries, nodes, projectWith, run, tarballOf, tarballs } from "./packed.ts";

const manifestOf = (name: string) =>
  JSON.parse(readFileSync(join(repositoryRoot, "packages", name || "cli", "package.json"), "utf8"));
const publicEntries = (name: string) =>
  Object.entries<any>(manifestOf(name).exports).flatMap(([path, { types }]) => (types ? path : []));

/** A library and those below it. Nothing is published yet, so npm must be given each one's tarball. */
function withSiblings(name: string): string[] {
  const below = libraries.filter(
    (other) => `@capture-schemas/${other}` in (manifestOf(name).dependencies ?? {}),
  );
  return [...new Set([name, ...below.flatMap(withSiblings)])];
}

const install = (name: string) => projectWith(...withSiblings(name).map(tarballOf));

/** Compiles a file of `users/` in strict mode with both TypeScript lines. No declaration may need Node's types. */
function compile(cwd: string, user: string, more: object = {}) {
  cpSync(join(import.meta.dirname, "users", `${user}.ts`), join(cwd, "user.ts"));
  const compilerOptions = { strict: true, module: "nodenext", target: "es2022", types: [], ...more };
  writeFiles(cwd, { "tsconfig.json": { compilerOptions, include: ["*.ts"] } });
  run(cwd, process.execPath, devTool("e2e/node_modules/typescript-5/bin/tsc"), "--noEmit");
  run(cwd, devTool("node_modules/.bin/tsc"));
}

/** A file that imports, by name, each value that the entry points export at run time. */
async function importingAll(specifiers: string[]) {
  const lines = specifiers.map(async (specifier, index) => {
    const names = Object.keys(await import(specifier)).map((name) => `${name} as ${name}${index}`);
    return `export { ${names.join(", ")} } from "${specifier}";`;
  });
  return (await Promise.all(lines)).join("\n");
}

function addressesIn(node: { type: string; url?: string; children?: (typeof node)[] }): string[] {
  return [...(node.url ? [node.url] : []), ...(node.children ?? []).flatMap(addressesIn)];
}

test.each([...libraries, ""])(
  "the %s tarball is clean under publint and attw, and its README links only to what it holds",
  (name) => {
    expect(
      run(tarballs, devTool("e2e/node_modules/.bin/publint"), "run", tarballOf(name), "--strict"),
    ).toContain("All good");
    if (name) {
      const entries = ["--entrypoints", ...publicEntries(name)];
      run(
        tarballs,
        devTool("e2e/node_modules/.bin/attw"),
        tarballOf(name),
        "--profile",
        "esm-only",
        ...entries,
      );
    }
    const readme = fromMarkdown(run(tarballs, "tar", "-xOf", tarballOf(name), "package/README.md"));
    const linked = addressesIn(readme)
      .filter((address) => !/^(?:https?:|#)/.test(address))
      .map((address) => join("package", address.replace(/#.*/, "")));
    expect(run(tarballs, "tar", "-tf", tarballOf(name)).split("\n")).toEqual(
      expect.arrayContaining(["package/LICENSE", ...linked]),
    );
  },
);

const needPeers = ["./effect", "./bridge"];

test.each([
  ["schema-core", 6, "'7'"],
  ["annotations", 6, "read"],
  ["snapshot", 6, "get-book.json"],
  ["connect", 10, "library-server"],
  ["contract", 9, "breaking books_get"],
  ["readme-gen", 16, "1 tool."],
  ["capture", 12, "get-book.json"],
  ["project", 25, "true"],
])(
  "%s installs alone in under %i MB, declares all it exports, and runs on each Node",
  async (name, most, output) => {
    const cwd = install(name);
    expect(installedSize(cwd)).toBeLessThan(most);
    const entries = publicEntries(name).filter((entry) => !needPeers.includes(entry));
    const [command, ...args] = scriptedServer({ tools: [tool("get_book")] }).argv;
    writeFiles(cwd, {
      "all.ts": await importingAll(entries.map((entry) => `@capture-schemas/${name}${entry.slice(1)}`)),
      "server.json": { command, args },
      "capture-schemas.config.json": {
        sources: [{ mcp: { command: [command, ...args] }, readme: [{ style: "table" }] }],
      },
    });
    compile(cwd, name);
    for (const node of nodes) expect(run(cwd, node, "--import", "./all.js", "user.js")).toContain(output);
  },
);

test("what is bundled comes with its licence, and capture has no Effect beside that of connect", () => {
  const notices = (name: string) =>
    run(tarballs, "tar", "-xOf", tarballOf(name), "package/dist/THIRD-PARTY-NOTICES.txt");
  expect(notices("connect")).toMatch(/Name: effect[^]*Permission is hereby granted/);
  expect(notices("project")).toMatch(/Name: zod[^]*Permission is hereby granted/);
  expect(notices("capture") + notices("project")).not.toContain("Name: effect");
});

test("a server with zod, Effect and the SDK compiles, and works when it is bundled", async () => {
  const cwd = install("annotations");
  for (const peer of ["effect", "zod", "@modelcontextprotocol/server"]) {
    mkdirSync(dirname(join(cwd, "node_modules", peer)), { recursive: true });
    symlinkSync(realpathSync(devTool(`e2e/node_modules/${peer}`)), join(cwd, "node_modules", peer));
  }
  writeFiles(cwd, {
    "all.ts": await importingAll(needPeers.map((entry) => `@capture-schemas/schema-core${entry.slice(1)}`)),
  });
  // The declarations of Effect and of the SDK need a newer library than ours do, and Node's types.
  compile(cwd, "server", { skipLibCheck: true });

  // The bundles lie where no package can be found.
  const out = tempFolder();
  for (const [format, file] of [
    ["esm", "server.mjs"],
    ["cjs", "server.cjs"],
  ] as const) {
    const outfile = join(out, file);
    buildSync({
      entryPoints: [join(cwd, "user.js")],
      outfile,
      bundle: true,
      platform: "node",
      format,
      logLevel: "error",
    });
    const client = new Client({ name: "test", version: "1" });
    await client.connect(new StdioClientTransport({ command: process.execPath, args: [outfile] }));
    const call = async (name: string, args: any) =>
      (await client.callTool({ name, arguments: args })).content;
    try {
      expect((await client.listTools()).tools[0]).toMatchObject({
        inputSchema: { properties: { limit: { default: 20 } }, required: ["query"] },
        annotations: { readOnlyHint: true },
      });
      expect(await call("search_books", { query: "owl" })).toMatchObject([{ text: "owl 20" }]);
      expect(await call("search_books", {})).toMatchObject([
        { text: expect.stringContaining("query: Invalid input: expected string") },
      ]);
      expect(await call("count_books", {})).toMatchObject([{ text: "3" }]);
      expect(await call("get_shelf", {})).toMatchObject([{ text: "7" }]);
    } finally {
      await client.close();
    }
  }
});
