// The letters of the model, which follow the family and the user's own column names.

import type { View } from "../generated/logit_lab.js";
import { exact, subscript, superscript } from "./format.ts";
import { type Maths, m, number, power, tinted, typeset } from "./maths.ts";
import { inNotation } from "./notation.ts";
import { t } from "./text.ts";

export const isLogistic = (view: View): boolean => view.model.family === "logistic";
export const isLasso = ({ model }: View): boolean => model.penalty === "l1" && model.lambda > 0;
export const weightName = (index: number): string => inNotation(`θ${subscript(index)}`);
export const weight = (index: number): Maths => typeset(weightName(index));
export const mean = (view: View): Maths => (isLogistic(view) ? m`p` : m`μ`);
export const error = (view: View): Maths => tinted("error", m`y − ${mean(view)}`);

/** μ as a function of the score. */
export function meanOf(view: View, z: Maths): Maths {
  return { logistic: m`σ(${z})`, linear: z, poisson: power(m`e`, z) }[view.model.family];
}

/** What a weight multiplies, such as x₁²x₂. Empty for the intercept. `write` may dress each input. */
export function termName(view: View, index: number, write = (input: string, _axis: number) => input): string {
  const factor = (exponent: number, axis: number): string =>
    exponent === 0
      ? ""
      : write(`x${subscript(axis + 1)}`, axis) + (exponent > 1 ? superscript(exponent) : "");
  return view.terms[index]?.map(factor).join("") ?? "";
}

/** A term by the user's own name for it, if it has one. */
export const termLabel = (view: View, index: number): string => termName(view, index);

/** The indices of the weights that training moves. */
export const freeWeights = (view: View): number[] =>
  [...view.theta.keys()].slice(view.model.intercept ? 0 : 1);

export function tuple(texts: string[]): string {
  return texts.length === 1 ? texts.join("") : `(${texts.join(", ")})`;
}

export const coordinates = (view: View, x: number[]): string => tuple(x.slice(0, view.inputs).map(exact));

export function sample(view: View, { x, y }: { x: number[]; y: number }): Maths {
  return m`x = ${tinted("x", typeset(coordinates(view, x)))}, y = ${number(exact(y), "y")}`;
}

export function inputName(view: View, axis: 0 | 1): string {
  const [symbol, name] = [`x${subscript(axis + 1)}`, view.names.inputs[axis]];
  return name ? `${symbol}: ${name}` : symbol;
}

export const className = (view: View, label: 0 | 1): string =>
  view.names.classes[label] || t("class", { label });
