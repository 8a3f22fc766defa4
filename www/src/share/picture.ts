// Any plot as a PNG, at one size whatever the screen.

import type { PlotName, Tab, View } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { isLogistic } from "../symbols.ts";
import { captionsOf } from "./captions.ts";
import { PIXEL_RATIO, PictureLayout } from "./picture-layout.ts";

/** Each plot's size, and the tab that must be open for it to be computed and labelled. */
const PLOTS: Record<PlotName, { size: [number, number]; tab?: Tab }> = {
  plane: { size: [860, 700] },
  sigmoid: { size: [860, 460] },
  loss: { size: [860, 460] },
  landscape: { size: [700, 660], tab: "landscape" },
  "own-label": { size: [860, 460], tab: "likelihood" },
  margin: { size: [860, 460], tab: "likelihood" },
  roc: { size: [620, 600], tab: "decide" },
};

export function plotsOf(view: View): PlotName[] {
  const applies = (tab?: Tab): boolean =>
    (tab !== "likelihood" || isLogistic(view)) && (tab !== "decide" || view.hasClasses);
  return (Object.keys(PLOTS) as PlotName[]).filter((name) => applies(PLOTS[name].tab));
}

/** Waits for the best fit and the landscape. */
async function settled(app: App): Promise<void> {
  do {
    app.refresh();
    await new Promise(requestAnimationFrame);
  } while (app.update.busy && !app.view.playing);
}

function drawn(app: App, name: PlotName): HTMLCanvasElement | null {
  const captions = captionsOf(name, app.view);
  if (!captions) return null;
  const [host, { size }] = [document.createElement("div"), PLOTS[name]];
  app.ask("drawPlot", name, host, ...size, PIXEL_RATIO);
  return new PictureLayout(size).compose([...host.querySelectorAll("canvas")], captions);
}

/** `null` if the scene has meanwhile been changed to one without that plot. */
export async function picture(app: App, name: PlotName): Promise<Blob | null> {
  const open = app.view.display.tab;
  const tab = PLOTS[name].tab ?? open;
  app.send({ show: { tab } });
  await settled(app);
  const canvas = drawn(app, name);
  if (app.view.display.tab === tab) app.send({ show: { tab: open } });
  return canvas && new Promise((resolve) => canvas.toBlob(resolve));
}
