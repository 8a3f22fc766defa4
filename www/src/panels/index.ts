// Each panel is a function from the view to a template, rendered into its slot of index.html.

import { html, render, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { slot } from "../dom.ts";
import { listenToCursor } from "../input/plane-keys.ts";
import { listenToPointer } from "../input/plane-pointer.ts";
import { untilRun } from "../reveal.ts";
import { dataMenu } from "./data-menu.ts";
import { enlargeButton, followEnlarged } from "./enlarge.ts";
import { learn, preferences, subject, teach } from "./header.ts";
import { lossPanel, partOptimisers, pinsPanel } from "./loss.ts";
import { planePanel } from "./plane.ts";
import { showProgress } from "./progress.ts";
import { sigmoidPanel } from "./sigmoid.ts";
import { statusLine } from "./status.ts";
import { tabsPanel } from "./tabs.ts";
import { showStep, transport } from "./transport.ts";

const PANELS: Record<string, (app: App) => TemplateResult> = {
  subject,
  "data-menu": dataMenu,
  "lessons-menu": learn,
  "teach-menu": teach,
  preferences,
  plane: planePanel,
  sigmoid: sigmoidPanel,
  loss: lossPanel,
  pins: pinsPanel,
  tabs: (app) => html`${tabsPanel(app)}${enlargeButton(app, "tabs", untilRun(app))}`,
  transport,
  status: statusLine,
};

export function startPanels(app: App): void {
  const renderAll = (): void => {
    for (const [id, panel] of Object.entries(PANELS)) render(panel(app), slot(id));
  };
  app.catchUp();
  renderAll();
  app.onView(renderAll);
  app.onFrame(showStep);
  app.onFrame(showProgress);
  followEnlarged(app);
  partOptimisers(app);
  listenToPointer(app, slot("plane-plot"));
  listenToCursor(app, slot("plane-plot"));
}
