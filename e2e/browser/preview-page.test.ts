import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { isolatedEnv, runCli } from "#test-support/cli";
import { tempFolder } from "#test-support/folders";
import { scriptedAgent, tool, writeExecutable } from "#test-support/programs";

const hostile = "</script><img src=x onerror=\"document.title='owned'\"><!--$&";
const tools = [
  tool("plain"),
  tool("bounded", { n: { type: "integer", maximum: 10 } }),
  { name: "either", inputSchema: { type: "object", anyOf: [{ required: ["a"] }] } },
  tool(hostile, { [hostile]: { maximum: 1 } }, { description: hostile }),
];

let browser: Browser;
beforeAll(async () => {
  const onPath = process.env
    .PATH!.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
});
afterAll(() => browser.close());

async function openPage(colorScheme: "light" | "dark" = "light") {
  const env = isolatedEnv();
  scriptedAgent({}, env.PATH);
  writeExecutable(env.PATH, "codex", "#!/bin/sh\necho '<b>no licence</b>' >&2; exit 3");
  const { stdout } = await runCli(["preview", "-", "--format", "html"], {
    env,
    input: JSON.stringify(tools),
  });
  const page = await browser.newPage({ colorScheme, offline: true });
  const events: string[] = [];
  page
    .on("request", (request) => events.push(request.url()))
    .on("pageerror", (error) => events.push(error.message));
  const url = pathToFileURL(join(tempFolder({ "page.html": stdout }), "page.html")).href;
  await page.goto(url);
  return { page, strayEvents: () => events.filter((event) => event !== url) };
}

test("a cell opens the original beside what was sent", async () => {
  const { page } = await openPage();
  await page.getByRole("button", { name: "bounded in claude: 1 change" }).click();
  expect(await page.locator("#changes").innerText()).toContain("not told that `n` is at most 10");
  expect(await page.locator(".differs").last().locator("td").allTextContents()).toEqual([
    '      "maximum": 10,\n',
    "",
  ]);
});

test("it works by keyboard", async () => {
  const { page } = await openPage();
  for (const key of ["Tab", "Tab", "Tab", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  expect(await page.getByRole("dialog").innerText()).toContain("drops this tool");
  await page.keyboard.press("Escape");
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("either in claude: dropped");
});

test("the filters narrow the rows", async () => {
  const { page } = await openPage();
  const names = () => page.locator("#matrix tbody th:visible").allInnerTexts();
  await page.getByLabel("Hide intact").check();
  expect(await names()).toEqual(["bounded", "either", hostile]);
  await page.getByLabel("Filter tools").fill("BOUND");
  expect(await names()).toEqual(["bounded"]);
  expect(await page.getByRole("status").innerText()).toBe("1 of 4 tools");
});

test("outside text stays text, and nothing is fetched", async () => {
  const { page, strayEvents } = await openPage();
  await page.locator("#matrix button").last().click();
  expect(await page.locator("#title").innerText()).toBe(hostile);
  expect(await page.locator("#tokens").innerText()).toContain("<b>no licence</b>");
  expect(await page.locator("img, b").count()).toBe(0);
  expect(strayEvents()).toEqual([]);
});

test("it has token bars, and follows the colour scheme", async () => {
  const [light, dark] = [(await openPage()).page, (await openPage("dark")).page];
  const background = "getComputedStyle(document.body).backgroundColor";
  expect([await light.evaluate(background), await dark.evaluate(background)]).toEqual([
    "rgb(255, 255, 255)",
    "rgb(18, 22, 28)",
  ]);
  const [listed, sent] = await Promise.all(
    (await light.locator(".bar").all()).map((bar) => bar.boundingBox()),
  );
  expect(sent!.width).toBeGreaterThan(0);
  expect(sent!.width).toBeLessThan(listed!.width);
});
