// The work for other programs: tables, pictures and Python.

import { html, type TemplateResult } from "lit-html";
import type { Export, PlotName, Sharing } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { t } from "../text.ts";
import { button, select } from "../widgets.ts";
import { copyable } from "./copyable.ts";
import { download, exportFile } from "./download.ts";
import { picture, plotsOf } from "./picture.ts";

export class Exports {
  #plot: PlotName = "plane";
  #isDrawing = false;

  constructor(readonly app: App) {}

  render({ scikitLearn, scriptSteps, loggedSteps }: Sharing): TemplateResult {
    const { app } = this;
    const isEmpty = app.view.pointCount === 0;
    const offer = (kind: Export, disabled: boolean): TemplateResult =>
      button({
        label: t(`share-${kind}`),
        look: "outline",
        testId: `export-${kind}`,
        disabled,
        press: () => exportFile(app, kind),
      });
    const call = copyable(
      html`<label for="share-sklearn">${t("share-sklearn")}</label>`,
      html`<textarea
        id="share-sklearn"
        data-testid="share-sklearn"
        readonly
        rows=${scikitLearn.trim().split("\n").length + 1}
        .value=${scikitLearn.trim()}
      ></textarea>`,
    );
    return html`<h3>${t("share-export")}</h3>
      <div class="offers">
        ${this.#pictures()} ${offer("points", isEmpty)}
        <p class="aside">${t("point-count", { count: app.view.pointCount })}</p>
        ${offer("steps", loggedSteps === 0)}
        <p class="aside">${t("share-steps-note", { count: loggedSteps })}</p>
        ${offer("python", isEmpty)}
        <p class="aside">${t("share-python-note", { steps: scriptSteps })}</p>
      </div>
      ${call}`;
  }

  #pictures(): TemplateResult {
    const plots = plotsOf(this.app.view);
    if (!plots.includes(this.#plot)) this.#plot = "plane";
    return html`${button({
      label: t(this.#isDrawing ? "share-drawing" : "share-picture"),
      look: "outline",
      testId: "export-picture",
      disabled: this.#isDrawing,
      press: () => void this.#savePicture(this.#plot),
    })}
    ${select({
      label: t("share-picture-of"),
      unlabelled: true,
      testId: "picture-plot",
      value: this.#plot,
      options: plots.map((plot) => [plot, t(`picture-${plot}`)]),
      change: (plot) => (this.#plot = plot),
    })}`;
  }

  async #savePicture(plot: PlotName): Promise<void> {
    this.#isDrawing = true;
    try {
      const png = await picture(this.app, plot);
      if (png) download(`logit-lab-${plot}.png`, png);
    } finally {
      this.#isDrawing = false;
      this.app.refresh();
    }
  }
}
