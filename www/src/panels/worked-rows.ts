// The rows of "This step" that every optimiser with a rate has.

import { html, nothing, type TemplateResult } from "lit-html";
import type { View, Worked } from "../../generated/logit_lab.js";
import { exact, rounded } from "../format.ts";
import { formula, fraction, type Maths, m, number, operand, value } from "../maths.ts";
import { freeWeights, weight } from "../symbols.ts";
import { t } from "../text.ts";

export const row = (name: string, content: TemplateResult): TemplateResult =>
  html`<dt>${t(`row-${name}`)}</dt><dd>${content}</dd>`;

export function rule(view: View, pull: Maths): TemplateResult {
  const penalty = m` − α ${fraction(m`λ`, m`m`)} θⱼ`;
  return view.model.lambda > 0
    ? html`<div>${formula(m`θⱼ ← θⱼ + α ${pull}`, penalty)} <span class="aside">${t("intercept-is-free")}</span></div>`
    : html`<div>${formula(m`θⱼ ← θⱼ + α ${pull}`)}</div>`;
}

export function decayRow(view: View, worked: Worked): TemplateResult | typeof nothing {
  if (!view.training.decay) return nothing;
  const below = m`1 + ${number(String(view.step - 1))}/${number(exact(worked.decaySteps))}`;
  return row(
    "rate",
    formula(m`α = ${fraction(number(exact(view.training.rate)), below)} = ${value(worked.rate)}`),
  );
}

/** One line for each weight. `pull` gives what the rate multiplies, before any penalty. */
export function updates(view: View, worked: Worked, pull: (index: number) => Maths): TemplateResult {
  const rate = operand(view.training.decay ? rounded(worked.rate) : exact(worked.rate));
  const line = (index: number): TemplateResult => {
    const before = rounded(worked.before[index] ?? 0);
    const isPenalised = index > 0 && worked.shrinkage > 0;
    const penalty = m` − ${rate} · ${operand(rounded(worked.shrinkage))} · ${operand(before, "theta")}`;
    return html`<div>
      ${formula(
        m`${weight(index)} ← ${number(before, "theta")}`,
        m`+ ${rate} · ${pull(index)}`,
        isPenalised ? penalty : [],
        m`= ${value(worked.after[index] ?? 0, "theta")}`,
      )}
    </div>`;
  };
  return html`${freeWeights(view).map(line)}`;
}
