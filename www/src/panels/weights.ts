// The coefficient table: the weights now, which can be set by hand, beside those of the best fit.

import { html, nothing, type TemplateResult } from "lit-html";
import type { View } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { factor, rounded } from "../format.ts";
import { inline, m, typeset } from "../maths.ts";
import { numberField } from "../number-field.ts";
import { freeWeights, termName, weight, weightName } from "../symbols.ts";
import { t } from "../text.ts";
import { button, checkbox } from "../widgets.ts";
import { notationSwitch } from "./notation-switch.ts";

/** What a weight means, in the data's units. A power's weight means nothing on its own. */
function meaning(view: View, index: number): string {
  const { family } = view.model;
  const amount =
    family === "linear" ? rounded(view.thetaInDataUnits[index] ?? 0, 3) : factor(view.factors[index] ?? 1);
  if (index === 0) return t(`intercept-means-${family}`, { amount });
  return t(`weight-means-${family}`, {
    amount,
    input: view.names.inputs[index - 1] || termName(view, index),
  });
}

function distance({ best, model, pointCount }: View): string {
  if (pointCount === 0) return "";
  if (!best) return t("key-finding-best");
  if (typeof best.gap !== "number") return t("no-best-fit");
  return t("gap-to-best", { gap: rounded(best.gap, 3), lambda: model.lambda });
}

export function weightsTab(app: App): TemplateResult {
  const { view } = app;
  const { best, model, display } = view;
  const cell = (values: number[] | null | undefined, index: number): TemplateResult =>
    html`<td>${values ? rounded(values[index] ?? 0) : "–"}</td>`;
  const line = (index: number): TemplateResult => html`<tr>
    <td>${inline(m`${weight(index)}${typeset(termName(view, index))}`)}</td>
    <td>
      ${numberField(app, {
        label: weightName(index),
        unlabelled: true,
        testId: `weight-${index}`,
        value: Number((view.theta[index] ?? 0).toPrecision(4)),
        // Play would overwrite what is being typed.
        focus: () => view.playing && app.send("pause"),
        change: (value) => app.send({ weight: { index, value } }),
      })}
    </td>
    ${model.standardise ? cell(view.thetaInDataUnits, index) : nothing} ${cell(best?.theta, index)}
    ${model.lambda === 0 ? cell(best?.standardErrors, index) : nothing}
  </tr>`;
  const headings = [
    "column-term",
    ...(model.standardise ? ["column-standardised", "column-data-units"] : ["column-now"]),
    model.standardise ? "column-best-in-data-units" : "column-best",
    ...(model.lambda === 0 ? ["column-standard-error"] : []),
  ];
  const sentences = freeWeights(view).map((index) => html`<li>${meaning(view, index)}</li>`);
  return html`<div class="weights">
    <div>
      <table class="numbers">
        <thead><tr>${headings.map((id) => html`<th scope="col">${t(id)}</th>`)}</tr></thead>
        <tbody>${freeWeights(view).map(line)}</tbody>
      </table>
      ${model.degree === 1 ? html`<ul data-testid="meanings">${sentences}</ul>` : html`<p class="aside">${t("powers-mean-little")}</p>`}
    </div>
    <div class="stack">
      <p>${t("beat-the-machine")}</p>
      <p><b>${distance(view)}</b></p>
      ${button({
        label: t("jump-to-best"),
        look: "outline",
        testId: "jump-to-best",
        disabled: !best?.theta,
        press: () => app.send("jumpToBest"),
      })}
      ${checkbox({
        label: t("show-best-boundary"),
        testId: "best-boundary",
        value: display.bestBoundary,
        change: (bestBoundary) => app.send({ show: { bestBoundary } }),
      })}
      ${checkbox({
        label: t("stop-at-best"),
        testId: "stop-at-best",
        value: display.stopAtBest,
        change: (stopAtBest) => app.send({ show: { stopAtBest } }),
      })}
      ${notationSwitch(app)}
    </div>
  </div>`;
}
