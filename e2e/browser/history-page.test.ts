import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { runCli } from "#test-support/cli";
import { tool } from "#test-support/programs";
import { taggedRepository } from "#test-support/tagged-repository";
import { back, hashOf, hostile, inEachBrowser, isInView, isOpen, phone, press } from "./pages.ts";

const text = { type: "string" };
const rest = "It reads the whole catalogue of the library, and gives the best matches first.";
const find = (name: string, word: string) =>
  tool(name, { query: text, shelf: text }, { description: `Finds a book by its ${word} alone. ${rest}` });
const rules = Array.from({ length: 30 }, (_, index) => `- Rule ${index} is to mind the date of return.`);
const lend = (lines: string[]) =>
  tool("lend", { card: text }, { description: ["Lends a book.", ...lines].join("\n") });
const edited = lend([
  ...rules.with(15, "- Rule 15 is to mind the hour of return."),
  ...Array(40).fill("- Stamp the card twice."),
]);
const second = { tools: [find("find_book", "author"), edited], systemPrompt: "Be brief.\nBe kind." };
const renamed = find("find_books", "author");
const [lookUp, inTeams] = [tool("look_up"), { ...renamed, description: "Finds books for a team." }];

async function makePage() {
  const cwd = await taggedRepository({
    v1: { tools: [find("find_book", "title"), lend(rules)], systemPrompt: "Be brief.\nBe kind." },
    v2: second,
    v3: second,
    v4: second,
    v5: "{",
    "v6<b>": { tools: [renamed], systemPrompt: `Be brief.\nBe kind.\n${rest.repeat(6)}` },
    v7: {
      tools: [renamed, tool(hostile, {}, { description: hostile }), lookUp],
      passes: [
        { name: "default", tools: [renamed.name, hostile], variants: [] },
        { name: "teams", tools: [renamed.name, lookUp.name], variants: [inTeams] },
      ],
      systemPrompt: `Be brief.\nBe kind.\n${rest.repeat(6)}`,
    },
  });
  return (await runCli(["history", "git", "--format", "html"], { cwd })).stdout;
}

const headings = (page: Page) => page.locator("section:not([hidden]) h2 a").allTextContents();
const release = (page: Page, name: string) => page.locator(`section[aria-label="${name}"]`);
const focused = (page: Page) => page.evaluate("document.activeElement.getAttribute('aria-label')");

inEachBrowser(makePage, (open) => {
  test("a release has its date, the tools that moved its tokens, and its other passes", async () => {
    const page = await open();
    expect(await headings(page)).toEqual(["v7", "v6<b>", "v5", "v3 to v4", "v2", "v1"]);
    expect(await release(page, "v2").locator("h2 small").textContent()).toBe("2024-05-06");
    const moves = await release(page, "v6<b>").locator(".move").allTextContents();
    expect(moves).toEqual([expect.stringMatching(/^lend −\d+$/)]);
    expect(await release(page, "v6<b>").textContent()).toContain(`(${moves[0]!.slice(5)})`);
    await page.getByText("Tokens in all 2 passes").click();
    await expect
      .poll(() => release(page, "v7").locator("table").allInnerTexts())
      .toEqual([expect.stringMatching(/default\s+2[^]*teams\s+2/)]);
  });

  test("the keyboard reaches the chart's points, focus follows the jump, and Back returns", async () => {
    const page = await open("", { viewport: phone });
    await press(page, "Tab");
    expect(await focused(page)).toMatch(/^v7 \(2024-05-06\): 2 tools, \d+ tokens, \d+ prompt tokens$/);
    await press(page, "Home", "ArrowRight");
    expect(await page.locator("#point").innerText()).toMatch(/^v2 /);
    await press(page, "Enter");
    expect([await hashOf(page), await focused(page)]).toEqual(["#release=v2", "v2"]);
    await expect.poll(() => isInView(release(page, "v2").locator("h2"))).toBe(true);
    await back(page);
    expect([await hashOf(page), await focused(page)]).toEqual(["", expect.stringMatching(/^v2 \(/)]);
    await expect.poll(() => isInView(page.locator("h1"))).toBe(true);
    await page.locator("svg a").nth(3).click();
    expect(await page.locator(".target").innerText()).toContain("No changes in 2 releases.");
  });

  test("a long edit keeps its lines and lists, with the unchanged parts folded", async () => {
    const page = await open("#release=v2");
    expect(await release(page, "v2").locator("del, ins").allTextContents()).toEqual(["title", "author"]);
    await release(page, "v2").getByText("Show the edit").press("Enter");
    const edit = release(page, "v2").locator("details .text");
    expect(await edit.innerText()).toMatch(
      /⋯ 1\d unchanged lines\n(.*\n){2}- Rule 15 is to mind the datehour of return\.\n/,
    );
    expect(await edit.locator("ins").last().innerText()).toMatch(/^(- Stamp the card twice\.\n?){40}$/);
    expect(await edit.innerText()).not.toContain("Rule 3 ");
    await edit.getByRole("button").first().press("Enter");
    expect(await edit.innerText()).toContain("\n- Rule 3 is to mind the date of return.\n- Rule 4");
  });

  test("one tool is followed through its rename, by either name", async () => {
    const page = await open();
    await release(page, "v2").locator(".move", { hasText: "lend" }).press("Enter");
    expect(await headings(page)).toEqual(["v6<b>", "v2", "v1"]);
    expect(await page.locator(":focus").innerText()).toContain("Following lend");
    await page.getByLabel("Tool", { exact: true }).selectOption("find_books");
    await page.reload();
    expect(await page.locator("#following").innerText()).toContain("find_books, formerly find_book");
    const shown = (one: Page) => one.locator("li:not([hidden]) .rule").allTextContents();
    expect(await shown(page)).toEqual(["tool-renamed", "description-changed"]);
    expect(await shown(await open("#tool=find_book"))).toEqual(await shown(page));
    expect(await page.locator("svg .caption").allTextContents()).toEqual(["Tokens of find_books"]);
  });

  test("a tool is shown in full as it was at any release, and so is the system prompt", async () => {
    const page = await open("", { viewport: phone });
    const details = () => page.locator("#details").innerText();
    const link = release(page, "v2").locator("li a.tool", { hasText: "find_book" });
    await link.press("Enter");
    expect(await details()).toMatch(/by its author alone[^]*"shelf"/);
    await page.getByLabel("Release", { exact: true }).selectOption("v1");
    await page.reload();
    expect(await details()).toContain("by its title alone");
    await page.getByLabel("Release", { exact: true }).selectOption("v7");
    expect([await page.locator("#title").innerText(), await details()]).toEqual([
      "find_books",
      expect.stringMatching(/Another definition.*teams/),
    ]);
    expect(await isInView(page.getByRole("button", { name: "Close" }))).toBe(true);
    await press(page, "Escape");
    await expect.poll(() => hashOf(page)).toBe("");

    await release(page, "v6<b>").getByRole("link", { name: "Show it in full" }).click();
    expect(await details()).toContain("Be brief.\nBe kind.\nIt reads");
    await back(page);
    expect([await isOpen(page), await page.locator(":focus").innerText()]).toEqual([
      false,
      "Show it in full",
    ]);
  });

  test("the filters outlast a reload, and Back undoes each", async () => {
    const page = await open();
    await page.getByLabel("Filter changes").pressSequentially("LEND");
    expect(await headings(page)).toEqual(["v6<b>", "v2"]);
    await page.getByLabel("Kind of change").selectOption("breaking");
    await page.reload();
    expect(await headings(page)).toEqual(["v6<b>"]);
    expect(await page.getByRole("status").innerText()).toMatch(/^1 of \d changes$/);
    await back(page);
    expect(await headings(page)).toEqual(["v6<b>", "v2"]);
    await back(page);
    expect(await hashOf(page)).toBe("");
    await page.getByLabel("Filter changes").fill("stamp");
    expect(await headings(page)).toEqual(["v2"]);
    await page.getByLabel("Filter changes").fill("nowhere");
    expect(await page.getByText("No change matches").isVisible()).toBe(true);
  });

  test("a change's link opens the page at that change, and a dead link says so", async () => {
    const page = await open();
    const href = await release(page, "v2")
      .locator("li", { hasText: "lend" })
      .locator(".rule")
      .getAttribute("href");
    const other = await open(href!, { viewport: phone });
    await expect.poll(() => other.locator(":focus").innerText()).toContain("Stamp the card");
    expect(await isInView(other.locator(".target strong"))).toBe(true);
    expect(await (await open("#show=gone&at=v1")).getByRole("alert").innerText()).toContain(
      'the tool "gone"',
    );
    expect(await (await open("#release=v9")).getByRole("alert").innerText()).toContain("the release v9");
  });

  test("outside text stays text, and a phone need not scroll sideways", async () => {
    const page = await open("", { viewport: phone });
    await page.locator("li a.tool", { hasText: "onerror" }).click();
    expect(await page.locator("#details .text").innerText()).toBe(hostile);
    await press(page, "Escape");
    expect(await page.locator("img, b").count()).toBe(0);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(phone.width);
  });
});

const versions = Array.from({ length: 30 }, (_, index) => `v1.0.${index}`);

async function makeLongPage() {
  const cwd = await taggedRepository(
    Object.fromEntries(
      versions.map((version, index) => [version, { tools: [find("find_book", `shelf${index}`)] }]),
    ),
  );
  return (await runCli(["history", "git", "--format", "html"], { cwd })).stdout;
}

inEachBrowser(makeLongPage, (open) => {
  test("a long history opens at a link's release, filters what is not drawn yet, and ends up whole", async () => {
    const page = await open("#release=v1.0.12");
    expect(await page.locator(".target ins").allTextContents()).toEqual(["shelf12"]);
    await expect.poll(() => page.locator("li").count()).toBe(versions.length - 1);
    expect(await isInView(page.locator(".target h2"))).toBe(true);
    expect(await (await open("#filter=shelf3")).locator("li ins").allTextContents()).toEqual([
      "shelf4",
      "shelf3",
    ]);
  });
});
