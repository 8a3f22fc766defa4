// Walks through every lesson in the browser with nothing but a clicker.

import { expect, PHONE, test } from "../lab.ts";
import { LESSONS } from "./course.ts";

/** Formulas that stick out of their column, numbers that never came, and a page wider than the screen. */
function blemishes(): string[] {
  const scene = document.querySelector(".scene");
  const edge = scene.getBoundingClientRect().right;
  const wide = [...scene.querySelectorAll("math, math > *")].filter(
    (it) => it.getBoundingClientRect().right > edge,
  );
  const blank = [...scene.querySelectorAll("[data-fact]")].filter((it) => !/\d|NaN/.test(it.textContent));
  const overflows = document.documentElement.scrollWidth > document.documentElement.clientWidth;
  return [...[...wide, ...blank].map((it) => it.outerHTML), ...(overflows ? ["the page"] : [])];
}

for (const [screen, options, language] of [
  ["a projector", {}, "zh"],
  ["a phone", PHONE, "en"],
  ["a presenter's screen", { colorScheme: "dark" }, "en"],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }, "zh"],
]) {
  test.describe(`on ${screen}, in ${language}`, () => {
    test.use(options);

    for (const [index, { id, scenes }] of LESSONS.entries()) {
      test(`each goal of ${id} goes from unmet to met`, async ({ lab, page }) => {
        await lab.open(`?lang=${language}&lesson=${id}`);
        if (screen.includes("presenter")) await lab.click("present");
        for (const { text, lines } of scenes) {
          await expect(page.locator("#scene-title")).toHaveText(text[language].title);
          for (let shown = 1; shown <= lines.length; shown++) {
            await expect(page.locator(".derivation li")).toHaveCount(shown);
            await page.keyboard.press("PageDown");
          }
          await lab.bestFit();
          await expect(lab.the("show-me")).toBeVisible();
          expect(await page.evaluate(blemishes)).toEqual([]);

          await page.keyboard.press("PageDown");
          await expect(lab.the("goal-met")).toBeInViewport({ timeout: 60_000 });
          expect(await page.evaluate(blemishes)).toEqual([]);
          await page.keyboard.press("PageDown");
        }
        const following = LESSONS[index + 1]?.id ?? id;
        await expect(page).toHaveURL(new RegExp(`lesson=${following}`));
      });
    }
  });
}
