// Times one opening of the page, or of a release.

import type { Page } from "@playwright/test";

/** Milliseconds from the start of the navigation. */
interface Opening {
  /** Until anything shows. */
  painted: number;
  /** Until the first frame that shows the model has been painted. */
  interactive: number;
}

function reportOpening(): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-testid=theta][data-value]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => console.info(performance.mark("interactive").name)));
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

export async function timeOpening(page: Page, address: string): Promise<Opening> {
  await page.addInitScript(reportOpening);
  // The last page is still closing at first.
  await page.waitForTimeout(1000);
  // The page speaks first: asking it would run Playwright's own scripts during the load.
  const reported = page.waitForEvent("console", (entry) => entry.text() === "interactive");
  await Promise.all([page.goto(address), reported]);
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length);
  const timeOf = (name: string): Promise<number> =>
    page.evaluate((name) => performance.getEntriesByName(name)[0]?.startTime ?? NaN, name);
  return { painted: await timeOf("first-contentful-paint"), interactive: await timeOf("interactive") };
}
