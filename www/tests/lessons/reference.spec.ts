// The glossary, the handout of derivations, and the notation of both.

import { expect, test } from "../lab.ts";
import { SCENES } from "./course.ts";
import { openScene, title } from "./student.ts";

test("a term opens the glossary, which finds the textbooks' words and leads to their lesson", async ({
  lab,
  page,
}) => {
  await openScene(lab, "odds", "zh");
  await page.locator(".scene").getByRole("link", { name: "几率" }).click();
  await expect(page.locator("#term-odds")).toBeFocused();
  await expect(page.locator("#term-odds")).toBeInViewport();

  for (const [theirs, ours] of [
    ["对数几率回归", "逻辑回归"],
    ["逻辑斯谛回归", "逻辑回归"],
    ["优势比", "几率比"],
    ["查准率", "精确率"],
    ["Regularization", "L2 正则化"],
    ["查全率", "召回率"],
  ]) {
    await lab.the("glossary-search").fill(theirs);
    await expect(lab.the("glossary-entry").locator("h3")).toHaveText([new RegExp(`^${ours}`)]);
  }
  await lab.the("glossary-entry").getByRole("link").click();
  await expect(title(lab)).toHaveText("两个更好的问题");
  await expect(lab.the("glossary")).toBeHidden();
});

test("the handout prints its derivations and nothing else, in the chosen notation", async ({ lab, page }) => {
  await lab.open();
  await lab.click("open-derivations");
  await lab.the("derivations").getByTestId("notation-wb").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("body > :visible")).toHaveClass(["paper"]);
  const lines = SCENES.filter(({ handout }) => handout).flatMap(({ lines }) => lines);
  await expect(page.locator(".paper li")).toHaveCount(lines.length);
  await expect(page.locator(".paper")).toContainText("With these 569 tumours");
  await expect(page.locator(".paper")).not.toContainText(/[θα]/);

  await page.emulateMedia({ media: "screen" });
  await page.keyboard.press("Escape");
  await expect(page.locator(".paper")).toHaveCount(0);
  await openScene(lab, "step&scene=3");
  await expect(lab.the("lesson")).toContainText(/w.*η.*b/s);
  await expect(lab.the("lesson")).not.toContainText(/[θα]/);
});
