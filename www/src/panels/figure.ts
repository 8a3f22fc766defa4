// A plot with its words. Titles and legends are HTML, so they are sharp, translated and readable aloud.

import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import type { PlotName, View } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { pointAtSamples } from "../input/pointing.ts";
import { t } from "../text.ts";

type Content = string | TemplateResult | typeof nothing;

export interface Figure {
  name: PlotName;
  title: Content;
  /** What the plot shows, for someone who cannot see it. */
  description: string;
  testId?: string;
  controls?: Content;
  across: Content;
  up?: Content;
  legend?: Content[];
  /** What a press on the plot does. Without it, the pointer lights up samples. */
  press?: (event: PointerEvent) => void;
}

export function figure(app: App, it: Figure): TemplateResult {
  const point = (event: PointerEvent): void => {
    if (!it.press) pointAtSamples(app, it.name, event);
  };
  return html`<figure data-plot=${it.name}>
    <figcaption><span class="title">${it.title}</span>${it.controls}</figcaption>
    ${it.up ? html`<span class="axis up">${it.up}</span>` : nothing}
    <div
      class="plot ${it.press ? "pressable" : ""}"
      role="img"
      aria-label=${it.description}
      data-testid=${it.testId ?? it.name}
      @click=${it.press}
      @pointerdown=${point}
      @pointermove=${point}
      @pointerleave=${point}
      ${ref(app.plots.host(it.name))}
    ></div>
    <div class="foot"><span class="legend">${it.legend}</span><span class="axis across">${it.across}</span></div>
  </figure>`;
}

const MARKS = {
  line: "M1 8h14",
  dashed: "M1 8h5M10 8h5",
  arrow: "M1 8h13M10 4l4 4-4 4",
  tick: "M8 2v12",
  cross: "M4 4l8 8M12 4l-8 8",
  ring: "M8 2a6 6 0 1 0 .01 0",
  "dashed-ring": "M5 2.8a6 6 0 0 1 6 0M13.2 5a6 6 0 0 1 0 6M11 13.2a6 6 0 0 1-6 0M2.8 11a6 6 0 0 1 0-6",
  circle: "M8 3a5 5 0 1 0 .01 0",
  triangle: "M8 3l5.5 10h-11z",
  hollow: "M8 4a4 4 0 1 0 .01 0",
};

/** A sample of what the plots draw. `colour` names a variable of the style sheet. */
export function mark(shape: keyof typeof MARKS, colour: string): TemplateResult {
  return html`<svg class="mark ${shape}" viewBox="0 0 16 16" style="color: var(--${colour})" aria-hidden="true">
    <path d=${MARKS[shape]} />
  </svg>`;
}

export const key = (shape: keyof typeof MARKS, colour: string, label: Content): TemplateResult =>
  html`<span class="key">${mark(shape, colour)}${label}</span>`;

/** Says so when a plot draws only some of the points. */
export const subsample = ({ drawnCount, pointCount }: View): Content =>
  drawnCount
    ? html`<span class="key">${t("some-points", { shown: drawnCount, count: pointCount })}</span>`
    : nothing;
