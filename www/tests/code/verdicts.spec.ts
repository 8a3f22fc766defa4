// Real Python, on answers as students write them. Each mistake comes in at least two spellings.

import { expect, test } from "../lab.ts";
import { ALL_OK, program, verdictsOn } from "./desk.ts";

const P = "p = sigmoid(X @ theta); m = len(y)\n";
const Z = "z = X @ theta; m = len(y)\n";
const G = "g = gradient(theta, X, y)\n";
const MEAN_LOSS = `${Z}J = np.mean(np.logaddexp(0, z) - y * z)\n`;
const MEAN_GRADIENT = `${P}g = X.T @ (p - y) / m\n`;

/** By verdict: a function, and its body. One that names `lam` is in the second round. */
const ANSWERS = {
  ok: [
    ["sigmoid", "return 0.5 * (1 + np.tanh(z / 2))"],
    ["sigmoid", "return np.where(z >= 0, 1 / (1 + np.exp(-z)), np.exp(z) / (1 + np.exp(z)))"],
    ["sigmoid", "return 1 / (1 + np.exp(-np.clip(z, -20, 20)))"],
    ["loss", `${P}return -np.mean(y * np.log(p + 1e-5) + (1 - y) * np.log(1 - p + 1e-5))`],
    [
      "loss",
      `${P}p = np.clip(p, 1e-7, 1 - 1e-7); return float(-(y @ np.log(p) + (1 - y) @ np.log(1 - p)) / m)`,
    ],
    ["loss", "return np.logaddexp(0, -(2 * y - 1) * X.dot(theta)).mean().astype(np.float32)"],
    ["gradient", "return np.array([np.mean((sigmoid(X @ theta) - y) * x) for x in X.T])"],
    ["gradient", "return sum((sigmoid(x @ theta) - label) * x for x, label in zip(X, y)) / len(X)"],
    ["step", "theta += alpha * (y - sigmoid(X @ theta)) @ X / len(y); X[:] = 0; return theta"],
    ["step", `${G}for j in range(len(theta)): theta[j] -= alpha * g[j]\nreturn theta`],
    ["gradient", `${MEAN_GRADIENT}g[1:] += lam / m * theta[1:]; return g`],
    ["step", `${MEAN_GRADIENT}theta[1:] *= 1 - alpha * lam / m; return theta - alpha * g`],
  ],
  "flipped-sign": [
    ["sigmoid", "return np.exp(-z) / (1 + np.exp(-z))"],
    ["sigmoid", "return 1 / (1 - np.exp(-z))"],
    ["loss", `${P}return np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))`],
    ["loss", `${P}return np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p))`],
    ["gradient", `${P}return (y - p) @ X`],
    ["step", `${G}return theta + alpha * g`],
    ["step", `${P}return theta - alpha * np.mean((y - p)[:, None] * X, axis=0)`],
  ],
  "sum-not-mean": [
    ["loss", `${P}return -y @ np.log(p) - (1 - y) @ np.log(1 - p)`],
    ["gradient", `${P}return np.einsum("i,ij->j", p - y, X)`],
    ["step", `${P}return theta + alpha * X.T.dot(y - p)`],
    ["gradient", `${MEAN_GRADIENT}g[1:] += lam * theta[1:]; return g`],
  ],
  "missing-term": [
    ["sigmoid", "return 1 / np.exp(-z)"],
    ["loss", `${P}return -np.log(p[y == 1]).sum() / m`],
    ["loss", `${Z}return np.mean((1 - y) * np.logaddexp(0, z))`],
    ["gradient", `${P}return X.T @ p / m`],
    ["step", `${P}return theta - alpha * np.mean(p - y)`],
    ["loss", `${MEAN_LOSS}return J + 0 * lam`],
  ],
  "log-base": [
    ["loss", `${P}return -np.mean(np.log2(np.where(y == 1, p, 1 - p) + 1e-12))`],
    ["loss", `${MEAN_LOSS}return J / np.log(10)`],
  ],
  broadcast: [
    ["loss", `${P}y = y[:, None]; return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))`],
    ["loss", `${Z}z = z.reshape(m, 1); return np.sum(np.logaddexp(0, z) - y * z) / m`],
    ["gradient", `${P}return (X.T @ (p[:, None] - y)).mean(axis=1) / m`],
    ["gradient", `${P}return (X.T @ (p - y.reshape(-1, 1))).sum(axis=1) / m`],
  ],
  "wrong-shape": [
    ["loss", `${Z}return np.logaddexp(0, z) - y * z`],
    ["gradient", `${MEAN_GRADIENT}return -g.reshape(-1, 1)`],
    ["step", `${G}theta -= alpha * g`],
  ],
  overflow: [
    ["sigmoid", "return np.exp(z) / (1 + np.exp(z))"],
    ["loss", `${Z}return np.mean(np.log1p(np.exp(z)) - y * z)`],
    ["gradient", `${P}return X.T @ (((1 - y) / (1 - p) - y / p) * p * (1 - p)) / m`],
  ],
  "not-simultaneous": [
    [
      "step",
      "for j, x in enumerate(X.T): theta[j] += alpha * np.mean((y - sigmoid(X @ theta)) * x)\nreturn theta",
    ],
    [
      "step",
      "for j in reversed(range(len(theta))): theta[j] -= alpha * gradient(theta, X, y)[j]\nreturn theta",
    ],
  ],
  "ignores-rate": [
    ["step", `${G}return theta - g`],
    ["step", `${G}alpha = 0.003; return theta - alpha * g`],
  ],
  "forgotten-intercept": [
    ["loss", "z = X[:, 1:] @ theta[1:]; return np.mean(np.logaddexp(0, z) - y * z)"],
    ["gradient", `${MEAN_GRADIENT}g[0] = 0; return g`],
    ["step", `${G}theta[1:] -= alpha * g[1:]; return theta`],
  ],
  "penalised-intercept": [
    ["loss", `${MEAN_LOSS}return J + lam / (2 * m) * np.sum(theta ** 2)`],
    ["gradient", `${MEAN_GRADIENT}return g + lam * theta / m`],
  ],
  error: [
    ["gradient", `${P}return X @ (p - y) / m`],
    ["loss", "raise SystemExit"],
  ],
  wrong: [
    ["sigmoid", "return 1 / (1 + np.exp(-2 * z))"],
    ["gradient", "return np.zeros_like(theta)"],
    ["step", `${G}return theta - alpha * g / 3`],
  ],
};

test("each answer gets its verdict, and no other function is blamed for it", async ({ lab }) => {
  await lab.open("?lang=en&open=code");
  await lab.steps(30);
  for (const [verdict, answers] of Object.entries(ANSWERS)) {
    for (const [name, body] of answers) {
      const verdicts = await verdictsOn(lab, program({ [name]: body }, /\blam\b/.test(body)));
      expect.soft(verdicts, body).toEqual({ ...ALL_OK, [name]: verdict });
    }
  }

  await test.step("a sigmoid that clips keeps a literal loss finite", async () => {
    const sigmoid = "return np.clip(1 / (1 + np.exp(-z)), 1e-12, 1 - 1e-12)";
    const loss = `${P}return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))`;
    expect(await verdictsOn(lab, program({ sigmoid, loss }))).toEqual(ALL_OK);
  });

  await test.step("all four verdicts stay in sight, and each opens its finding", async () => {
    await lab.page.setViewportSize({ width: 1366, height: 768 });
    const loss = `${P}return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))`;
    await verdictsOn(lab, program({ loss, gradient: `${P}return X.T @ (y - p) / m` }));
    await expect(lab.the("code-finding-loss").getByRole("row").nth(1)).toContainText("NaN");
    await lab.the("code-finding-loss").getByRole("row").last().scrollIntoViewIfNeeded();
    for (const name of Object.keys(ALL_OK)) {
      await expect(lab.the(`code-verdict-${name}`)).toBeInViewport({ ratio: 0.95 });
    }
    await expect(lab.the("code-verdict-gradient")).toContainText("Flipped sign");
    await lab.click("code-verdict-gradient");
    await expect(lab.the("code-finding-gradient")).toContainText("not y − p");
  });

  await test.step("an edit marks them as out of date", async () => {
    await expect(lab.the("code-stale")).toBeHidden();
    await lab.the("code-text").press("#");
    await expect(lab.the("code-stale")).toBeInViewport({ ratio: 0.95 });
    await expect(lab.the("code-finding-gradient")).toHaveCSS("filter", "grayscale(1)");
    expect(await lab.barriers()).toEqual([]);
  });

  await test.step("a finding says why, shows both numbers, and leads to its lesson's line", async () => {
    await verdictsOn(lab, program({ step: `${G}return theta + alpha * g` }));
    const finding = lab.the("code-finding-step");
    await expect(finding).toContainText("uphill on the loss");
    // At θ = 0 every p is ½, so the step is ±0.5 · mean((y − ½) x).
    await expect(finding.getByRole("row", { name: /Zero weights/ }).getByRole("cell")).toHaveText([
      "0.0000, 0.1375, −0.3125",
      "0.0000, −0.1375, 0.3125",
      "Wrong values",
    ]);
    await finding.getByRole("link").click();
    await expect(lab.page.locator(".derivation li").last()).toContainText("descent");
    await expect(lab.page.locator("#code")).toBeHidden();
    await lab.page.goBack();
    await expect(finding).toBeVisible();
  });
});
