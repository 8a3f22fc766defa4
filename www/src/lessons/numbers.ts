// The live numbers in a lesson's text. The build leaves an empty `<mn data-fact>` for each.

import { exact, rounded } from "../format.ts";
import type { Facts } from "./content.ts";

/** A number that is round already is written without trailing zeros. */
export function written(value: number, digits = 3): string {
  // Only the lesson on the literal cross-entropy computes one, and it is about just that.
  if (Number.isNaN(value)) return "NaN";
  const isRound = Number(value.toPrecision(14)) === Number(value.toFixed(digits));
  return isRound ? exact(value) : rounded(value, digits);
}

/** `factsFor` says which moment's facts a number shows. */
export function fillNumbers(root: Element, factsFor: (place: Element) => Facts): void {
  for (const place of root.querySelectorAll<MathMLElement>("[data-fact]")) {
    const { fact = "", digits = "3", operand } = place.dataset;
    const value = factsFor(place)[fact];
    const bare = typeof value === "number" ? written(value, Number(digits)) : "…";
    const text = operand !== undefined && /[−×]/.test(bare) ? `(${bare})` : bare;
    // Screen readers announce every write, even of the same text.
    if (place.textContent !== text) place.textContent = text;
  }
}
