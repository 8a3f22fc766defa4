// A seeded random user, who tries whatever control is in sight. `MONKEYS=50` sends more of them.

import { expect, test } from "./lab.ts";

const ACTIONS = 250;
const SIZES = [
  [1366, 768],
  [390, 844],
  [683, 384],
  [1920, 1080],
  [900, 700],
];
const KEYS =
  "Space ArrowRight ArrowLeft ArrowUp PageDown PageUp Enter Tab Escape Delete f m ? Control+z Control+y".split(
    " ",
  );
const TYPED = ["", "0", "-1", "0.03", "1", "7", "1000", "1e12", "1e308", "1e-300"];
const TABLES = ["a,b,y\n1,2,0\n2,1,1\n3,3,0\n0,1,1", "x;n\n1e9;0\n2e9;3\n3e9;40", "only text", ""];

function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Runs in the page. A link to a lesson counts as a control. */
function useAControl([which, how, typed]) {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const all = scope.querySelectorAll(
    "button, summary, select, input:not([type=file], [readonly]), a[href^='?']",
  );
  const usable = [...all].filter((it) => it.checkVisibility() && !it.disabled);
  const control = usable[Math.floor(which * usable.length)];
  if (!control) return;
  control.focus();
  if (!control.matches("select, input:not([type=checkbox], [type=radio])")) return control.click();
  if (control.matches("select")) control.selectedIndex = Math.floor(how * control.length);
  else control.value = control.type === "range" ? +control.min + how * (control.max - control.min) : typed;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

for (let seed = 1; seed <= (process.env.MONKEYS ?? 3); seed++) {
  test(`random user ${seed} breaks nothing`, async ({ lab, page }) => {
    test.slow();
    const random = seeded(seed * 7919);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const anywhere = () => [random() * page.viewportSize().width, random() * page.viewportSize().height];
    const control = () => page.evaluate(useAControl, [random(), random(), pick(TYPED)]);
    const click = () => page.mouse.click(...anywhere(), { button: pick(["left", "left", "right"]) });
    const key = () => page.keyboard.press(pick(KEYS));
    const drag = async () => {
      await page.mouse.down();
      await page.mouse.move(...anywhere(), { steps: 3 });
      await page.mouse.up();
    };
    const resize = () => {
      const [width, height] = pick(SIZES);
      // A presenter's full screen cannot be resized.
      return page
        .evaluate(() => document.fullscreenElement && document.exitFullscreen())
        .then(() => page.setViewportSize({ width, height }));
    };
    const wheel = () => page.mouse.wheel(0, 2000 * random() - 1000);
    const table = () =>
      lab
        .the("import-file")
        .setInputFiles({ name: "t.csv", mimeType: "text/csv", buffer: Buffer.from(pick(TABLES)) });
    const seldom = () => pick([resize, wheel, wheel, table])();

    page.on("filechooser", () => {});
    await lab.open(seed % 3 === 0 ? "?lang=zh&lesson=gradient" : "?lang=en");
    for (let action = 0; action < ACTIONS; action++) {
      await pick([control, control, control, control, control, click, click, key, drag, seldom])();
      const numbers = [...(await lab.value("theta")), await lab.value("loss")];
      expect(numbers.every(Number.isFinite), `action ${action}`).toBe(true);
      const text = await page.locator("#plane, #side, body > footer").allInnerTexts();
      expect(text.join(), `action ${action}`).not.toMatch(
        /NaN|Infinity|undefined|\[object|\{\$|restarted|重新启动/,
      );
      expect(lab.faults, `action ${action}`).toEqual([]);
    }
  });
}
