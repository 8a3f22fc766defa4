// The loss curve, and the pinned runs that it is compared with.

import { html, type TemplateResult } from "lit-html";
import type { PinLabel } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { exact, rounded } from "../format.ts";
import { t } from "../text.ts";
import { button, select } from "../widgets.ts";
import { figure, mark } from "./figure.ts";

export function lossPanel(app: App): TemplateResult {
  const { view } = app;
  const { logLoss, countSamples } = view.display;
  const loss = view.trainingCount > 0 ? rounded(view.loss) : "";
  const seek = (event: PointerEvent): void => {
    const step = app.plots.locate("loss", event, 0)?.step;
    if (typeof step === "number" && app.shows("transport")) app.send({ seek: step });
  };
  return figure(app, {
    name: "loss",
    testId: "loss-curve",
    description: loss ? t("describe-loss", { loss, step: view.step }) : t("describe-empty"),
    controls: html`<span class="actions">
      ${button({
        label: t("log-scale"),
        hint: t("log-scale-hint"),
        testId: "log-loss",
        pressed: logLoss,
        press: () => app.send({ show: { logLoss: !logLoss } }),
      })}
      <span class="actions" data-control="pin">
        ${button({ label: t("pin"), hint: t("pin-hint"), icon: "pin", testId: "pin", press: () => app.send("pin") })}
      </span>
    </span>`,
    acrossControl: select({
      label: t("loss-against"),
      unlabelled: true,
      testId: "loss-axis",
      value: countSamples ? "samples" : "steps",
      options: [
        ["steps", t("axis-steps")],
        ["samples", t("axis-samples")],
      ],
      change: (axis) => app.send({ show: { countSamples: axis === "samples" } }),
    }),
    press: seek,
  });
}

/** The settings that tell one run from another. */
function summary({ model, training }: PinLabel): string {
  const { optimiser, batchSize, rate, decay } = training;
  const parts = [
    model.family !== "logistic" && t(`family-${model.family}`),
    optimiser === "minibatch" ? t("pin-minibatch", { size: batchSize }) : t(`optimiser-${optimiser}`),
    optimiser !== "newton" && `α = ${exact(rate)}`,
    optimiser !== "newton" && decay && t("pin-decaying"),
    model.degree > 1 && t("pin-degree", { degree: model.degree }),
    model.lambda > 0 && `λ = ${exact(model.lambda)}`,
    model.standardise && t("pin-standardised"),
    !model.intercept && t("pin-no-intercept"),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function pinsPanel(app: App): TemplateResult {
  const chip = (pin: PinLabel): TemplateResult => {
    const letter = "ABC".charAt(pin.slot);
    return html`<span class="chip" title=${t("pin-result", { loss: rounded(pin.loss), step: pin.step })}>
      ${mark("line", `pin-${pin.slot}`)}<b>${letter}</b>${summary(pin)}
      ${button({ label: t("unpin", { letter }), icon: "close", look: "bare", press: () => app.send({ unpin: pin.slot }) })}
    </span>`;
  };
  return html`${app.view.pins.map(chip)}`;
}
