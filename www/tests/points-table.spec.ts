// The points as a table: read, typed over, added and deleted.

import { expect, PHONE, test } from "./lab.ts";

const dialog = (lab) => lab.page.getByRole("dialog");
const field = (lab, name) => dialog(lab).getByRole("textbox", { name, exact: true });
const firstLabel = (lab) => dialog(lab).getByRole("combobox", { name: "y of point 1", exact: true });
const press = (lab, name) => dialog(lab).getByRole("button", { name, exact: true }).click();

/** Imports `count` rows, where row n has n + 0.5 hours, and opens their table. */
async function listRows(
  lab,
  count,
  { target = (row) => (row % 3 ? "yes" : "no"), language = "en", hide = "" } = {},
) {
  await lab.open(`?lang=${language}&hide=${hide}`);
  const rows = Array.from({ length: count }, (_, row) => `${row + 1.5},${target(row)}\n`);
  const buffer = Buffer.from(`hours,result\n${rows.join("")}`);
  await lab.the("import-file").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
  await lab.click("import-confirm", "points");
}

async function type(lab, name, text) {
  await field(lab, name).fill(text);
  await field(lab, name).press("Enter");
  await lab.frames();
}

test("each row shows what the model predicts", async ({ lab, page }) => {
  await listRows(lab, 6);
  await page.keyboard.press("Escape");
  await lab.steps(9);
  await lab.click("points");
  const [intercept, slope] = await lab.value("theta");
  const shown = await dialog(lab).locator("td.mean").allTextContents();
  const expected = [1.5, 2.5, 3.5, 4.5, 5.5, 6.5].map((x) => 1 / (1 + Math.exp(-intercept - slope * x)));
  expect(shown.map(Number)).toEqual(expected.map((p) => expect.closeTo(p, 3)));
});

test("typed values and labels are kept unrounded, and can be undone", async ({ lab, page }) => {
  await listRows(lab, 2);
  await type(lab, "x₁: hours of point 1", "0.123456789");
  await firstLabel(lab).selectOption("yes");
  await press(lab, "Delete point 2");
  await page.keyboard.press("Escape");
  await lab.click("points");
  await expect(firstLabel(lab)).toHaveValue("1");
  await expect(field(lab, "x₁: hours of point 1")).toHaveValue("0.123456789");
  for (let edits = 3; edits > 0; edits--) await press(lab, "Undo");
  await expect(field(lab, "x₁: hours of point 1")).toHaveValue("1.5");
  await expect(firstLabel(lab)).toHaveValue("0");
  expect(await lab.value("point-count")).toBe(2);
});

test("a cell reads a decimal comma and a Chinese full stop, and refuses what is ambiguous", async ({
  lab,
}) => {
  await listRows(lab, 4);
  const name = "x₁: hours of point 2";
  for (const [text, kept] of [
    ["1,5", "1.5"],
    ["０。２５", "0.25"],
    ["1,500", "0.25"],
  ]) {
    await type(lab, name, text);
    await expect(field(lab, name)).toHaveValue(kept);
  }
  await expect(dialog(lab).getByRole("alert")).toContainText("1,500");
});

test("with the editing of points hidden, the table can only be read", async ({ lab }) => {
  await listRows(lab, 3, { hide: "tools" });
  await expect(field(lab, "x₁: hours of point 2")).toHaveValue("2.5");
  await expect(dialog(lab).locator("input:enabled, select:enabled")).toHaveCount(0);
  await expect(dialog(lab).getByRole("button")).toHaveText(["Close"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("typing in a cell and tapping Undo leaves the data's own number", async ({ lab }) => {
    await listRows(lab, 4);
    const cell = field(lab, "x₁: hours of point 2");
    await type(lab, "x₁: hours of point 2", "7");
    await cell.fill("99");
    await dialog(lab).getByRole("button", { name: "Undo" }).tap();
    await expect(cell).toHaveValue("7");
    await press(lab, "Close");
    await lab.click("points");
    await expect(cell).toHaveValue("7");
  });
});

test("a numeric target can be typed over", async ({ lab }) => {
  await listRows(lab, 3, { target: (row) => 2 * row + 3.25 });
  await type(lab, "y of point 3", "13.25");
  // Least squares through (1.5, 3.25), (2.5, 5.25) and (3.5, 13.25).
  await expect
    .poll(async () => (await lab.bestFit()).theta)
    .toEqual([expect.closeTo(-5.25, 8), expect.closeTo(5, 8)]);
});

test("what is no usable number is explained, and the old value stays", async ({ lab }) => {
  await listRows(lab, 4);
  for (const [text, cause] of [
    ["", /needs a number/],
    ["1e13", /10¹²/],
  ]) {
    await type(lab, "x₁: hours of point 2", text);
    await expect(dialog(lab).getByRole("alert")).toHaveText(cause);
    await expect(field(lab, "x₁: hours of point 2")).toHaveValue("2.5");
  }
  await type(lab, "x₁: hours of point 2", "3");
  await expect(dialog(lab).getByRole("alert")).toHaveText("");
});

test("pages turn, and the keyboard follows a point that is added or deleted", async ({ lab }) => {
  await listRows(lab, 75);
  await press(lab, "Next page");
  await expect(field(lab, "x₁: hours of point 26")).toHaveValue("26.5");
  await type(lab, "Page, of 3", "3");
  await expect(field(lab, "x₁: hours of point 75")).toHaveValue("75.5");
  await press(lab, "Add a point");
  await expect(field(lab, "x₁: hours of point 76")).toBeFocused();
  await press(lab, "Delete point 76");
  await expect(dialog(lab).getByRole("status")).toHaveText("75 points");
  await expect(dialog(lab).locator(":focus")).toHaveCount(1);
});

test("an empty plane can be filled from the table", async ({ lab }) => {
  await lab.open();
  await lab.click("clear", "points");
  await press(lab, "Add a point");
  await type(lab, "x₁ of point 1", "1.25");
  await type(lab, "x₂ of point 1", "-2");
  await press(lab, "Close");
  await lab.click("step");
  expect(await lab.value("worked-step")).toMatchObject({ x: [1.25, -2], y: 0 });
});

for (const [language, screen] of [
  ["en", {}],
  ["zh", { ...PHONE, colorScheme: "dark" }],
]) {
  test.describe(language, () => {
    test.use(screen);

    test("the table is accessible, and fits the screen", async ({ lab }) => {
      await listRows(lab, 60, { language });
      expect(await lab.barriers()).toEqual([]);
      expect(await lab.page.locator(".points-rows").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(
        0,
      );
    });
  });
}
