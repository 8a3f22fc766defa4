// What must hold in every browser: the main job, and the same bits as native Rust.

import { readFileSync } from "node:fs";
import { expect, test } from "./lab.ts";

const CASES = JSON.parse(readFileSync(new URL("../../tests/fixtures/same-bits.json", import.meta.url), "utf8"));

/** Does with the page's controls what the native test does with commands. */
async function perform(lab, { example, set, steps }) {
  if (example) return lab.example(example);
  if (steps) return lab.steps(steps);
  const [[setting, value]] = Object.entries(set);
  return lab.fill(setting === "batchSize" ? "batch-size" : setting, value);
}

for (const { name, commands, theta, loss } of CASES) {
  test(`the same bits: ${name}`, async ({ lab }) => {
    await lab.open();
    for (const command of commands) await perform(lab, command);
    expect([await lab.value("theta"), await lab.value("loss")]).toEqual([theta, loss]);
  });
}

test("clicked points are learned, drawn and rewound", async ({ lab, page }) => {
  await lab.open();
  await lab.draw([
    [0.7, 0.3, 1],
    [0.8, 0.5, 1],
    [0.3, 0.6, 0],
    [0.2, 0.4, 0],
  ]);
  const pictures = () => page.locator("canvas.live").evaluateAll((all) => all.map((it) => it.toDataURL()));
  const before = await pictures();
  await lab.click("play");
  await expect.poll(() => lab.value("loss")).toBeLessThan(0.1);
  await lab.click("play");
  expect((await pictures()).map((picture, i) => picture === before[i])).toEqual([false, false, false]);
  const { before: earlier } = await lab.value("worked-step");
  await lab.click("step-back");
  expect(await lab.value("theta")).toEqual(earlier);
});
