// "This step" for the optimisers that learn from many samples at once.

import { html, nothing, type TemplateResult } from "lit-html";
import type { View, Worked, WorkedSample } from "../../generated/logit_lab.js";
import { exact, rounded } from "../format.ts";
import { formula, inline, type Maths, m, matrix, operand, typeset, value } from "../maths.ts";
import { error, freeWeights, isLogistic, mean, termName, weight } from "../symbols.ts";
import { t } from "../text.ts";
import { decayRow, row, rule, updates } from "./worked-rows.ts";

function contributions(view: View, worked: Worked): TemplateResult {
  const columns = freeWeights(view);
  const cells = (pull: number[]): TemplateResult[] =>
    columns.map((j) => html`<td>${rounded(pull[j] ?? 0)}</td>`);
  const line = (it: WorkedSample): TemplateResult => html`<tr data-sample=${it.index}>
    <th scope="row">${it.index + 1}</th>
    <td>${exact(it.y)}</td>
    <td>${rounded(it.mean)}</td>
    ${cells(it.pull)}
  </tr>`;
  const heading = (j: number): Maths =>
    j === 0 ? error(view) : m`(${error(view)})${typeset(termName(view, j))}`;
  const unlisted = worked.batchSize - worked.samples.length;
  return html`<div class="scrolls" tabindex="0" role="group" aria-label=${t("row-samples")}>
    <table class="numbers">
      <thead>
        <tr>
          <th scope="col">${t("column-point")}</th>
          ${[m`y`, mean(view), ...columns.map(heading)].map((it) => html`<th scope="col">${inline(it)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${worked.samples.map(line)}
        ${unlisted > 0 ? html`<tr><td class="aside" colspan=${columns.length + 3}>${t("more-samples", { count: unlisted })}</td></tr>` : nothing}
      </tbody>
      <tfoot>
        <tr><th scope="row" colspan="3">${t("mean-of", { count: worked.batchSize })}</th>${cells(worked.pull)}</tr>
      </tfoot>
    </table>
  </div>`;
}

/** The update comes first, so that it is in sight however long the table is. */
export function batchRows(view: View, worked: Worked): TemplateResult {
  const pull = (index: number): Maths => operand(rounded(worked.pull[index] ?? 0), "error");
  return html`${decayRow(view, worked)}
    ${row("update", html`${rule(view, m`mean((${error(view)}) xⱼ)`)}${updates(view, worked, pull)}`)}
    ${row("samples", contributions(view, worked))}`;
}

export function newtonRows(view: View, worked: Worked): TemplateResult {
  const free = freeWeights(view);
  const entries = (vector: number[]): Maths[] => free.map((j) => value(vector[j] ?? 0));
  const column = (vector: number[]): Maths => matrix(entries(vector).map((entry) => [entry]));
  const { hessian } = worked;
  const curvature = isLogistic(view) ? m`p(1 − p)` : view.model.family === "poisson" ? m`μ` : [];
  const penalised = view.model.lambda > 0 ? html` <span class="aside">${t("plus-penalty")}</span>` : nothing;
  const definitions = html`<div class="spaced">
    ${formula(m`∇J = −mean((${error(view)}) x)`)}${formula(m`H = mean(${curvature} x xᵀ)`)}${penalised}
  </div>`;
  const numbers = hessian
    ? html`<div class="spaced">
        ${formula(m`∇J = ${column(worked.gradient)}`)}
        ${formula(m`H = ${matrix(free.map((j) => entries(hessian[j] ?? [])))}`)}
      </div>`
    : html`<p class="aside">${t("hessian-too-large", { size: free.length })}</p>`;
  const line = (j: number): TemplateResult => html`<div>
    ${formula(
      m`${weight(j)} ← ${value(worked.before[j] ?? 0, "theta")} − ${operand(rounded(-(worked.direction[j] ?? 0)))}`,
      m`= ${value(worked.after[j] ?? 0, "theta")}`,
    )}
  </div>`;
  return html`${row("curvature", html`${definitions}${numbers}`)}
    ${row("update", html`<div>${formula(m`θ ← θ − H⁻¹∇J`)}</div>${free.map(line)}`)}`;
}
