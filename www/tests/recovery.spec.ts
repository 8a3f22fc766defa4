import { expect, test } from "./lab.ts";
import { enterLesson, reload, saved, snapshot } from "./saving.ts";

/** Makes the engine's next `count` drawings end in a real trap, half way through a frame. */
function trap(lab, count = 1) {
  return lab.page.evaluate((count) => {
    // (module (func (export "f") unreachable))
    const bytes = Uint8Array.from(atob("AGFzbQEAAAABBAFgAAADAgEABwUBAWYAAAoFAQMAAAs="), (it) =>
      it.charCodeAt(0),
    );
    const { f } = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      if (count-- > 0) f();
      clearRect.apply(this, box);
    };
  }, count);
}

const poke = async (lab) => lab.page.mouse.move(...(await lab.spot(0.5, 0.5)));

test("after a trap the page restores the work, says so, and goes on saving", async ({ lab }) => {
  await lab.open();
  await lab.example("iris");
  await lab.steps(13);
  const later = await snapshot(lab);
  await lab.click("step-back");
  await saved(lab, 12);
  const [before, picture] = [await snapshot(lab), await lab.the("loss-curve").screenshot()];
  await trap(lab);
  await poke(lab);
  await expect(lab.the("status")).toContainText("restarted and restored your work");
  expect(await snapshot(lab)).toEqual(before);
  await lab.steps(1);
  expect(await snapshot(lab)).toEqual(later);
  expect(await lab.the("loss-curve").screenshot()).not.toEqual(picture);
  await saved(lab, 13);
});

test("the work is restored even where it could not be stored", async ({ lab }) => {
  await lab.page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await lab.open();
  await lab.steps(4);
  await expect(lab.the("unsaved")).toBeVisible();
  await trap(lab);
  await poke(lab);
  await expect(lab.the("status")).toContainText("restored");
  expect(await lab.value("step-count")).toBe(4);
});

test("work that keeps trapping is set aside, and not saved over", async ({ lab }) => {
  await lab.open();
  await lab.steps(7);
  await saved(lab, 7);
  await trap(lab, 4);
  await poke(lab);
  await expect(lab.the("status")).toContainText("started afresh");
  await lab.steps(2);
  await saved(lab, 2, 7);
  await reload(lab);
  expect(await lab.value("step-count")).toBe(2);
});

test("after a trap in a lesson, the scene and the user's work both come back", async ({ lab }) => {
  await lab.open();
  await lab.steps(7);
  await enterLesson(lab);
  await saved(lab, 7);
  const scene = await snapshot(lab);
  await trap(lab);
  await poke(lab);
  await expect(lab.the("status")).toContainText("restored");
  expect(await snapshot(lab)).toEqual(scene);
  await lab.click("leave-lesson");
  expect(await lab.value("step-count")).toBe(7);
});
