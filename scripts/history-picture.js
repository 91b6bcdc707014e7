// Draws docs/history.png from the releases of an invented server. It needs the built command, git and Chromium.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchers } from "../e2e/browser/launchers.js";

const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const text = { type: "string" };
const tool = (name, description, properties) => ({
  name,
  description,
  inputSchema: { type: "object", properties },
});
const rules = [
  "Lends a book to a reader.",
  "",
  "Before you call it:",
  "- Look the book up, since a title may have several copies.",
  "- Ask the reader for their card number, and never guess one.",
  "- Check that the reader has no book that is overdue.",
  "",
  "The loan:",
  "- It lasts 14 days, and can be renewed once.",
  "- A reference book cannot leave the building.",
  "- A reader may have five books at a time.",
  "- The result has the day of return, which you should tell the reader.",
  "- If every copy is out, the call fails and names the day on which the first is due.",
];

const tools = {
  find: tool("find_book", "Finds books by title or author.", { query: text }),
  lend: tool("lend_book", rules.join("\n"), { book: text, card: text }),
};
const add = (...definition) => (tools[definition[0]] = tool(...definition));
const releases = {
  "1.0.0": () => {},
  "1.1.0": () => add("return_book", "Takes a book back, and says whether it was late.", { book: text }),
  "1.1.1": () => {},
  "1.2.0": () => add("list_loans", "Lists a reader's loans, with the soonest due first.", { card: text }),
  "1.2.1": () => (tools.find.description += " It matches whole words, and gives at most twenty books."),
  "1.3.0": () =>
    add("export_catalogue", "Writes the whole catalogue as a table, with a row for each copy.", {
      format: text,
    }),
  "1.3.1": () => {},
  "2.0.0": () => (tools.find.name = "search_books"),
  "2.1.0": () =>
    add("renew_loan", "Extends a loan, unless another reader waits for the book.", {
      book: text,
      card: text,
    }),
  "3.0.0": () => {
    delete tools.export_catalogue;
    add("reserve_book", "Puts a reader in the queue for a book that is out, and gives their place.", {
      book: text,
      card: text,
    });
    const edited = rules.with(8, "- It lasts 21 days, and can be renewed twice.");
    tools.lend.description = edited
      .toSpliced(9, 0, "- A reserved book goes to the first reader in its queue.")
      .join("\n");
  },
};

const cwd = mkdtempSync(join(tmpdir(), "history-picture-"));
const browser = await launchers.Chromium();
try {
  execFileSync("git", ["init", "-q"], { cwd });
  for (const [index, [version, change]] of Object.entries(releases).entries()) {
    change();
    writeFileSync(join(cwd, "library.json"), JSON.stringify(Object.values(tools)));
    const env = {
      ...process.env,
      GIT_COMMITTER_DATE: new Date(Date.UTC(2025, 0, 6 + 23 * index, 12)).toISOString(),
    };
    for (const args of [
      ["add", "."],
      ["commit", "-qm", version, "--allow-empty"],
      ["tag", `v${version}`],
    ])
      execFileSync("git", ["-c", "user.name=Demo", "-c", "user.email=demo@example.com", ...args], {
        cwd,
        env,
      });
  }
  const command = [
    fromRoot("packages/cli/dist/main.js"),
    "history",
    "git",
    "library.json",
    "--format",
    "html",
  ];
  writeFileSync(join(cwd, "history.html"), execFileSync(process.execPath, command, { cwd }));
  const page = await browser.newPage({ viewport: { width: 1000, height: 900 } });
  await page.goto(pathToFileURL(join(cwd, "history.html")).href);
  await page.screenshot({ path: fromRoot("docs/history.png") });
} finally {
  await browser.close();
  rmSync(cwd, { recursive: true });
}
