// The first screen: what it shows, what waits, and what never moves or covers anything.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, PAGE, test } from "./lab.ts";

const CONTROLS = "button, select, input, textarea, summary, a[href]";
const AFTER_A_STEP = ["restart", "step-back", "epoch", "timeline", "go-to-step", "enlarge-loss"];
const TABLE = "height,girth,oak\n7.5,2,0\n2,1.5,1\n3,5,0\n4,3,1\n";

const boxes = (lab, testIds) => Promise.all(testIds.map((testId) => lab.the(testId).boundingBox()));
const legendOf = async (lab, plot) =>
  (await lab.page.locator(`[data-plot=${plot}] .key`).filter({ visible: true }).allInnerTexts()).map((text) =>
    text.trim(),
  );

for (const [lang, subject] of [
  ["en", "logistic regression"],
  ["zh", "逻辑回归"],
]) {
  test(`${lang}: the page names its subject, and the first step adds controls but moves none`, async ({
    lab,
    page,
  }) => {
    await lab.open(`?lang=${lang}`);
    await expect(page.getByRole("banner")).toContainText(subject);
    expect(await page.locator(CONTROLS).filter({ visible: true }).count()).toBeLessThanOrEqual(28);
    for (const testId of [...AFTER_A_STEP, "undo", "redo"]) await expect(lab.the(testId)).toBeHidden();
    const fixed = ["plane", "sigmoid", "loss-curve", "clear", "play", "step", "rate", "model"];
    const before = await boxes(lab, fixed);
    await lab.click("step");
    for (const testId of AFTER_A_STEP) await expect(lab.the(testId)).toBeVisible();
    await lab.click("class-0");
    await page.mouse.click(...(await lab.spot(0.9, 0.1)));
    await lab.click("undo", "redo", "restart");
    await expect(lab.the("restart")).toBeFocused();
    expect(await boxes(lab, fixed)).toEqual(before);
  });
}

test("legends name only what is drawn", async ({ lab }) => {
  await lab.open();
  expect(await legendOf(lab, "plane")).toEqual(["40 points", "next"]);
  expect(await legendOf(lab, "sigmoid")).toEqual([]);
  await lab.click("step");
  expect(await legendOf(lab, "plane")).toEqual(["40 points", "this step", "next", "misclassified"]);
  expect(await legendOf(lab, "sigmoid")).toHaveLength(1);
  await lab.click("step");
  expect(await legendOf(lab, "plane")).toContain("before");
  await lab.example("separable");
  await lab.fill("optimiser", "newton");
  await lab.steps(5);
  expect(await legendOf(lab, "plane")).toEqual(["30 points", "before"]);
});

test("the pointer's readout lies beneath the plot, and only an empty plane has words on it", async ({
  lab,
  page,
}) => {
  await lab.open();
  await expect(lab.the("invitation")).toBeHidden();
  await page.mouse.move(...(await lab.spot(0.5, 0.05)));
  const [plane, probe] = await boxes(lab, ["plane", "probe"]);
  expect(probe.y).toBeGreaterThanOrEqual(plane.y + plane.height - 1);
  await lab.click("clear");
  await expect(lab.the("invitation")).toBeVisible();
});

test("imported data gets no invitation to click", async ({ lab, page }) => {
  await page.setViewportSize({ width: 768, height: 950 });
  await lab.open();
  await expect(lab.the("invitation")).toBeVisible();
  await lab.importTable(TABLE);
  await expect(lab.the("invitation")).toHaveCount(0);
});

test("an axis title is turned for its own script, whatever the page's language", async ({ lab, page }) => {
  const isTurned = () =>
    page.locator("#plane .axis.up").evaluate((it) => getComputedStyle(it).transform !== "none");
  await lab.open();
  expect(await isTurned()).toBe(false);
  await lab.importTable(TABLE.replace("girth", "树干周长"));
  expect(await isTurned()).toBe(false);
  await lab.click("language");
  await lab.importTable(TABLE);
  expect(await isTurned()).toBe(true);
});

test("any plot, or the step, fills the screen while the run goes on", async ({ lab, page }) => {
  await lab.open();
  await lab.click("step");
  for (const [part, testId, tab] of [
    ["plane", "plane"],
    ["sigmoid", "sigmoid"],
    ["loss", "loss-curve"],
    ["tabs", "worked-step"],
    ["margin", "margin", "likelihood"],
    ["roc", "roc", "decide"],
  ]) {
    if (tab) await lab.click(`tab-${tab}`);
    const [before, step] = [await lab.the(testId).boundingBox(), await lab.value("step-count")];
    await lab.click(`enlarge-${part}`, "step");
    const { width, height } = await lab.the(testId).boundingBox();
    expect(width, part).toBeGreaterThan(1250);
    expect(height, part).toBeGreaterThan(540);
    expect(await lab.value("step-count")).toBe(step + 1);
    if (tab) await lab.click(`enlarge-${part}`);
    else await page.keyboard.press("Escape");
    await expect.poll(() => lab.the(testId).boundingBox()).toEqual(before);
  }
});

test("a typed step is reached, and a far one shows its progress and can be stopped", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.click("step");
  const goTo = async (text) => {
    await lab.the("go-to-step").pressSequentially(text);
    await page.keyboard.press("Enter");
  };
  await goTo("10,000");
  await expect(lab.the("step-count")).toContainText("step 10,000 ·");
  await goTo("1000000000");
  await expect(lab.the("step-count")).toContainText("of 1,000,000,000");
  await expect.poll(() => lab.the("going-to").evaluate((bar) => bar.value)).toBeGreaterThan(10_000);
  await expect(lab.the("play")).toHaveText("Stop");
  await lab.click("play");
  const stoppedAt = await lab.value("step-count");
  await lab.frames(5);
  expect(await lab.value("step-count")).toBe(stoppedAt);
  await expect(lab.the("timeline")).toBeVisible();
});

test("a made-up example is drawn again, with as many points and as much noise as asked", async ({ lab }) => {
  await lab.open();
  await lab.example("overlapping");
  const first = await lab.bestFit();
  await lab.click("draw-again");
  expect((await lab.bestFit()).theta).not.toEqual(first.theta);
  await lab.fill("draw-count", 200);
  await lab.fill("draw-noise", 0);
  expect(await lab.value("point-count")).toBe(200);
  expect((await lab.bestFit()).separation).toBe("complete");
  await lab.example("overlapping");
  expect(await lab.bestFit()).toEqual(first);
  await lab.example("iris");
  await expect(lab.the("draw-again")).toHaveCount(0);
});

test("a click on an axis's tick labels adds no point", async ({ lab, page }) => {
  await lab.open();
  await page.mouse.click(...(await lab.spot(0.02, 0.5)));
  await page.mouse.click(...(await lab.spot(0.5, 0.98)));
  expect(await lab.value("point-count")).toBe(40);
});

test("Clear puts the eraser away", async ({ lab, page }) => {
  await lab.open();
  await lab.click("erase", "clear");
  await page.mouse.click(...(await lab.spot(0.5, 0.5)));
  expect(await lab.value("point-count")).toBe(1);
});

test("Space plays and pauses on a slider that was reached by Tab, which keeps the focus", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.the("rate").focus();
  await page.keyboard.press("Shift+Tab");
  for (const label of ["Pause", "Play"]) {
    await page.keyboard.press("Space");
    await expect(lab.the("play")).toHaveText(label);
  }
  await expect(lab.the("rate-slider")).toBeFocused();
});

test("the focus has somewhere to go after a remedy, and after a dialog from a menu", async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.click("clear");
  await lab.the("remedy").press("Enter");
  await expect(lab.the("remedy")).toBeHidden();
  await expect(lab.the("status")).toBeFocused();
  await lab.click("points");
  await page.keyboard.press("Escape");
  await expect(page.locator("#data-menu summary")).toBeFocused();
});

test("in a course's page, the wheel over the plane scrolls that page", async ({ page }) => {
  const course = test.info().outputPath("course.html");
  writeFileSync(
    course,
    `<body style="height:4000px"><iframe src="${PAGE}?lang=en" width="1300" height="720"></iframe>`,
  );
  await page.goto(pathToFileURL(course).href);
  await page.frameLocator("iframe").getByTestId("plane").hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
});
