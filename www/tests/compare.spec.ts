// Pinned runs and fits, as a class compares them.

import { expect, test } from "./lab.ts";
import { reload } from "./saving.ts";

const rows = async (lab) =>
  (await lab.the("pins-table").locator("tbody tr").allInnerTexts()).map((row) =>
    row
      .replace(/Remove pin \S+/, "")
      .replace(/\s+/g, " ")
      .trim(),
  );

/** The places on a plot's still layer that have a pin's colour. */
const inkOf = (lab, plot, slot) =>
  lab
    .the(plot)
    .locator(".still")
    .evaluate((canvas, slot) => {
      const hex = getComputedStyle(canvas).getPropertyValue(`--pin-${slot}`).trim();
      const colour = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const places = [];
      for (let i = 0; i < data.length / 4; i++) {
        const isInk = data[4 * i + 3] > 200 && colour.every((it, j) => Math.abs(data[4 * i + j] - it) < 6);
        if (isInk) places.push([i % width, Math.floor(i / width)]);
      }
      return places;
    }, slot);

const apart = (places, others) =>
  places.filter(([x, y]) => others.every((other) => Math.hypot(other[0] - x, other[1] - y) > 6));

test("SGD, batch and Newton are three curves on a log axis, and three rows", async ({ lab }) => {
  await lab.open();
  const expected = [];
  for (const [optimiser, name] of [
    ["sgd", "A SGD"],
    ["batch", "B Full batch"],
    ["newton", "C Newton"],
  ]) {
    await lab.fill("optimiser", optimiser);
    await lab.steps(200);
    expected.push(`${name} 200 ${await lab.the("loss").innerText()}`);
    await lab.click("pin");
  }
  await expect(lab.the("loss-axis")).toHaveValue("log-samples");
  await lab.click("enlarge-loss");
  await expect(lab.page.locator("#loss .legend")).toContainText(/A: SGD\s*B: Full batch\s*C: Newton/);
  await lab.click("enlarge-loss");
  await lab.click("tab-weights");
  await reload(lab);
  expect(await rows(lab)).toEqual([...expected, "Now Newton 0 0.6931"]);
  const inks = await Promise.all([0, 1, 2].map((slot) => inkOf(lab, "loss-curve", slot)));
  for (const ink of inks) {
    expect(apart(ink, inks.filter((other) => other !== ink).flat()).length).toBeGreaterThan(80);
  }
  expect(await lab.barriers()).toEqual([]);
});

test("best fits are listed with what differs, and marked once the points change", async ({ lab, page }) => {
  await lab.open();
  await lab.example("moons");
  await lab.click("tab-decide");
  await lab.fill("test-percent", 30);
  await lab.click("tab-weights");
  const { loss } = await lab.bestFit();
  await lab.click("pin-best");
  await lab.fill("degree", 2);
  await lab.bestFit();
  await lab.click("jump-to-best", "pin");
  const [first, second] = await rows(lab);
  expect(first).toMatch(new RegExp(`^A Best fit · degree 1 – ${loss.toFixed(4)} 0\\.\\d+$`));
  expect(second).toMatch(/^B Best fit · degree 2 – 0\.\d+ 0\.\d+$/);

  await page.mouse.click(...(await lab.spot(0.9, 0.1)));
  await reload(lab);
  expect((await rows(lab))[0]).toBe(first.replace("A", "A*").replace(" –", " · other data –"));
});

test("a pinned boundary follows the threshold", async ({ lab }) => {
  await lab.open();
  await lab.steps(40);
  await lab.click("pin", "tab-decide");
  const before = await inkOf(lab, "plane", 0);
  await lab.fill("threshold", 0.9);
  const after = await inkOf(lab, "plane", 0);
  expect(after.length).toBeGreaterThan(100);
  expect(apart(after, before).length).toBeGreaterThan(0.9 * after.length);
});
