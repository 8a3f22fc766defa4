import { html, nothing, type TemplateResult } from "lit-html";
import { cache } from "lit-html/directives/cache.js";
import type { Tab, View } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { slot } from "../dom.ts";
import { isFocusDeliberate } from "../input/focus.ts";
import { t } from "../text.ts";
import { decideTab } from "./decide.ts";
import { landscapeTab } from "./landscape.ts";
import { likelihoodTab } from "./likelihood.ts";
import { weightsTab } from "./weights.ts";
import { workedTab } from "./worked.ts";

const TABS: [Tab, (app: App) => TemplateResult][] = [
  ["step", workedTab],
  ["weights", weightsTab],
  ["landscape", landscapeTab],
  ["likelihood", likelihoodTab],
  ["decide", decideTab],
];

/** The SGD step in the plainest terms, for a program that checks it. */
function workedStep({ worked, inputs }: View): object | null {
  const sample = worked?.samples[0];
  if (!worked || !sample || worked.batchSize > 1) return null;
  const { rate, before, after } = worked;
  return { x: sample.x.slice(0, inputs), y: sample.y, z: sample.z, p: sample.mean, rate, before, after };
}

export function tabsPanel(app: App): TemplateResult {
  const open = app.view.display.tab;
  const place = TABS.findIndex(([tab]) => tab === open);
  const moveByKey = (event: KeyboardEvent): void => {
    const target = { ArrowLeft: place - 1, ArrowRight: (place + 1) % TABS.length, Home: 0, End: -1 }[
      event.key
    ];
    const tab = target === undefined ? undefined : TABS.at(target)?.[0];
    if (!tab || !isFocusDeliberate()) return;
    event.preventDefault();
    app.send({ show: { tab } });
    slot(`tab-${tab}`).focus();
  };
  const handle = ([tab]: [Tab, unknown]): TemplateResult => html`<button
    type="button"
    role="tab"
    id="tab-${tab}"
    data-testid="tab-${tab}"
    aria-selected=${tab === open}
    aria-controls="tab-panel"
    tabindex=${tab === open ? nothing : -1}
    @click=${() => app.send({ show: { tab } })}
  >
    ${t(`tab-${tab}`)}
  </button>`;
  return html`
    <div role="tablist" aria-label=${t("tabs")} data-control="tab-list" @keydown=${moveByKey}>${TABS.map(handle)}</div>
    <div
      id="tab-panel"
      class="scrolls"
      role="tabpanel"
      tabindex="0"
      aria-label=${t(`tab-${open}`)}
      data-testid="worked-step"
      data-value=${JSON.stringify(workedStep(app.view))}
    >
      ${cache(TABS[place]?.[1](app))}
    </div>
  `;
}
