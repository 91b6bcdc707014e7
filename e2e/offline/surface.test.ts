// What is pinned here has been promised to users. Add to it, but do not take away.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readCatalog } from "@capture-schemas/capture";
import { expect, test } from "vitest";
import { runCli } from "#test-support/cli";
import { readFolder, repositoryRoot, tempFolder } from "#test-support/folders";

const read = (path: string) => readFileSync(join(repositoryRoot, path), "utf8");
const manifestOf = (folder: string) => JSON.parse(read(`${folder}/package.json`));
const libraries = readdirSync(join(repositoryRoot, "packages")).filter((name) => name !== "cli");

test("each entry point's exports", async () => {
  const entries = libraries
    .flatMap((name) =>
      Object.keys(manifestOf(`packages/${name}`).exports).map((path) => name + path.slice(1)),
    )
    .filter((entry) => !/^connect|\/(internal|package\.json$)/.test(entry));
  const exported = await Promise.all(
    entries.map(async (entry) => [
      entry,
      Object.keys(await import(`@capture-schemas/${entry}`))
        .sort()
        .join(" "),
    ]),
  );
  expect(Object.fromEntries(exported)).toMatchInlineSnapshot(`
    {
      "annotations": "annotateTools assertToolCounts auditAnnotations effectiveHints inferAnnotations",
      "annotations/mcp": "withAnnotations",
      "capture": "captureAgent captureMcp listingClients readCatalog replayCatalog signIn signOut startInterceptServer supportedAgents toolSlug writeSnapshot",
      "contract": "compareSentTool diffCatalogs lintCatalog lintRules lintTargets sentChangeKinds",
      "contract/repair": "mendedIds repairCatalog repairTool withRepair",
      "contract/transport": "withAliases withLock",
      "project": "acceptChanges assertSnapshot checkProject initProject previewCatalog refreshProject releaseHistory wrapProject",
      "readme-gen": "hasMarkers removeSection renderTools toolPages updateReadme",
      "schema-core": "CaptureSchemasError canonicalJson defineTool registerTools toCatalog toJsonSchema",
      "schema-core/bridge": "ZodOverride fromZod toZod",
      "schema-core/effect": "defineTool provideLayer toJsonSchema",
      "snapshot": "fromFiles readCatalog toFiles toolSlug writeSnapshot",
    }
  `);
});

test("the error codes, each of which is thrown somewhere and documented", () => {
  const codes = [...read("packages/schema-core/src/error.ts").matchAll(/^ {2}\| "(\w+)"/gm)].map(
    ([, code]) => code!,
  );
  expect(codes.join(" ")).toMatchInlineSnapshot(
    `"COMMAND_NOT_FOUND COUNT_MISMATCH FILE_NOT_FOUND INSTALL_FAILED INVALID_ARGUMENTS INVALID_CATALOG INVALID_CONFIG INVALID_JSON INVALID_MARKERS INVALID_NAME INVALID_OPTION INVALID_RESULT INVALID_SCHEMA INVALID_SNAPSHOT IO_FAILED LIMIT_EXCEEDED PORT_UNAVAILABLE SNAPSHOT_BUSY SNAPSHOT_PROTECTED SNAPSHOT_STALE SOURCE_FAILED TIMED_OUT UNAUTHORIZED UNCLASSIFIED_TOOL UNSUPPORTED_FORMAT"`,
  );
  const source = [...libraries, "cli"]
    .flatMap((name) => Object.values(readFolder(join(repositoryRoot, "packages", name, "src"))))
    .join("\n");
  for (const code of codes) {
    expect(source.split(`"${code}"`).length, code).toBeGreaterThan(2);
    expect(read("docs/errors.md")).toContain(`| \`${code}\` |`);
  }
});

const sourceOf = (name: string) => readFolder(join(repositoryRoot, "packages", name, "src"));

test("a package imports only from the floors below its own", () => {
  const floors = [
    ["schema-core"],
    ["connect", "snapshot", "contract", "annotations", "readme-gen"],
    ["capture"],
    ["project"],
    ["cli"],
  ];
  expect(floors.flat().sort()).toEqual([...libraries, "cli"].sort());
  for (const [floor, names] of floors.entries()) {
    for (const name of names) {
      const imports = Object.values(sourceOf(name))
        .join("\n")
        .match(/(?<=(?:^(?:import|export|\}).*from |import\()"@capture-schemas\/)[\w-]+/gm);
      expect(floors.slice(0, floor).flat(), name).toEqual(expect.arrayContaining([...new Set(imports)]));
    }
  }
});

test("the root lists every library in the bundle, as an install from git needs", () => {
  const bundled = [...libraries, "cli"]
    .flatMap((name) => {
      const { dependencies, devDependencies } = manifestOf(`packages/${name}`);
      const source = Object.values(readFolder(join(repositoryRoot, "packages", name, "src"))).join("\n");
      const isImported = ([library]: [string, unknown]) =>
        new RegExp(`(?:from |import\\()"${library}["/]`).test(source);
      return Object.entries({ ...dependencies, ...devDependencies }).filter(isImported);
    })
    .filter(([name]) => !/^@(capture-schemas|types)\//.test(name));
  expect(Object.entries(manifestOf(".").devDependencies)).toEqual(expect.arrayContaining(bundled));
});

test("a format-1 snapshot and config open whole, and are still up to date", async () => {
  const cwd = tempFolder();
  cpSync(join(repositoryRoot, "e2e/fixtures/format-1"), cwd, { recursive: true });
  const { tools, passes } = await readCatalog(join(cwd, "tool-schemas"));
  expect({ tools, passes }).toEqual(JSON.parse(readFileSync(join(cwd, "catalog.json"), "utf8")));
  expect(await runCli(["check"], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("All checks pass."),
  });
  // Its sources are not there to run, but they get as far as saying so.
  expect(await runCli(["check", "--config", "live-sources.config.json"], { cwd })).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("4 of 4 checks failed"),
  });
});
