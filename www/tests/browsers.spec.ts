// What must hold in Chromium and in Firefox: the main job, and the same bits as native Rust.
// Playwright cannot drive a stock Firefox, so Puppeteer drives both.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import config from "../playwright.config.ts";
import { expect, PAGE, test } from "./lab.ts";

const CASES = JSON.parse(
  readFileSync(new URL("../../tests/fixtures/same-bits.json", import.meta.url), "utf8"),
);
const BROWSERS = {
  Chromium: {
    executablePath: process.env.CHROMIUM ?? chromium.executablePath(),
    args: [...config.use.launchOptions.args, "--no-sandbox"],
  },
  Firefox: { browser: "firefox", executablePath: process.env.FIREFOX },
};

const the = (testId) => `[data-testid="${testId}"]`;

/** Runs in the page, and does with its controls what the native test does with commands. */
async function perform(commands) {
  const the = (testId) =>
    document.querySelector(`[data-testid="${testId.replace("batchSize", "batch-size")}"]`);
  for (const { example, set = {}, steps = 0 } of commands) {
    if (example) the(`example-${example}`).click();
    for (const [setting, value] of Object.entries(set)) {
      the(setting)[typeof value === "boolean" ? "checked" : "value"] = value;
      the(setting).dispatchEvent(new Event("change"));
    }
    for (let step = 0; step < steps; step++) the("step").click();
    await new Promise(requestAnimationFrame);
  }
}

for (const [name, options] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    test.describe.configure({ mode: "default" });
    let [browser, page, faults] = [];

    const value = (testId) =>
      page.$eval(the(testId), async (it) => {
        await new Promise(requestAnimationFrame);
        return JSON.parse(it.dataset.value);
      });

    test.beforeAll(async () => {
      browser = await puppeteer.launch({ ...options, defaultViewport: config.use.viewport });
    });
    test.beforeEach(async () => {
      [page, faults] = [await (await browser.createBrowserContext()).newPage(), []];
      page.on("pageerror", (error) => faults.push(error.message));
      await page.goto(`${PAGE}?lang=en`);
      await page.waitForSelector("#step-count[data-value]");
    });
    test.afterEach(async () => {
      await page.browserContext().close();
      expect(faults).toEqual([]);
    });
    test.afterAll(() => browser.close());

    for (const { name, commands, theta, loss } of CASES) {
      test(`the same bits: ${name}`, async () => {
        await page.evaluate(perform, commands);
        expect([await value("theta"), await value("loss")]).toEqual([theta, loss]);
      });
    }

    test("clicked points are learned, drawn and rewound", async () => {
      await page.click(the("clear"));
      for (const [label, x, y] of [
        [1, 400, 150],
        [1, 450, 300],
        [0, 150, 350],
        [0, 100, 200],
      ]) {
        await page.click(the(`class-${label}`));
        await page.click(the("plane"), { offset: { x, y } });
      }
      expect(await value("point-count")).toBe(4);
      const pictures = () => page.$$eval("canvas.live", (all) => all.map((it) => it.toDataURL()));
      const before = await pictures();
      await page.click(the("play"));
      await expect.poll(() => value("loss")).toBeLessThan(0.1);
      await page.keyboard.press(" ");
      const { before: earlier } = await value("worked-step");
      expect((await pictures()).map((picture, i) => picture === before[i])).toEqual([false, false, false]);
      await page.click(the("step-back"));
      expect(await value("theta")).toEqual(earlier);
    });
  });
}
