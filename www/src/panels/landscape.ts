import { html, nothing, type TemplateResult } from "lit-html";
import type { LandscapeLabel, View } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { rounded } from "../format.ts";
import { inline, m } from "../maths.ts";
import { freeWeights, termName, weight, weightName } from "../symbols.ts";
import { t } from "../text.ts";
import { select } from "../widgets.ts";
import { figure, key } from "./figure.ts";

/** More weights than this are not listed one by one. */
const HELD_LISTED = 4;

function heldFixed(view: View, { axes, held }: LandscapeLabel): string {
  const others = freeWeights(view).filter((index) => !axes.includes(index));
  if (others.length === 0 || held.length === 0) return "";
  const listed = others
    .slice(0, HELD_LISTED)
    .map((j) => `${weightName(j)}\u00a0=\u00a0${rounded(held[j] ?? 0, 3)}`);
  const weights = [...listed, ...(others.length > HELD_LISTED ? ["…"] : [])].join(", ");
  return t(view.best?.theta ? "held-at-best" : "held-at", { weights });
}

export function landscapeTab(app: App): TemplateResult {
  const { view } = app;
  const { landscape } = view;
  if (!landscape) return html``;
  const [across, up] = landscape.axes;
  const chooser = (label: string, own: number, choose: (index: number) => [number, number]): TemplateResult =>
    select({
      label: t(label),
      testId: label,
      value: own,
      options: view.theta.map((_, j) => [j, `${weightName(j)} (${termName(view, j) || t("intercept")})`]),
      change: (index) => app.send({ show: { landscapeAxes: choose(index) } }),
    });
  const startThere = (event: PointerEvent): void => {
    const spot = app.plots.locate("landscape", event, 0);
    if (spot) app.send({ startFrom: spot.at });
  };
  const held = heldFixed(view, landscape);
  const title = t("landscape-title", { lambda: view.model.lambda });
  return html`<div class="landscape" aria-busy=${landscape.computing}>
    ${figure(app, {
      name: "landscape",
      title,
      description: `${t("describe-landscape", { across: weightName(across), up: weightName(up) })} ${held}`,
      across: inline(weight(across)),
      up: inline(weight(up)),
      press: startThere,
    })}
    <div class="stack">
      <p><b>${title}</b><br /><span class="aside">${t("landscape-hint")}</span></p>
      <div class="spaced">
        ${chooser("landscape-across", across, (index) => [index, index === up ? across : up])}
        ${chooser("landscape-up", up, (index) => [index === across ? up : across, index])}
      </div>
      <div class="legend">
        ${key("line", "accent", t("key-path"))} ${view.best?.theta ? key("ring", "ink", t("key-best")) : nothing}
        ${key("arrow", "p", html`${inline(m`−∇J`)} ${t("key-gradient")}`)}
        ${key("arrow", "error", t("key-step-direction"))}
      </div>
      <p class="aside">
        ${view.model.standardise ? t("landscape-standardised") : ""} ${held}
        ${landscape.sampled ? t("landscape-sampled", { shown: landscape.sampled, count: view.trainingCount }) : ""}
        ${landscape.computing ? t("landscape-computing") : ""}
      </p>
    </div>
  </div>`;
}
