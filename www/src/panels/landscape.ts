import { html, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { captionsOf } from "../captions/index.ts";
import { termName, weightName } from "../symbols.ts";
import { t } from "../text.ts";
import { select } from "../widgets.ts";
import { figure, key } from "./figure.ts";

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
  const { title, legend, remark } = captionsOf("landscape", view);
  return html`<div class="landscape" aria-busy=${landscape.computing}>
    ${figure(app, {
      name: "landscape",
      description: `${t("describe-landscape", { across: weightName(across), up: weightName(up) })} ${remark}`,
      withoutLegend: true,
      press: startThere,
    })}
    <div class="stack">
      <p><b>${title.words}</b><br /><span class="aside">${t("landscape-hint")}</span></p>
      <div class="spaced">
        ${chooser("landscape-across", across, (index) => [index, index === up ? across : up])}
        ${chooser("landscape-up", up, (index) => [index === across ? up : across, index])}
      </div>
      <div class="legend">${legend.map(key)}</div>
      <p class="aside">${remark}</p>
    </div>
  </div>`;
}
