// Phones, tablets and every width between them and a projector.

import { expect, test } from "./lab.ts";

const LONG_NAMES = [
  "Millimetres of rain that fell on the orchard between blossom and harvest (by the gauge)," +
    "Number of nights below freezing after the first of April in the same year," +
    "Whether the harvest was large enough to be sold at the market",
  ...[1, 2, 3, 4, 5, 6].map(
    (i) =>
      `${100 * i},${(i * 5) % 7},${i % 2 ? "Large enough to be sold at the market" : "So small that all of it was kept for cider"}`,
  ),
].join("\n");

/** Both sides of every breakpoint, and steps of 80 between them. */
const BREAKPOINTS = [360, 400, 576, 640, 672, 736, 960, 1080, 1200];
const WIDTHS = [
  ...Array.from({ length: 21 }, (_, i) => 320 + 80 * i),
  ...BREAKPOINTS.flatMap((width) => [width, width + 1]),
];

/** Runs in the page. Names the controls that are off the screen, under something, or too small for their words. */
function misplaced() {
  const controls = document.querySelectorAll(
    ":is(body > header, #plane, #curves, body > footer) :is(button, summary, select, input)",
  );
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const control of controls) {
    if (!control.checkVisibility({ checkVisibilityCSS: true })) continue;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const isAt = (x) => control.contains(document.elementFromPoint(x, (top + bottom) / 2));
    const spills = control.matches("button, summary") && control.scrollWidth > control.clientWidth + 1;
    if (!isAt(left + 3) || !isAt(right - 3) || spills)
      faults.push(control.dataset.testid ?? control.textContent);
  }
  return faults;
}

/** Runs in the page. */
function isUncovered(plot) {
  const { left, right, top, bottom } = plot.getBoundingClientRect();
  const corners = [left + 3, right - 3].flatMap((x) => [top + 3, bottom - 3].map((y) => [x, y]));
  return bottom - top > 64 && corners.every((corner) => plot.contains(document.elementFromPoint(...corner)));
}

for (const lang of ["en", "zh"]) {
  test(`${lang}: every control is in reach at every width, with long names too`, async ({ lab, page }) => {
    await lab.open(`?lang=${lang}`);
    await lab.importTable(LONG_NAMES);
    await lab.steps(3);
    await lab.click("clear", "undo");
    for (const width of WIDTHS) {
      await page.setViewportSize({ width, height: width > 1500 ? 1080 : 768 });
      await lab.frames();
      expect.soft(await page.evaluate(misplaced), `${width} px`).toEqual([]);
    }
  });

  test.describe(`${lang}, by touch`, () => {
    test.use({ hasTouch: true, isMobile: true });

    test("a remedy beside a long result leaves Play and Step on a phone's screen", async ({ lab, page }) => {
      await page.setViewportSize({ width: 390, height: 664 });
      await lab.open(`?lang=${lang}`);
      await lab.fill("rate", 30);
      await lab.steps(200);
      for (let step = 0; step < 12; step++) {
        await lab.the("step").tap();
        await expect(lab.the("remedy")).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(() => [innerWidth, document.body.scrollWidth])).toEqual([390, 390]);
        expect(await lab.the("loss-curve").evaluate(isUncovered)).toBe(true);
      }
    });

    for (const [width, height] of [
      [390, 664],
      [768, 950],
      [844, 390],
    ]) {
      test(`at ${width}×${height} a step is seen in all three plots, with its result`, async ({
        lab,
        page,
      }) => {
        await page.setViewportSize({ width, height });
        await lab.open(`?lang=${lang}`);
        const plane = await lab.the("plane").boundingBox();
        for (const testId of ["step", "step", "play"]) {
          await lab.the(testId).tap();
          await lab.frames();
          for (const plot of ["plane", "sigmoid", "loss-curve"]) {
            expect(await lab.the(plot).evaluate(isUncovered), `${plot} after ${testId}`).toBe(true);
          }
          if (testId === "step") await expect(lab.the("step-summary")).toBeInViewport({ ratio: 1 });
          expect(await lab.the("plane").boundingBox()).toEqual(plane);
        }
        await lab.the("rate-slider").tap({ position: { x: 20, y: 12 } });
        await expect(lab.the("rate")).not.toHaveValue("0.1");
        expect(await page.evaluate(misplaced)).toEqual([]);
        expect(await lab.barriers()).toEqual([]);
      });
    }
  });
}
