// The means that the statistics lessons put in a task's box: repeats, inputs to tick, and λ on its path.

import { html, nothing, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { exact } from "../format.ts";
import { inline, m } from "../maths.ts";
import { t } from "../text.ts";
import { button, checkbox, slider } from "../widgets.ts";
import type { Attempt } from "./attempt.ts";
import { SLIDES } from "./sliders.ts";

function redrawButtons(app: App): TemplateResult {
  const draw = (count: number): TemplateResult =>
    button({
      label: t("redraw", { count }),
      icon: count === 1 ? "dice" : undefined,
      look: "outline",
      testId: `redraw-${count}`,
      press: () => app.send({ redraw: count }),
    });
  return html`<div class="offered">${[1, 10].map(draw)}</div>`;
}

function inputTicks(app: App, ticks: number[]): TemplateResult {
  const columns = app.ask("design")?.columns ?? [];
  const tick = (column: number): TemplateResult =>
    checkbox({
      label: columns[column]?.name ?? "",
      testId: `tick-${column}`,
      value: columns[column]?.role === "input",
      change: (isOn) =>
        app.act("perform", [{ redesign: isOn ? { tick: column } : { untick: column } }, "jumpToBest"]),
    });
  return html`<div class="offered">${ticks.map(tick)}</div>`;
}

/** Its notches are the values that were cross-validated. */
function lambdaSlider(app: App): TemplateResult {
  const [{ lambda }, lambdas] = [app.view.model, app.view.path?.choices?.lambdas ?? []];
  return html`<div class="slider-row">
    ${slider(app, {
      label: html`<span aria-hidden="true">${inline(m`λ`)}</span><span class="unseen">${t("slider-lambda")}</span>`,
      testId: "slider-lambda",
      value: lambdas.indexOf(lambda),
      valueText: exact(lambda),
      min: 0,
      max: lambdas.length - 1,
      step: 1,
      change: (place) => app.act("perform", SLIDES.lambda(lambdas[place] ?? lambda, {})),
    })}
    <span aria-hidden="true">${exact(lambda)}</span>
  </div>`;
}

export function offered({ app, scene: { offer, ticks } }: Attempt): TemplateResult | typeof nothing {
  if (ticks) return inputTicks(app, ticks);
  return offer ? { redraw: redrawButtons, lambdas: lambdaSlider }[offer](app) : nothing;
}
