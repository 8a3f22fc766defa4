// The plane, with its tools above it and the model's equation below.

import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { Look, View } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { captionsOf } from "../captions/index.ts";
import { exact, rounded } from "../format.ts";
import { type Tool, toolbox } from "../input/tools.ts";
import { inline, m, number, typeset } from "../maths.ts";
import { className, coordinates, isLogistic, mean } from "../symbols.ts";
import { t } from "../text.ts";
import { button } from "../widgets.ts";
import { equation } from "./equation.ts";
import { key, mark, upAxis } from "./figure.ts";

/** With one input and a real-valued y, a click places y itself. */
const offersClasses = (view: View): boolean => view.inputs === 2 || isLogistic(view);

function tools(app: App): TemplateResult {
  const { view } = app;
  const choose = (tool: Tool) => (): void => {
    toolbox.tool = tool;
    app.refresh();
  };
  const classTool = (label: 0 | 1): TemplateResult => {
    const tool: Tool = `class-${label}`;
    const realValued = view.inputs === 2 ? t(label === 1 ? "add-high" : "add-low") : t("add-point");
    const name = view.hasClasses && offersClasses(view) ? className(view, label) : realValued;
    const pressed = toolbox.tool === tool || (!offersClasses(view) && toolbox.tool === "class-0");
    return html`<button
      type="button"
      class="class-tool"
      data-testid=${tool}
      title=${name}
      aria-pressed=${pressed}
      ?hidden=${label === 0 && !offersClasses(view)}
      @click=${choose(tool)}
    >
      ${mark(label === 1 ? "circle" : "triangle", tool)}<span class="label">${name}</span>
    </button>`;
  };
  const pointTool = (tool: "flip" | "erase"): TemplateResult =>
    button({
      label: t(tool),
      hint: t(`${tool}-hint`),
      icon: tool,
      look: "roomy",
      testId: tool,
      pressed: toolbox.tool === tool,
      press: choose(tool),
    });
  const action = (command: "undo" | "redo" | "clear", possible: boolean): TemplateResult =>
    button({
      label: t(command),
      icon: command,
      look: "bare",
      testId: command,
      disabled: !possible,
      press: () => app.send(command),
    });
  return html`<div class="toolbar" data-control="tools">
    <div class="segmented" role="group" aria-label=${t("tools")}>
      ${classTool(1)}${classTool(0)}${pointTool("flip")}${pointTool("erase")}
    </div>
    <div class="actions">${action("undo", view.canUndo)}${action("redo", view.canRedo)}${action("clear", true)}</div>
  </div>`;
}

function zoomButtons(app: App): TemplateResult {
  const moves: ["plus" | "minus" | "fit", Look][] = [
    ["plus", { zoom: { factor: 1.4, about: null } }],
    ["minus", { zoom: { factor: 1 / 1.4, about: null } }],
    ["fit", "fit"],
  ];
  return html`${moves.map(([name, look]) =>
    button({
      label: t(`zoom-${name}`),
      icon: name,
      look: "bare",
      testId: `zoom-${name}`,
      press: () => app.send({ look }),
    }),
  )}`;
}

/** What the model says where the pointer is, or an invitation to click. */
function readout(app: App): TemplateResult | typeof nothing {
  const { view } = app;
  const { probe } = view;
  if (!probe) {
    const invites = app.shows("tools") && (view.pointCount === 0 || (!toolbox.used && view.step === 0));
    const hint = matchMedia("(pointer: coarse)").matches ? "hint-tap" : "hint-click";
    return invites ? html`<p class="bubble hint">${t(hint)}</p>` : nothing;
  }
  const brief = (amount: number): string => rounded(amount, 3);
  return html`<p class="bubble" data-testid="probe">
    ${inline(m`x = ${typeset(coordinates(view, probe.x))}`)}
    ${inline(m`z = ${number(brief(probe.z), "z")}`)}
    ${isLogistic(view) ? html`<span>${t("odds")} ${inline(m`= ${number(brief(probe.odds))}`)}</span>` : nothing}
    ${inline(m`${mean(view)} = ${number(brief(probe.mean), "p")}`)}
  </p>`;
}

function description(view: View): string {
  const { pointCount: count, misclassified: wrong } = view;
  const points =
    typeof wrong === "number" ? t("describe-plane", { count, wrong }) : t("describe-values", { count });
  return `${points} ${t("describe-cursor")}`;
}

function spokenProbe(view: View): string {
  const { probe } = view;
  if (!probe || view.playing || document.activeElement?.id !== "plane-plot") return "";
  const here = t("spoken-probe", {
    x: coordinates(view, probe.x),
    z: rounded(probe.z, 3),
    mean: rounded(probe.mean, 3),
  });
  return probe.point
    ? `${t("spoken-point", { number: probe.point[0] + 1, y: exact(probe.point[1]) })} ${here}`
    : here;
}

export function planePanel(app: App): TemplateResult {
  const { view } = app;
  const { title, across, up, legend } = captionsOf("plane", view);
  return html`${tools(app)}
    <figure data-plot="plane">
      <figcaption class="unseen"><span class="title">${title.words}</span></figcaption>
      ${up && upAxis(up)}
      <div
        id="plane-plot"
        class="plot"
        role="application"
        tabindex="0"
        aria-label=${description(view)}
        data-testid="plane"
        data-pointing=${view.probe?.point ? "point" : "plane"}
        ${ref(app.plots.host("plane"))}
      ></div>
      ${readout(app)}
      <div class="foot">
        <span class="legend">${legend.map(key)}</span><span class="axis across">${across.words}</span>
      </div>
    </figure>
    <div class="under-plane">
      ${equation(view)}
      <div class="actions"><span id="points-button"></span>${zoomButtons(app)}</div>
    </div>
    <p class="unseen" aria-live="polite">${spokenProbe(view)}</p>`;
}
