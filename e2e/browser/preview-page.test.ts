import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, firefox, type Locator, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { isolatedEnv, spawnCli } from "#test-support/cli";
import { tempFolder } from "#test-support/folders";
import { scriptedAgent, tool, writeExecutable } from "#test-support/programs";

const hostile = "</script><img src=x onerror=\"document.title='owned'\"><!--$&";
const bounded = { type: "integer", maximum: 10 };
const fields = (count: number, schema: object) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`f${index}`, schema]));
const tools = [
  ...Array.from({ length: 95 }, (_, index) => tool(`plain_${index}`, {}, { description: "Does it." })),
  tool("bounded", { ...fields(12, { type: "string" }), n: bounded }),
  tool("many", fields(38, bounded)),
  tool("wordy", {}, { description: `${"Kept. ".repeat(10)}Lost at the end.` }),
  { name: "either", inputSchema: { type: "object", anyOf: [{ required: ["a"] }] } },
  tool(hostile, { [hostile]: { maximum: 1 } }, { description: hostile }),
];
const phone = { width: 390, height: 740 };

const onPath = (...commands: string[]) =>
  process.env
    .PATH!.split(delimiter)
    .flatMap((folder) => commands.map((command) => join(folder, command)))
    .find(existsSync);
const firefoxPath = onPath("firefox-esr", "firefox");
const launchers = {
  Chromium: () => chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium") }),
  // This channel drives an ordinary Firefox, by WebDriver BiDi.
  ...(firefoxPath && {
    Firefox: () => firefox.launch({ channel: "moz-firefox", executablePath: firefoxPath }),
  }),
};

let html: Promise<string> | undefined;
async function makePage() {
  const env = isolatedEnv();
  scriptedAgent({ addsParameter: "wait" }, env.PATH);
  for (const name of ["codex", "gemini", "qwen"])
    writeExecutable(env.PATH, name, "#!/bin/sh\necho '<b>no licence</b>' >&2; exit 3");
  const args = ["preview", "-", "--server-name", "lib", "--format", "html"];
  return (await spawnCli(args, { env, input: JSON.stringify(tools) })).stdout;
}

const names = (page: Page) => page.locator("#matrix tbody th code").allInnerTexts();
const cell = (page: Page, name: string) => page.locator(`#matrix button[aria-label^="${name}:"]`);
const focused = (page: Page) => page.locator(":focus").getAttribute("aria-label");
const isOpen = (page: Page) => page.getByRole("dialog").isVisible();
/** Whether nothing covers the middle of an element, and it is on the screen. */
const isInView = (locator: Locator) =>
  locator.evaluate((node: any) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(node.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
  });

describe.each(Object.entries(launchers))("%s", (name, launch) => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser.close());

  async function open(hash = "", options = {}) {
    const file = join(tempFolder({ "page.html": await (html ??= makePage()) }), "page.html");
    const url = pathToFileURL(file).href;
    const page = await browser.newPage(options);
    const strays: string[] = [];
    page
      .on("request", (request) => request.url().startsWith(url) || strays.push(request.url()))
      .on("pageerror", (error) => strays.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(strays).toEqual([]);
    });
    await page.goto(url + hash);
    return page;
  }

  test("it opens with the server and what matters, and a habit colours no row", async () => {
    const page = await open();
    expect(await page.locator("h1").innerText()).toContain("lib");
    expect((await page.locator("#highlights .badge").allInnerTexts()).join(" ")).toBe(
      "failed failed failed dropped medium",
    );
    expect((await names(page)).slice(0, 2)).toEqual(["either", "many"]);
    expect(await cell(page, "plain_0 in claude").innerText()).toBe("intact");
    expect(await page.locator("#agents").innerText()).toContain("In every tool, the model is offered wait");
    const legend = await page.locator("#legend .badge").allInnerTexts();
    const words = await page.locator("#matrix button:not(.none)").allInnerTexts();
    expect(legend).toEqual(expect.arrayContaining(words.map((text) => text.replace(/^\d+ /, ""))));
    expect(await page.locator("main").innerText()).not.toContain("`");
  });

  test("filters and cells have addresses, which reload, Back and a link restore", async () => {
    const page = await open();
    await page.getByLabel("Severity").selectOption("medium");
    await page.getByLabel("Agent", { exact: true }).selectOption("claude");
    await page.getByLabel("Order").selectOption("name");
    expect(await names(page)).toEqual([hostile, "bounded", "either", "many", "wordy"]);
    expect(await page.locator("#matrix thead th:visible").count()).toBe(2);
    await page.getByLabel("Filter tools").fill("BOUND");
    await cell(page, "bounded in claude").click();
    const { hash } = new URL(await page.evaluate<string>("location.href"));

    await page.reload();
    expect(await page.locator("#title").innerText()).toBe("bounded in claude");
    await page.evaluate("history.back()");
    await expect.poll(() => isOpen(page)).toBe(false);
    expect(await page.getByRole("status").innerText()).toBe("1 of 100 tools");
    await page.evaluate("history.back()");
    await expect.poll(() => names(page)).toHaveLength(5);

    const shared = await open(hash);
    expect([await isOpen(shared), await names(shared)]).toEqual([true, ["bounded"]]);
    expect(await names(await open("#agent=gone&min=odd&sort=constructor&tool=none&in=claude"))).toHaveLength(
      100,
    );
  });

  test("the matrix is one tab stop, and arrows move in it", async () => {
    const page = await open();
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByLabel("Order").focus();
    await press("Tab", "ArrowDown", "ArrowRight");
    expect(await focused(page)).toBe("many in codex: no result");
    expect(await page.locator('#matrix [tabindex="0"]').count()).toBe(1);
    await press("PageDown", "PageDown", "PageDown", "PageUp", "PageUp");
    expect(await isInView(page.locator(":focus"))).toBe(true);
    await press("Control+Home", "Enter");
    expect(await page.getByRole("dialog").innerText()).toMatch(
      /has anyOf at the root[^]*What to do[^]*--repair/,
    );
    await press("Escape");
    await expect.poll(() => page.evaluate("location.hash")).toBe("");
    expect(await focused(page)).toBe("either in claude: dropped");
  });

  test("the dialog counts and lists all changes, folds the rest, and marks a cut", async () => {
    const page = await open("#tool=many&in=claude");
    expect(await page.locator("#details h3").innerText()).toBe("38 changes: 38 medium");
    await page.getByText("All 38").click();
    expect(await page.locator("#changes details li:visible").count()).toBe(38);
    await page.locator("#sides pre").last().scrollIntoViewIfNeeded();
    expect(await isInView(page.getByRole("button", { name: "Close" }))).toBe(true);
    expect(await isInView(page.locator("#title"))).toBe(true);

    const folded = await open("#tool=bounded&in=claude");
    const text = await folded.getByRole("dialog").innerText();
    expect(text).toMatch(/not told that n is at most 10[^]*\d+ unchanged lines[^]*"maximum": 10/);
    expect(text).not.toContain('"f5"');
    const cut = await open("#tool=wordy&in=claude");
    expect(await cut.locator(".cut + .differs .del").innerText()).toContain("Lost at the end.");
  });

  test("on a phone, names stay in view, further columns are announced, and the sides stack", async () => {
    const page = await open("", { viewport: phone });
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(phone.width);
    expect(await page.locator("#further").innerText()).toBe("3 more agents →");
    await page.evaluate("scroller.scrollIntoView(); scroller.scrollTo(9999, 9999)");
    await expect.poll(() => page.locator("#further").innerText()).toMatch(/^← \d more$/);
    expect(await isInView(page.locator("#matrix thead th").last())).toBe(true);
    expect(await isInView(page.locator("#matrix tbody th").last())).toBe(true);

    await cell(page, "bounded in claude").click();
    const sides = await page.locator(".differs").first().locator("pre").all();
    const [original, sent] = await Promise.all(sides.map((side) => side.boundingBox()));
    expect(sent!.x).toBe(original!.x);
    expect(sent!.y).toBeGreaterThan(original!.y);
  });

  test("a failed agent's reason is at its column, and outside text stays text", async () => {
    const page = await open();
    expect(await page.locator("#matrix thead th").nth(2).innerText()).toMatch(
      /^codex[^]*failed: .*exited[^]*no licence/,
    );
    await cell(page, "many in codex").click();
    expect(await page.getByRole("dialog").innerText()).toContain("<b>no licence</b>");
    await page.getByRole("button", { name: "Close" }).click();
    await page.getByLabel("Filter tools").fill("script");
    await page.locator("#matrix button").first().click();
    expect(await page.locator("#title code").innerText()).toBe(hostile);
    expect(await page.locator("img, b").count()).toBe(0);
  });

  // Playwright cannot set the scheme of an ordinary Firefox.
  test.skipIf(name === "Firefox")("it follows the colour scheme", async () => {
    const background = async (colorScheme: string) =>
      (await open("", { colorScheme })).evaluate("getComputedStyle(document.body).backgroundColor");
    expect([await background("light"), await background("dark")]).toEqual([
      "rgb(255, 255, 255)",
      "rgb(18, 22, 28)",
    ]);
  });
});
