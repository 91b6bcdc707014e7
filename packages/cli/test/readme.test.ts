import { chmodSync, existsSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { writeSnapshot } from "@capture-schemas/capture";
import { expect, test } from "vitest";
import { cliPath, runCli, start } from "#test-support/cli";
import { readFolder, tempFolder } from "#test-support/folders";
import { posixTest } from "#test-support/systems";

const inputSchema = { type: "object" };
const catalog = { tools: ["get_item", "delete_item"].map((name) => ({ name, inputSchema })) };
const markers = "<!-- capture-schemas:start -->\n<!-- capture-schemas:end -->\n";

async function project(files: Record<string, unknown> = {}) {
  const cwd = tempFolder(files);
  await writeSnapshot(join(cwd, "tool-schemas"), catalog);
  return cwd;
}

const readme = (cwd: string, ...args: string[]) => runCli(["readme", ...args], { cwd });
const read = (cwd: string, file = "README.md") => readFileSync(join(cwd, file), "utf8");

test("lists a folder of bare schemas, and then leaves the file alone", async () => {
  const cwd = tempFolder({
    "README.md": "# Prompts\n",
    "tool-schemas/lsp.json": inputSchema,
    "tool-schemas/ask-user-question.json": inputSchema,
    "tool-schemas/README.md": "Notes\n",
  });
  expect(await readme(cwd)).toEqual({ code: 0, stdout: "README.md was updated.\n", stderr: "" });
  expect(read(cwd)).toMatchInlineSnapshot(`
    "# Prompts

    <!-- capture-schemas:start -->

    ### Tool Schemas

    The JSON input schemas of 2 tools. See [tool-schemas/README.md](./tool-schemas/README.md) for more.

    - [Tool Schema: AskUserQuestion](./tool-schemas/ask-user-question.json)
    - [Tool Schema: LSP](./tool-schemas/lsp.json)

    <!-- capture-schemas:end -->
    "
  `);
  const { ino, mtimeMs } = statSync(join(cwd, "README.md"));
  expect(await readme(cwd)).toMatchObject({ code: 0, stdout: "README.md is up to date.\n" });
  expect(statSync(join(cwd, "README.md"))).toMatchObject({ ino, mtimeMs });
});

test.each([
  ["docs/api/tools.md", "(../../tool-schemas/get-item.json)"],
  ["tool-schemas/README.md", "(./get-item.json)"],
])("creates %s with links from there", async (file, link) => {
  const cwd = await project();
  expect(await readme(cwd, "--file", file)).toMatchObject({ code: 0, stdout: `${file} was created.\n` });
  expect(read(cwd, file)).toContain(link);
  expect(await readme(cwd, "--file", file, "--check")).toMatchObject({ code: 0 });
});

posixTest("links nothing for a catalog from a file, standard input or git", async () => {
  const cwd = await project({ "tools.json": catalog });
  const commit = "git init -q && git add . && git -c user.name=t -c user.email=t@example.test commit -qm t";
  await start("/bin/sh", ["-c", commit], { cwd }).finished;
  for (const location of ["tools.json", "-", "HEAD:tool-schemas"]) {
    const { stdout } = await runCli(["readme", location, "--file", "-"], {
      cwd,
      input: JSON.stringify(catalog),
    });
    expect(stdout).toBe(
      "### Tool Schemas\n\n2 tools.\n\n- Tool Schema: delete_item\n- Tool Schema: get_item\n",
    );
  }
  expect(existsSync(join(cwd, "README.md"))).toBe(false);
});

test("does nothing without a snapshot or markers, and fails with only the markers", async () => {
  const cwd = tempFolder({ "README.md": "# T\n", "marked.md": markers });
  const before = readFolder(cwd);
  const missing = { code: 2, stderr: expect.stringContaining("no file or folder at tool-schemas") };
  expect(await readme(cwd)).toMatchObject({ code: 0, stdout: expect.stringContaining("was left alone") });
  expect(await readme(cwd, "--file", "new.md", "--check")).toMatchObject({ code: 0 });
  expect(await readme(cwd, "--file", "marked.md")).toMatchObject(missing);
  expect(await readme(cwd, "tool-schemas")).toMatchObject(missing);
  expect(readFolder(cwd)).toEqual(before);
});

test("--check prints the diff, exits 1 and writes nothing", async () => {
  const cwd = await project({ "README.md": `\u001b[2J\n\n${markers}` });
  const before = readFolder(cwd);
  const { code, stdout } = await readme(cwd, "--check");
  expect(code).toBe(1);
  expect(stdout).toMatchInlineSnapshot(`
    "--- README.md
    +++ README.md
    @@ -1,4 +1,12 @@
     \\u001b[2J
     
     <!-- capture-schemas:start -->
    +
    +### Tool Schemas
    +
    +The JSON input schemas of 2 tools.
    +
    +- [Tool Schema: delete_item](./tool-schemas/delete-item.json)
    +- [Tool Schema: get_item](./tool-schemas/get-item.json)
    +
     <!-- capture-schemas:end -->

    README.md is out of date. Generate it again and commit the result.
    "
  `);
  const json = await readme(cwd, "--check", "--format", "json", "--file", "new.md");
  expect(JSON.parse(json.stdout)).toEqual({
    file: "new.md",
    status: "missing",
    diff: expect.stringContaining("+### Tool Schemas"),
    line: 1,
  });
  expect((await readme(cwd, "--check", "--format", "github")).stdout).toMatch(/^::error file=README\.md,/m);
  expect(readFolder(cwd)).toEqual(before);
});

posixTest("keeps a link, the mode, a byte-order mark and CRLF", async () => {
  const cwd = await project({ "docs/real.md": "\uFEFF# Título\r\n" });
  chmodSync(join(cwd, "docs/real.md"), 0o640);
  symlinkSync("docs/real.md", join(cwd, "README.md"));
  await readme(cwd);
  expect(lstatSync(join(cwd, "README.md")).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, "docs/real.md")).mode & 0o777).toBe(0o640);
  expect(read(cwd)).toMatch(/^\uFEFF# Título\r\n\r\n<!-- capture-schemas:start -->(?:.*\r\n)+$/);
});

test("passes its flags on", async () => {
  const cwd = await project({ "README.md": "## Use\n\n## Licence\n" });
  const flags =
    "--style table --section api --after Use --group-by kind --preset words --tokens --fold --title API --heading-level 2";
  expect(await readme(cwd, ...flags.split(" "))).toMatchObject({ code: 0 });
  expect(read(cwd)).toMatch(
    /^## Use\n\n<!-- capture-schemas:start api -->\n\n## API\n.*### Tools that read\n\n<details>.*\| Reads \| \d+ \|.*## Licence\n$/s,
  );
});

test.each([
  [Buffer.from("caf\xe9\n", "latin1"), "README.md is not UTF-8 text"],
  [Buffer.from("# T\n", "utf16le"), "README.md is not UTF-8 text"],
  [
    Buffer.from("\n<!-- capture-schemas:start -->\ntext\n"),
    "README.md: Line 2: <!-- capture-schemas:start --> has no end marker",
  ],
])("refuses a file that it would damage (%#)", async (bytes, message) => {
  const cwd = await project({ "README.md": bytes });
  expect(await readme(cwd)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(readFileSync(join(cwd, "README.md"))).toEqual(bytes);
});

test.each([
  [["--file", "tool-schemas/get-item.json"], "is not a Markdown file"],
  [["--file", "new.md", "--after", "Usage"], "Add that heading"],
  [["--file", "tool-schemas"], "it is not a file"],
  [["--file", "broken.md"], "Could not read broken.md"],
  [["--file", "-", "--check"], "only prints Markdown"],
  [["--section", "a b"], 'The option "section" cannot be "a b"'],
  [["--heading-level", "7"], "from 1 to 6"],
])("refuses %j", async (args, message) => {
  const cwd = await project();
  symlinkSync("nowhere.md", join(cwd, "broken.md"));
  expect(await readme(cwd, ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

posixTest("a write that runs out of room leaves the file whole", async () => {
  const cwd = await project({ "README.md": "A line of prose.\n".repeat(1000) });
  const before = readFolder(cwd);
  const limited = start("/bin/sh", ["-c", 'ulimit -f 4; exec node "$0" readme', cliPath], { cwd });
  expect((await limited.finished).code).not.toBe(0);
  expect(readFolder(cwd)).toEqual(before);
});
