// Printed sums, redone from the text on screen.

import { expect } from "./lab.ts";

/** The formulas inside an element, in JavaScript's notation. */
export function formulasIn(element) {
  return element.evaluate((root) => {
    const text = (node) => {
      const [first, second, ...rest] = [...node.children].map(text);
      if (node.localName === "mfrac") return `((${first})/(${second}))`;
      if (node.localName === "msup") return `pow(${first},${second})`;
      return first === undefined ? node.textContent : [first, second, ...rest].join("");
    };
    return [...root.querySelectorAll(".formula")].map((formula) =>
      text(formula).replaceAll("−", "-").replace(/[·×]/g, "*"),
    );
  });
}

export const calculate = (sum, x1) =>
  Function("pow", "e", "x1", "max", "min", `return ${sum}`)(Math.pow, Math.E, x1, Math.max, Math.min);

/** Checks each formula that ends in "numbers = a number", and returns how many there were. */
export async function redoSums(element) {
  let count = 0;
  for (const formula of await formulasIn(element)) {
    const [sum, result] = formula.split(/[=≈←]/).slice(-2);
    const digits = /^-?\d+\.?(\d*)(?:\*pow\(10,(-?\d+)\))?$/.exec(result);
    if (!digits || !/^([\d.+\-*/(),e]|pow|max|min)+$/.test(sum)) continue;
    const lastDigit = 10 ** (Number(digits[2] ?? 0) - digits[1].length);
    expect(Math.abs(calculate(sum) - calculate(result)), formula).toBeLessThanOrEqual(lastDigit);
    count += 1;
  }
  return count;
}
