// The moves that the code editor's tests share.

import { expect, type Lab } from "../lab.ts";

export const RIGHT = {
  sigmoid: "return 1 / (1 + np.exp(-z))",
  loss: "z = X @ theta; return np.mean(np.logaddexp(0, z) - y * z)",
  gradient: "return X.T @ (sigmoid(X @ theta) - y) / len(y)",
  step: "return theta - alpha * gradient(theta, X, y)",
};

export const PENALISED = {
  ...RIGHT,
  loss: "z = X @ theta; return np.mean(np.logaddexp(0, z) - y * z) + lam / (2 * len(y)) * theta[1:] @ theta[1:]",
  gradient: "return (X.T @ (sigmoid(X @ theta) - y) + lam * np.r_[0, theta[1:]]) / len(y)",
  step: "return theta - alpha * gradient(theta, X, y, lam)",
};

export const ALL_OK = { sigmoid: "ok", loss: "ok", gradient: "ok", step: "ok" };

const ARGUMENTS = { sigmoid: "z", loss: "theta, X, y", gradient: "theta, X, y", step: "theta, X, y, alpha" };

/** The right answer, with other bodies for some functions. Each function starts on line 2, 4, 6 and so on. */
export function program(bodies = {}, takesLam = false): string {
  const definition = ([name, body]) =>
    `def ${name}(${ARGUMENTS[name]}${takesLam && name !== "sigmoid" ? ", lam" : ""}):\n${body.replace(/^/gm, "    ")}\n`;
  const all = { ...(takesLam ? PENALISED : RIGHT), ...bodies };
  return `import numpy as np\n${Object.entries(all).map(definition).join("")}`;
}

export async function openFile(lab: Lab, source: string | Buffer): Promise<void> {
  const buffer = Buffer.from(source);
  await lab.the("code-file").setInputFiles({ name: "answer.py", mimeType: "text/plain", buffer });
  await lab.frames(1);
}

export async function settled(lab: Lab, testId: string) {
  await lab.frames(1);
  const readout = lab.the(testId).and(lab.page.locator(":not([data-value=null])"));
  await readout.waitFor({ state: "attached", timeout: 60_000 });
  return JSON.parse(await readout.getAttribute("data-value"));
}

export async function verdictsOn(lab: Lab, source: string) {
  await openFile(lab, source);
  await lab.the("code-check").dispatchEvent("click");
  return settled(lab, "code-verdict");
}

export const sourceOf = (lab: Lab): Promise<string> =>
  lab.the("code-text").evaluate((text) => [...text.children].map((line) => line.textContent).join("\n"));

export async function expectSource(lab: Lab, source: string): Promise<void> {
  await expect.poll(() => sourceOf(lab)).toBe(source);
}
