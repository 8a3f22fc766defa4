// Both languages, both themes, small screens and assistive technology.

import { expect, PHONE, test } from "./lab.ts";

const TABS = ["step", "weights", "landscape", "likelihood", "decide"];

const overflow = (locator) =>
  locator.evaluate((it) => ({
    across: it.scrollWidth - it.clientWidth,
    down: it.scrollHeight - it.clientHeight,
  }));

for (const [lang, colorScheme] of [
  ["en", "light"],
  ["zh", "dark"],
]) {
  test.describe(`${lang}, ${colorScheme}`, () => {
    test.use({ colorScheme });
    test.beforeEach(async ({ lab }) => {
      await lab.open(`?lang=${lang}`);
      await lab.steps(12);
    });

    test("axe-core finds nothing in any tab, the drawer or the help", async ({ lab }) => {
      for (const control of [...TABS.map((tab) => `tab-${tab}`), "model", "help"]) {
        await lab.click(control);
        expect(await lab.barriers(), control).toEqual([]);
      }
    });

    test("a projector shows every tab without scrolling", async ({ lab, page }) => {
      for (const tab of TABS) {
        await lab.click(`tab-${tab}`);
        expect(await overflow(page.locator("html")), tab).toEqual({ across: 0, down: 0 });
        expect(await overflow(page.getByRole("tabpanel")), tab).toEqual({ across: 0, down: 0 });
      }
    });

    for (const [screen, options] of Object.entries({
      "a phone": PHONE,
      "200% zoom": { viewport: { width: 683, height: 384 } },
    })) {
      test.describe(screen, () => {
        test.use(options);

        test("nothing scrolls sideways, no class is cut short, and Play stays in reach", async ({
          lab,
          page,
        }) => {
          expect((await overflow(lab.the("class-0").locator(".label"))).across).toBe(0);
          for (const tab of TABS) {
            await lab.click(`tab-${tab}`);
            expect((await overflow(page.locator("html"))).across, tab).toBe(0);
            expect((await overflow(page.getByRole("tabpanel"))).across, tab).toBe(0);
            await expect(lab.the("play")).toBeInViewport({ ratio: 1 });
          }
        });
      });
    }
  });
}

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is Chinese until it is switched, and remembers the switch", async ({ lab, page }) => {
    await lab.open("");
    await expect(page.locator("html")).toHaveAttribute("lang", /^zh/);
    await lab.click("language");
    await lab.open("");
    await expect(lab.the("play")).toHaveText("Play");
  });
});

test("a step is announced when paused, and not during play", async ({ lab }) => {
  await lab.open();
  await lab.steps(3);
  await expect(lab.the("spoken-step")).toContainText("Step 3");
  await lab.click("play");
  await expect(lab.the("spoken-step")).toHaveText("");
});

test("with reduced motion, a slow boundary jumps and does not glide", async ({ lab, page }) => {
  const picturesBetweenSteps = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await lab.open();
    await lab.click("step", "restart");
    await lab.fill("speed", "one-a-second");
    await lab.steps(3);
    await lab.click("play");
    return page.evaluate(async () => {
      const step = () => document.getElementById("step-count").dataset.value;
      const pictures = new Set();
      while (Number(step()) < 6) {
        if (step() === "5") pictures.add(document.querySelector("#plane-plot .live").toDataURL());
        await new Promise(requestAnimationFrame);
      }
      return pictures.size;
    });
  };
  expect(await picturesBetweenSteps("no-preference")).toBeGreaterThan(1);
  expect(await picturesBetweenSteps("reduce")).toBe(1);
});
