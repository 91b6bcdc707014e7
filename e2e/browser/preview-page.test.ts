import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { isolatedEnv, spawnCli } from "#test-support/cli";
import { scriptedAgent, tool, writeExecutable } from "#test-support/programs";
import { back, hashOf, hostile, inEachBrowser, isInView, isOpen, phone, press } from "./pages.ts";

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

inEachBrowser(makePage, (open, name) => {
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
    await page.getByLabel("Order").focus();
    await press(page, "Tab", "ArrowDown", "ArrowRight");
    expect(await focused(page)).toBe("many in codex: no result");
    expect(await page.locator('#matrix [tabindex="0"]').count()).toBe(1);
    await press(page, "PageDown", "PageDown", "PageDown", "PageUp", "PageUp");
    expect(await isInView(page.locator(":focus"))).toBe(true);
    await press(page, "Control+Home", "Enter");
    expect(await page.getByRole("dialog").innerText()).toMatch(
      /has anyOf at the root[^]*What to do[^]*--repair/,
    );
    await press(page, "Escape");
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

  test("the token column and its order follow the chosen agent", async () => {
    const page = await open("#sort=tokens&q=many");
    const cost = async () => Number(await page.locator("#matrix tbody th small").innerText());
    const listed = await cost();
    await page.getByLabel("Agent", { exact: true }).selectOption("claude");
    expect(await page.locator("#matrix thead th").first().innerText()).toContain("tokens in claude");
    expect(await cost()).toBeLessThan(listed);
    await cell(page, "many in claude").click();
    expect(await page.getByRole("dialog").innerText()).toContain(
      `about ${await cost()} tokens (${listed} as listed)`,
    );
  });

  test.each([{ width: 1200, height: 400 }, phone])(
    "the agents' headings stay in view while the page scrolls, at %j",
    async (viewport) => {
      const page = await open("", { viewport });
      await page.evaluate(
        "scrollBy(0, scroller.getBoundingClientRect().top + 100); scroller.scrollTop = 500",
      );
      expect((await page.locator("#scroller").boundingBox())!.y).toBeLessThan(-60);
      await expect.poll(() => isInView(page.locator("#matrix thead th").nth(1))).toBe(true);
    },
  );

  test("each loss has its remedy, and the command that applies it or accepts the loss", async () => {
    const remedies = async (tool: string) =>
      (await open(`#tool=${tool}&in=claude`)).locator("#details .remedy").allInnerTexts();
    const accepting = (rule: string) =>
      expect.stringMatching(
        `\\.\\nTo accept it: capture-schemas preview - --server-name lib --ignore ${rule}/`,
      );
    const repairing = expect.stringContaining("capture-schemas proxy --target agents -- ");
    expect(await remedies("bounded")).toEqual([repairing, accepting("parameter-added")]);
    expect(await remedies("wordy")).toEqual([accepting("description-cut"), accepting("parameter-added")]);
    expect(await remedies("either")).toEqual([repairing]);
  });

  test("a stray click leaves the details open, and closing them adds no step for Back", async () => {
    const page = await open();
    await page.getByLabel("Severity").selectOption("medium");
    await cell(page, "bounded in claude").click();
    await page.mouse.click(3, 3);
    expect(await isOpen(page)).toBe(true);
    await page.getByRole("button", { name: "Close" }).press("Enter");
    await expect.poll(() => hashOf(page)).toBe("#min=medium");
    await back(page);
    expect([await hashOf(page), await isOpen(page)]).toEqual(["", false]);
  });

  test("a link to a tool or an agent that is no longer there says so", async () => {
    const notice = async (hash: string) =>
      (await open(hash, { viewport: phone })).getByRole("alert").innerText();
    expect(await notice("#tool=gone&in=claude")).toMatch(/the tool gone, .*renamed or removed/);
    expect(await notice("#tool=many&in=pi")).toContain("the agent pi");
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
