// The text that a student starts from, and the little that the page reads in it.

import type { CodeFunction } from "../../generated/logit_lab.js";
import { t } from "../text.ts";

export const FUNCTIONS: CodeFunction[] = ["sigmoid", "loss", "gradient", "step"];
export const MOST_CHARACTERS = 20_000;

const IMPORT = "import numpy as np";
const ARGUMENTS: Record<CodeFunction, string> = {
  sigmoid: "z",
  loss: "theta, X, y",
  gradient: "theta, X, y",
  step: "theta, X, y, alpha",
};
/** The head of a function that takes `lam` in the second round, up to its last argument. */
const HEAD = /^def +(loss|gradient|step) *\([^)]*?(?=,?\s*\))/gm;
const LAM = /\blam\b/;

export const signatureOf = (name: CodeFunction, takesLam = false): string =>
  `${name}(${ARGUMENTS[name]}${takesLam && name !== "sigmoid" ? ", lam" : ""})`;

function stub(name: CodeFunction, takesLam: boolean): string {
  const comments = t(`code-stub-${name}`).replace(/^/gm, "    # ");
  return `def ${signatureOf(name, takesLam)}:\n${comments}\n    raise NotImplementedError\n`;
}

export const skeletonOf = (name: CodeFunction, takesLam = false): string =>
  `${IMPORT}\n\n${stub(name, takesLam)}`;

export const skeleton = (): string =>
  [
    `${IMPORT}\n`,
    `${t("code-stub-shapes").replace(/^/gm, "# ")}\n`,
    ...FUNCTIONS.map((it) => stub(it, false)),
  ].join("\n");

/** The functions that are in the second round. */
export const takingLam = (source: string): CodeFunction[] =>
  [...source.matchAll(HEAD)].filter(([head]) => LAM.test(head)).map(([, name]) => name as CodeFunction);

export const withLam = (source: string): string =>
  source.replace(HEAD, (head) => (LAM.test(head) ? head : `${head}, lam`));
