// The model's equation, in the data's own units.

import { html, nothing, type TemplateResult } from "lit-html";
import type { View } from "../../generated/logit_lab.js";
import { rounded } from "../format.ts";
import { formula, type Maths, m, number, operator, typeset } from "../maths.ts";
import { freeWeights, isLogistic, mean, termName } from "../symbols.ts";
import { t } from "../text.ts";

const AROUND_SCORE = { logistic: ["σ(", ")"], linear: ["", ""], poisson: ["exp(", ")"] };

function termsOf(view: View): { sign: string; digits: string; name: string }[] {
  return freeWeights(view).map((index, place) => {
    const weight = view.thetaInDataUnits[index] ?? 0;
    const digits = rounded(place === 0 ? weight : Math.abs(weight), 3);
    return { sign: place === 0 ? "" : weight < 0 ? "−" : "+", digits, name: termName(view, index) };
  });
}

/** For a picture's caption. */
export function equationText(view: View): string {
  const [before, after] = AROUND_SCORE[view.model.family];
  const score = termsOf(view).map(({ sign, digits, name }) => `${sign} ${digits}${name}`);
  return `${isLogistic(view) ? "p" : "μ"} = ${before}${score.join(" ").trim()}${after}`;
}

export function equation(view: View): TemplateResult {
  const terms = termsOf(view);
  const sum = terms.map(({ sign, digits, name }, place): Maths => {
    const size = m`${number(digits, "theta")}${typeset(name)}`;
    return place === 0 ? size : [operator(sign), size];
  });
  const characters = terms.map(({ sign, digits, name }) => `${sign} ${digits}${name}`).join("").length;
  // In pieces, so that a polynomial can wrap.
  const [before, after] = { logistic: [m`σ(`, m`)`], linear: [], poisson: [m`exp(`, m`)`] }[
    view.model.family
  ];
  const pieces = [m`${mean(view)} = ${before ?? []}`, ...sum.slice(0, -1), [sum.slice(-1), after ?? []]];
  return html`<div
    class="equation scrolls ${sum.length > 6 ? "longest" : sum.length > 3 ? "long" : ""}"
    style="--characters: ${characters}"
    role="group"
    aria-label=${t("equation")}
    tabindex=${view.theta.length > 3 ? 0 : nothing}
    data-testid="theta"
    data-value=${JSON.stringify(view.thetaInDataUnits)}
  >
    ${formula(...pieces)}
  </div>`;
}
