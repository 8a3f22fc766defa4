// How numbers are written: a true minus sign, and powers of ten instead of "e".

import type { View } from "../generated/logit_lab.js";

/** A distance from 1 that is less than this is the computer's own rounding. */
const DUST = 1e-12;

const withMinus = (text: string): string => text.replace("-", "−");
const digitsAs = (digits: string, count: number): string =>
  String(count).replace(/\d/g, (digit) => digits.charAt(Number(digit)));

export const subscript = (count: number): string => digitsAs("₀₁₂₃₄₅₆₇₈₉", count);
export const superscript = (count: number): string => digitsAs("⁰¹²³⁴⁵⁶⁷⁸⁹", count).replace("-", "⁻");

function scientific(value: number, trim: boolean, digits: number): string {
  if (!Number.isFinite(value)) return value < 0 ? "−∞" : "∞";
  const [mantissa = "", power] = value.toExponential(digits - 1).split("e");
  return `${withMinus(trim ? String(Number(mantissa)) : mantissa)}×10${superscript(Number(power))}`;
}

const isPlain = (value: number): boolean => value === 0 || (Math.abs(value) >= 1e-4 && Math.abs(value) < 1e7);

/** A time in seconds, say, which seven digits would not tell from the next. */
const isWhole = (value: number): boolean => Number.isInteger(value) && Math.abs(value) < 1e12;

/** A computed number, with at least `digits` decimals and at least as many significant digits. */
export function rounded(value: number, digits = 4): string {
  if (!isPlain(value)) return scientific(value, false, digits);
  const magnitude = value === 0 ? 0 : Math.floor(Math.log10(Math.abs(value)));
  const decimals = magnitude < 0 ? digits - 1 - magnitude : digits - Math.max(0, magnitude - 1);
  const text = value.toFixed(Math.max(0, decimals));
  // A probability that reads 1.000 would claim certainty.
  const feignsOne = value < 1 && Number(text) === 1 && 1 - value > DUST;
  return feignsOne ? rounded(value, digits + 1) : withMinus(text);
}

export const lossText = ({ lossDust }: View, loss: number): string => (loss < lossDust ? "0" : rounded(loss));

/** What something is multiplied by. Near 1, the digits that count are those of its distance from 1. */
export function factor(value: number): string {
  const distance = Math.abs(value - 1);
  const zeros = distance > DUST && distance < 0.01 ? -Math.ceil(Math.log10(distance)) : 0;
  return rounded(value, 3 + zeros);
}

/** For a number field, which is too narrow for a long run of zeros. */
export const typed = (value: number): string =>
  isPlain(value) || isWhole(value) ? String(value) : value.toExponential();

/** A number that someone typed or clicked, without trailing zeros. */
export function exact(value: number): string {
  if (isWhole(value)) return withMinus(String(value));
  return isPlain(value) ? withMinus(String(Number(value.toPrecision(7)))) : scientific(value, true, 7);
}

export function percent(share: number | null | undefined): string {
  return typeof share === "number" ? `${(100 * share).toFixed(1)}%` : "–";
}
