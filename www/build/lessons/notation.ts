// Lessons are written with θ and α. This rewords a formula's LaTeX from the page's table of symbols.

import { type Notation, SYMBOLS } from "../../src/notation.ts";

const SYMBOL = /\\theta\^\\top x|\\theta_0|\\theta_|\\theta|\\alpha/g;

const asLatex = (symbol: string): string => symbol.replace("ᵀ", "^\\top ").replace("₀", "_0");

/** Whether a sum can stand between these two without brackets. */
const takesSum = (before: string, after: string): boolean =>
  /(^|[=+({[])\s*$/.test(before) && /^\s*($|[=+\-)}\]])/.test(after);

export function latexIn(notation: Notation, latex: string): string {
  const { score, intercept, weight, weights, rate } = SYMBOLS[notation];
  return latex.replace(SYMBOL, (found, at: number) => {
    const isSafe = !score.includes("+") || takesSum(latex.slice(0, at), latex.slice(at + found.length));
    const symbols: Record<string, string> = {
      "\\theta^\\top x": isSafe ? score : `(${score})`,
      "\\theta_0": intercept,
      "\\theta_": `${weight}_`,
      "\\theta": weights,
      "\\alpha": rate,
    };
    // The space ends a command that stands before it, such as \partial.
    return ` ${asLatex(symbols[found] ?? found)}`;
  });
}
