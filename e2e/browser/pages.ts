import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Locator, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { tempFolder } from "#test-support/folders";
import { launchers } from "./launchers.js";

export const hostile = "</script><img src=x onerror=\"document.title='owned'\"><!--$&";
export const phone = { width: 390, height: 740 };

type Open = (hash?: string, options?: object) => Promise<Page>;

/** Defines tests for each browser. A page that throws or fetches anything fails its test. */
export function inEachBrowser(makePage: () => Promise<string>, define: (open: Open, name: string) => void) {
  let html: Promise<string> | undefined;
  describe.each(Object.entries(launchers))("%s", (name, launch) => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await launch();
    });
    afterAll(() => browser.close());

    define(async (hash = "", options = {}) => {
      const url = pathToFileURL(
        join(tempFolder({ "page.html": await (html ??= makePage()) }), "page.html"),
      ).href;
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
    }, name);
  });
}

/** Whether nothing covers the middle of an element, and it is on the screen. */
export const isInView = (locator: Locator) =>
  locator.evaluate((node: any) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(node.ownerDocument.elementFromPoint(x + width / 2, y + height / 2));
  });

export const isOpen = (page: Page) => page.getByRole("dialog").isVisible();
export const hashOf = (page: Page) => page.evaluate<string>("location.hash");

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Goes back, and waits until the page has heard of it. */
export const back = (page: Page) =>
  page.evaluate(
    "new Promise((done) => { addEventListener('popstate', () => done(), { once: true }); history.back(); })",
  );
