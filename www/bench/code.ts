// How long Python takes to start, how a student's run plays, and how soon an endless loop is stopped.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { type Bench, type Row, stepCount } from "./bench.ts";

const ANSWER = readFileSync("python/answer.py", "utf8");
const ENDLESS = ["sigmoid", "loss", "gradient", "step"].map(
  (name) => `def ${name}(*_):\n    while True: pass\n`,
);
const MOST_SECONDS = 5;

async function timeToCheck(page: Page, what: string, source: string): Promise<Row> {
  const file = { name: "answer.py", mimeType: "text/plain", buffer: Buffer.from(source) };
  await page.getByTestId("code-file").setInputFiles(file);
  await page.getByTestId("code-note").waitFor();
  const start = performance.now();
  await page.getByTestId("code-check").click();
  await page.waitForFunction(() =>
    document.querySelector("[data-testid=code-verdict]:not([data-value=null])"),
  );
  const seconds = (performance.now() - start) / 1000;
  return {
    what,
    target: `${MOST_SECONDS} s`,
    measured: `${seconds.toFixed(1)} s`,
    met: seconds <= MOST_SECONDS,
  };
}

export async function code(bench: Bench): Promise<Row[]> {
  const page = await bench.labWith(200);
  await page.getByTestId("open-code").dispatchEvent("click");
  const first = await timeToCheck(page, "First Check, with Python's start, from a disk", ANSWER);
  await page.getByTestId("code-run").click();
  await page.getByTestId("code-together").waitFor();
  // Steps, and not frames: a frame that Python is late for takes none.
  const [before, start] = [await stepCount(page), performance.now()];
  await page.waitForTimeout(4000);
  const fps = (((await stepCount(page)) - before) * 1000) / (performance.now() - start);
  await page.getByTestId("code-run").click();
  return [
    first,
    {
      what: "A student's run, 200 points",
      target: "55 fps",
      measured: `${fps.toFixed(0)} fps`,
      met: fps >= 55,
    },
    await timeToCheck(page, "Check of four endless loops", ENDLESS.join("")),
  ];
}
