// Shows the command at work on the demo server, in a temporary folder.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "tour-"));

const main = inRepository("packages/cli/dist/main.js");
const quietly = (program, ...args) => execFileSync(program, args, { cwd, stdio: "pipe" });

/** Makes a release of the demo server in which its search tool has this name, and renews the snapshot. */
function release(name, { hasAlias }) {
  const folder = join(cwd, "release");
  cpSync(inRepository("apps/demo-server/dist"), folder, { recursive: true });
  const plugin = join(folder, "plugins/search.js");
  writeFileSync(plugin, readFileSync(plugin, "utf8").replace("search_todos", name));
  const server = join(folder, "server.js");
  writeFileSync(server, readFileSync(server, "utf8").replace('"search"', '"search", "find"'));
  if (!hasAlias) writeFileSync(join(folder, "aliases.js"), "export const aliases = {};");
  quietly(process.execPath, main);
}

function step(title, command, expectedCode = 0) {
  console.log(`\n## ${title}\n\n$ capture-schemas ${command}`);
  const args = [main, ...command.split(" ")];
  const { status } = spawnSync(process.execPath, args, { cwd, stdio: "inherit" });
  if (status !== expectedCode) throw new Error(`Expected exit code ${expectedCode}, but it was ${status}.`);
}

try {
  symlinkSync(inRepository("apps/demo-server/dist"), join(cwd, "demo-server"), "junction");
  step("Capture the demo server's tools", "mcp -- node demo-server/main.js");
  step("Audit their hints", "annotate");
  step("Write their docs", "readme --style table");
  console.log(`\n${readFileSync(join(cwd, "README.md"), "utf8").trim()}`);

  step("Repair them for OpenAI's strict mode", "repair --target openai-strict --out repaired");
  step("Confirm that it would take them", "lint repaired --target openai-strict");

  cpSync(join(cwd, "tool-schemas"), join(cwd, "next-release"), { recursive: true });
  const file = join(cwd, "next-release/list-todos.json");
  const schema = JSON.parse(readFileSync(file, "utf8"));
  schema.properties.limit.maximum = 50;
  writeFileSync(file, JSON.stringify(schema));
  step("Catch a breaking change: the next release caps a limit at 50", "diff tool-schemas next-release", 1);

  symlinkSync(inRepository("apps/demo-server/node_modules"), join(cwd, "node_modules"), "junction");
  const source = { mcp: { command: ["node", "release/main.js"] }, out: "released" };
  writeFileSync(join(cwd, "capture-schemas.config.json"), JSON.stringify({ sources: [source] }));
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  release("find_todos", { hasAlias: false });
  // The user's own settings, such as hooks and signing, have no place in this throw-away repository.
  const settings = [
    "user.name=Tour",
    "user.email=tour@example.com",
    "commit.gpgsign=false",
    "core.hooksPath=none",
  ];
  quietly("git", "init");
  quietly("git", "add", "--force", "released", "capture-schemas.config.json");
  quietly("git", ...settings.flatMap((setting) => ["-c", setting]), "commit", "-m", "Release");
  release("search_todos", { hasAlias: false });
  step("Rename find_todos to search_todos: the gate fails", "check --against HEAD", 1);
  release("search_todos", { hasAlias: true });
  step("Give that entry to withAliases: the old name works, and the gate passes", "check --against HEAD");
} finally {
  rmSync(cwd, { recursive: true });
}
