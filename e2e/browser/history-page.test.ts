import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { spawnCli } from "#test-support/cli";
import { tempFolder } from "#test-support/folders";
import { tool } from "#test-support/programs";
import { taggedRepository } from "#test-support/tagged-repository";

const hostile = "</script><img src=x onerror=\"document.title='owned'\"><!--$&";
const rest = "It reads the whole catalogue of the library, and gives the best matches first.";
const find = (word: string) =>
  tool("find", {}, { description: `Finds a book by its ${word} alone. ${rest}` });
const lend = tool("lend", { card: { type: "string" } }, { description: "Lends a book." });
const wordy = { ...lend, description: `Lends a book. ${"Mind the date. ".repeat(80)}` };

let browser: Browser;
beforeAll(async () => {
  const onPath = process.env
    .PATH!.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
});
afterAll(() => browser.close());

async function openPage(width = 1000) {
  const cwd = await taggedRepository({
    v1: { tools: [find("title"), lend] },
    v2: { tools: [find("author"), wordy] },
    v3: { tools: [find("author"), wordy] },
    v4: { tools: [find("author"), wordy] },
    v5: "{",
    "v6<b>": { tools: [find("author")] },
    v7: { tools: [find("author"), tool(hostile)] },
  });
  const { stdout } = await spawnCli(["history", "git", "--format", "html"], { cwd });
  const page = await browser.newPage({ offline: true, viewport: { width, height: 600 } });
  const events: string[] = [];
  page
    .on("request", (request) => events.push(request.url()))
    .on("pageerror", (error) => events.push(error.message));
  const url = pathToFileURL(join(tempFolder({ "page.html": stdout }), "page.html")).href;
  await page.goto(url);
  const headings = () => page.locator("h2 a:visible").allInnerTexts();
  return { page, headings, strayEvents: () => events.filter((event) => event !== url) };
}

test("the chart has each release's tools and tokens, and leads to its entry", async () => {
  const { page, headings } = await openPage();
  expect(await headings()).toEqual(["v7", "v6<b>", "v5", "v3 to v4", "v2", "v1"]);
  const heights = (index: number) =>
    page
      .locator("svg a")
      .nth(index)
      .locator(".bar")
      .evaluateAll((bars) => bars.map((bar) => Number(bar.getAttribute("height"))));
  const [first, second, sixth] = [await heights(0), await heights(1), await heights(5)];
  expect([second[0], sixth[0]]).toEqual([first[0], first[0]! / 2]);
  expect(second[1]).toBeGreaterThan(first[1]!);

  await page.locator("svg a").nth(3).click();
  expect(await page.locator("#point").innerText()).toMatch(/^v4: 2 tools, about \d+ tokens$/);
  expect(await page.locator(".target").innerText()).toContain("No changes in 2 releases.");
});

test("edits show word by word, and a long one opens", async () => {
  const { page } = await openPage();
  expect(await page.locator("del:visible, ins:visible").allInnerTexts()).toEqual(["title", "author"]);
  await page.getByText("240 words added").click();
  expect(await page.locator("details ins").innerText()).toMatch(/^Mind the date\./);
});

test("the filters narrow the changes, and outlast a reload", async () => {
  const { page, headings } = await openPage();
  await page.getByLabel("Filter changes").fill("LEND");
  expect(await headings()).toEqual(["v6<b>", "v2"]);
  await page.getByLabel("Level").selectOption("breaking");
  await page.reload();
  expect(await headings()).toEqual(["v6<b>"]);
  expect(await page.getByRole("status").innerText()).toBe("1 of 4 changes");
  await page.getByLabel("Filter changes").fill("nowhere");
  expect(await page.getByText("No change matches").isVisible()).toBe(true);
});

test("an entry's link opens the page at that entry", async () => {
  const { page } = await openPage();
  await page.locator("li", { hasText: "Mind the date" }).getByRole("link").click();
  const other = await browser.newPage({ offline: true, viewport: { width: 1000, height: 400 } });
  await other.goto(page.url());
  expect(await other.locator(".target").innerText()).toContain("Mind the date.");
  expect((await other.locator(".target").boundingBox())!.y).toBeLessThan(400);
});

test("outside text stays text, nothing is fetched, and a phone need not scroll sideways", async () => {
  const { page, strayEvents } = await openPage(360);
  expect(await page.locator("li strong").first().innerText()).toBe(hostile);
  expect(await page.locator("img, b").count()).toBe(0);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(360);
  expect(strayEvents()).toEqual([]);
});
