// Bad input gets a sentence, and costs nothing.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./lab.ts";

const AWKWARD_DATA = {
  "no-points": [],
  "one-point": [[0.4, 0.4, 1]],
  "one-class": [
    [0.4, 0.4, 1],
    [0.6, 0.5, 1],
    [0.3, 0.7, 1],
  ],
  "identical-points": [
    [0.4, 0.4, 1],
    [0.4, 0.4, 0],
  ],
};

for (const [diagnosis, points] of Object.entries(AWKWARD_DATA)) {
  test(`${diagnosis} is named, and can be played`, async ({ lab, page }) => {
    await lab.open();
    await lab.draw(points);
    await lab.click("play");
    await lab.frames(20);
    await expect(lab.the("status")).toHaveAttribute("data-diagnosis", diagnosis);
    expect((await lab.value("theta")).every(Number.isFinite)).toBe(true);
    await expect(page.locator("main")).not.toContainText(/NaN|Infinity|undefined/);
  });
}

for (const [typed, answer] of [
  ["", "needs a number"],
  ["-1", "must be above 0"],
  ["0", "must be above 0"],
  ["1e300", "can be at most"],
]) {
  test(`a rate of "${typed}" is refused, and the old one stays`, async ({ lab }) => {
    await lab.open();
    await lab.fill("rate", 0.25);
    await lab.fill("rate", typed);
    await expect(lab.the("status")).toContainText(answer);
    await expect(lab.the("rate")).toHaveValue("0.25");
    await lab.steps(1);
    expect((await lab.value("worked-step")).rate).toBe(0.25);
  });
}

test("a run that would overflow pauses, says why, and has a remedy", async ({ lab }) => {
  await lab.open("?lang=zh");
  await lab.example("line");
  await lab.fill("rate", 100);
  await lab.fill("speed", "hundred-a-frame");
  await lab.click("play");
  await expect(lab.the("status")).toContainText("溢出");
  await expect(lab.the("play")).toHaveText("播放");
  expect([...(await lab.value("theta")), await lab.value("loss")].every(Number.isFinite)).toBe(true);
  await lab.click("remedy");
  expect(Number(await lab.the("rate").inputValue())).toBeLessThan(100);
});

test("every notice that the Rust source can raise has a message", () => {
  const read = (folder, ending) => {
    const base = new URL(folder, import.meta.url);
    const files = readdirSync(base, { recursive: true }).filter((name) => name.endsWith(ending));
    return files.map((name) => readFileSync(new URL(name, base), "utf8")).join("\n");
  };
  const codes = read("../../src/", ".rs").match(/(?<=Notice::new\(")[\w-]+/g);
  const messages = read("../locales/en/", ".ftl").match(/^[\w-]+(?= =)/gm);
  expect(codes.length).toBeGreaterThan(30);
  expect(codes.filter((code) => !messages.includes(code))).toEqual([]);
});
