// "This step": the arithmetic of the step just taken, with enough digits to redo it on a calculator.

import { html, nothing, type TemplateResult } from "lit-html";
import type { View, Worked, WorkedSample } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { exact, rounded, subscript } from "../format.ts";
import {
  formula,
  fraction,
  inline,
  type Maths,
  m,
  number,
  operand,
  power,
  typeset,
  value,
} from "../maths.ts";
import { coordinates, error, freeWeights, isLogistic, mean, meanOf, sample, termName } from "../symbols.ts";
import { t } from "../text.ts";
import { mark } from "./figure.ts";
import { batchRows, newtonRows } from "./worked-batch.ts";
import { decayRow, row, rule, updates } from "./worked-rows.ts";

/** With more, typesetting every update would cost frames, for numbers that no one can read in time. */
const MOST_WEIGHTS_RACING = 6;

/** Clicked coordinates are exact. Standardised ones and powers are rounded. */
function term(view: View, { terms }: WorkedSample, index: number): string {
  const isAsClicked = !view.model.standardise && index <= view.inputs;
  return index === 0 || isAsClicked ? exact(terms[index] ?? 0) : rounded(terms[index] ?? 0);
}

function scoreInSymbols(view: View): Maths {
  const product = (index: number): string => `θ${subscript(index)}${termName(view, index)}`;
  return view.theta.length > 3 ? m`θᵀx` : typeset(freeWeights(view).map(product).join(" + "));
}

function meanInSymbols(view: View, z: Maths): Maths {
  return isLogistic(view) ? fraction(m`1`, m`1 + ${power(m`e`, z)}`) : meanOf(view, z);
}

function scalingRow(view: View, { x, terms }: WorkedSample): TemplateResult | typeof nothing {
  if (!view.model.standardise) return nothing;
  const scaled = view.scales.slice(0, view.inputs).map(({ mean, deviation }, axis) => {
    const above = m`${number(exact(x[axis] ?? 0))} − ${operand(rounded(mean))}`;
    const name = typeset(`x${subscript(axis + 1)}`);
    return formula(m`${name} = ${fraction(above, value(deviation))} = ${value(terms[axis + 1] ?? 0, "x")}`);
  });
  return row("standardise", html`<div class="spaced">${scaled}</div>`);
}

function sampleRows(view: View, worked: Worked, it: WorkedSample): TemplateResult {
  const products = freeWeights(view).map((index, place) => {
    const weight = rounded(worked.before[index] ?? 0);
    const first = place === 0 ? m`= ${number(weight, "theta")}` : m`+ ${operand(weight, "theta")}`;
    return index === 0 ? first : m`${first} · ${operand(term(view, it, index), "x")}`;
  });
  // On a line of its own, "= θ₀" would read as the result.
  const sum = [products.slice(0, 2), ...products.slice(2)];
  const exponent = value(isLogistic(view) ? -it.z : it.z, "z");
  const pull = (index: number): Maths =>
    m`${operand(rounded(it.error), "error")} · ${operand(term(view, it, index), "x")}`;
  const working = view.model.family === "linear" ? [] : m`= ${meanInSymbols(view, exponent)}`;
  return html`
    ${scalingRow(view, it)}
    ${row("score", formula(m`z = ${scoreInSymbols(view)}`, ...sum, m`= ${value(it.z, "z")}`))}
    ${row("predict", formula(m`${mean(view)} = ${meanOf(view, m`z`)}`, working, m`= ${value(it.mean, "p")}`))}
    ${row(
      "error",
      formula(
        m`${error(view)} = ${number(exact(it.y), "y")} − ${operand(rounded(it.mean), "p")}`,
        m`= ${value(it.error, "error")}`,
      ),
    )}
    ${decayRow(view, worked)}
    ${row("update", html`${rule(view, m`(${error(view)}) xⱼ`)}${updates(view, worked, pull)}`)}
  `;
}

/** Before the first step, and after an edit: the same rows, in symbols alone. */
function recipe(view: View, lead: string): TemplateResult {
  const { optimiser } = view.training;
  const pull = m`(${error(view)}) xⱼ`;
  const update =
    optimiser === "newton"
      ? formula(m`θ ← θ − H⁻¹∇J`)
      : rule(view, optimiser === "sgd" ? pull : m`mean(${pull})`);
  const working = isLogistic(view) ? m`= ${meanInSymbols(view, m`−z`)}` : [];
  return html`<p class="lead">${t(lead)}</p>
    <dl class="working recipe">
      ${row("score", formula(m`z = ${scoreInSymbols(view)}`))}
      ${row("predict", formula(m`${mean(view)} = ${meanOf(view, m`z`)}`, working))}
      ${row("error", formula(error(view)))}
      ${row("update", html`${update}${optimiser === "newton" ? nothing : html`<p class="aside">${t("ascent-is-descent")}</p>`}`)}
    </dl>`;
}

function taken(view: View, worked: Worked): TemplateResult {
  const { optimiser } = view.training;
  const [only] = worked.samples;
  if (optimiser === "sgd" && only) {
    return html`<p class="lead" data-sample=${only.index}>
        ${mark("ring", "error")}${t("worked-sample", { step: view.step, number: only.index + 1 })}
        ${inline(sample(view, only))}
      </p>
      <dl class="working">${sampleRows(view, worked, only)}</dl>`;
  }
  return html`<p class="lead">${t(`worked-${optimiser}`, { step: view.step, count: worked.batchSize })}</p>
    <dl class="working">${optimiser === "newton" ? newtonRows(view, worked) : batchRows(view, worked)}</dl>`;
}

function upcoming(view: View): TemplateResult | typeof nothing {
  const next = view.upcoming;
  if (!next) return nothing;
  const ring = mark("dashed-ring", "ink");
  if (next.batchSize > 1)
    return html`<p class="next">${ring}${t("next-batch", { count: next.batchSize })}</p>`;
  return html`<p class="next" data-sample=${next.index}>
    ${ring}${t("next-sample", { number: next.index + 1 })} ${inline(sample(view, next))}
    <span class="aside">${t(view.inputs === 2 && view.hasClasses ? "predict-boundary" : "predict-curve")}</span>
  </p>`;
}

export function workedTab({ view }: App): TemplateResult {
  if (view.racing && view.theta.length > MOST_WEIGHTS_RACING) {
    return html`<div class="worked">${recipe(view, "recipe-racing")}</div>`;
  }
  const working = view.worked ? taken(view, view.worked) : recipe(view, `recipe-${view.training.optimiser}`);
  return html`<div class="worked">${working}${upcoming(view)}</div>`;
}

/** The step as a sentence, for a screen reader. */
export function spokenStep(view: View): string {
  const only = view.worked?.batchSize === 1 ? view.worked.samples[0] : undefined;
  const learned =
    only &&
    t("spoken-sample", { x: coordinates(view, only.x), y: exact(only.y), error: rounded(only.error, 3) });
  return `${t("spoken-step", { step: view.step, loss: rounded(view.loss) })} ${learned ?? ""}`;
}
