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

const PROBABILITIES = ["p", "q", "own"];
/** All that a double holds of a number just under 1. */
const MOST_DECIMALS = 16;

/** A probability near 1 keeps `digits` of its distance from 1, which is what the sums go on to use. */
export function writtenFact(fact: string, value: number, digits = 3): string {
  const isNearOne = PROBABILITIES.includes(fact) && value > 0.9 && value < 1;
  if (!isNearOne) return written(value, digits);
  const nines = Math.floor(-Math.log10(1 - value));
  return String(Number(value.toFixed(Math.min(digits + nines, MOST_DECIMALS))));
}

/** `factsFor` says which moment's facts a number shows. */
export function fillNumbers(root: Element, factsFor: (place: Element) => Facts): void {
  for (const place of root.querySelectorAll<MathMLElement>("[data-fact]")) {
    const { fact = "", digits = "3", operand } = place.dataset;
    const value = factsFor(place)[fact];
    const bare = typeof value === "number" ? writtenFact(fact, value, Number(digits)) : "…";
    const text = operand !== undefined && /[−×]/.test(bare) ? `(${bare})` : bare;
    // Screen readers announce every write, even of the same text.
    if (place.textContent !== text) place.textContent = text;
  }
}
