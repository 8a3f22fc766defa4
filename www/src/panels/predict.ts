// Predict: the model's answer for an x that is typed or pointed at, worked out. It adds no point.

import { html, nothing, type TemplateResult } from "lit-html";
import type { PrintedPrediction, View } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { slot } from "../dom.ts";
import { isPredicting, toolbox } from "../input/tools.ts";
import { formula, inline, m, number, power } from "../maths.ts";
import { numberField } from "../number-field.ts";
import { inputName, mean } from "../symbols.ts";
import { t } from "../text.ts";
import { button } from "../widgets.ts";
import { foldButton } from "./worked-fold.ts";
import { meanFormula, meanResult, precisionWarning, row, scoreRow, termsRow } from "./worked-rows.ts";

/** The inputs typed so far, while one is still missing. */
let unfinished: (number | null)[] = [];

function fields(app: App): TemplateResult[] {
  const { view } = app;
  const axes = ([0, 1] as const).slice(0, view.inputs);
  const held = (axis: number): number | null => view.prediction?.x[axis] ?? unfinished[axis] ?? null;
  const change = (changed: number, value: number): void => {
    unfinished = axes.map((axis) => (axis === changed ? value : held(axis)));
    const x = unfinished.filter((input) => input !== null);
    if (x.length < axes.length) return;
    unfinished = app.send({ predict: x }) ? [] : axes.map((axis) => (axis === changed ? null : held(axis)));
  };
  return axes.map((axis) =>
    numberField(app, {
      label: inputName(view, axis),
      testId: `predict-${axis}`,
      value: held(axis),
      change: (value) => change(axis, value),
    }),
  );
}

/** While it is pressed, the plane takes a click, a drag or Enter as an x to predict for. */
function pointButton(app: App): TemplateResult {
  const press = (): void => {
    toolbox.predicting = !isPredicting(app);
    // On a phone the plane may be a screen away.
    if (toolbox.predicting) slot("plane-plot").scrollIntoView({ block: "nearest" });
    app.refresh();
  };
  const [label, hint] = [t("predict-point"), t("predict-point-hint")];
  return button({ label, hint, icon: "diamond", testId: "predict-point", pressed: isPredicting(app), press });
}

function working(view: View, { scoring, odds, isPrecise }: PrintedPrediction): TemplateResult {
  const raised = power(m`e`, number(scoring.z, "z"));
  return html`${precisionWarning(isPrecise)}
    <dl class="working">
      ${termsRow(view, scoring)}${scoreRow(view, scoring)}
      ${odds ? row("odds", formula(m`eᶻ = ${raised}`, m`= ${number(odds)}`)) : nothing}
      ${row("predict", meanFormula(view, scoring))}
    </dl>`;
}

export function predictSection(app: App): TemplateResult {
  const { view } = app;
  const { prediction, printedFit } = view;
  const value = prediction ? { z: prediction.z, p: prediction.mean } : null;
  const forget = button({
    label: t("predict-forget"),
    icon: "close",
    look: "bare",
    testId: "predict-forget",
    disabled: !prediction,
    press: () => app.send({ predict: null }),
  });
  const printed = printedFit?.prediction;
  // The working may run out of sight, so its answer stands at the top too.
  const answer = printed ? inline([mean(view), meanResult(view, printed.scoring)]) : nothing;
  return html`<section class="predict" data-testid="prediction" data-value=${JSON.stringify(value)}>
    <h2>${t("predict-title")}${answer}</h2>
    <div class="predict-at">${fields(app)}<span>${pointButton(app)}${forget}</span></div>
    ${printed ? html`${working(view, printed)}${foldButton(app)}` : html`<p class="aside">${t("predict-hint")}</p>`}
  </section>`;
}
