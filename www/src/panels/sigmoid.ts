import { html, nothing, type TemplateResult } from "lit-html";
import type { SigmoidView, View } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { rounded } from "../format.ts";
import { inline, m, number } from "../maths.ts";
import { error, isLogistic, mean, meanOf } from "../symbols.ts";
import { t } from "../text.ts";
import { select } from "../widgets.ts";
import { figure, key, subsample } from "./figure.ts";

const VIEWS: SigmoidView[] = ["curve", "slope", "odds"];

function legend(view: View): TemplateResult {
  const { featured } = view;
  const shown = isLogistic(view) ? view.display.sigmoid : "curve";
  if (shown === "curve" || !featured) {
    const drawsError = view.training.optimiser === "sgd";
    return html`${drawsError ? key("tick", "error", inline(error(view))) : nothing}${subsample(view)}`;
  }
  const [z, odds, p, slope] = [featured.z, featured.odds, featured.mean, featured.slope].map((it) =>
    rounded(it, 3),
  );
  if (shown === "slope") {
    return html`${key("line", "z", inline(m`σ′(${number(z ?? "", "z")}) = p(1 − p) = ${number(slope ?? "")}`))}`;
  }
  return html`<span class="key">${inline(m`p = ${number(p ?? "", "p")}`)}</span>
    ${key("line", "z", html`${t("odds")} ${inline(m`eᶻ = ${number(odds ?? "")}`)}`)}
    <span class="key">${inline(m`z = ${number(z ?? "", "z")}`)}</span>`;
}

export function sigmoidPanel(app: App): TemplateResult {
  const { view } = app;
  const isOdds = isLogistic(view) && view.display.sigmoid === "odds";
  const views = select({
    label: t("sigmoid-view"),
    unlabelled: true,
    testId: "sigmoid-view",
    value: view.display.sigmoid,
    options: VIEWS.map((name) => [name, t(`sigmoid-${name}`)]),
    change: (sigmoid) => app.send({ show: { sigmoid } }),
  });
  return figure(app, {
    name: "sigmoid",
    title: html`${t(`mean-${view.model.family}`)} ${inline(m`${mean(view)} = ${meanOf(view, m`z`)}`)}`,
    description: view.featured
      ? t("describe-sigmoid", { z: rounded(view.featured.z, 3), mean: rounded(view.featured.mean, 3) })
      : t("describe-empty"),
    controls: isLogistic(view) ? views : nothing,
    across: isOdds ? "logit" : html`${t("score")} ${inline(m`z`)}`,
    legend: [legend(view)],
  });
}
