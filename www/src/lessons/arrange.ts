// Shows the controls and panels of a scene, or with none the whole page again.

import type { App } from "../app.ts";
import { CONTROLS, type Control } from "../controls.ts";
import { slot } from "../dom.ts";
import { hiddenControls } from "../share/address.ts";
import { PANELS, type Scene } from "./content.ts";

export function arrange(app: App, scene: Scene | undefined): void {
  const isUnused = (control: Control): boolean => control !== "lessons" && !scene?.controls.includes(control);
  app.hideControls("lesson", scene ? CONTROLS.filter(isUnused) : []);
  // A scene's task needs its controls, whatever the link that led here hides.
  app.hideControls(
    "link",
    hiddenControls().filter((control) => !scene?.controls.includes(control)),
  );
  document.body.classList.toggle("with-lesson", scene !== undefined);
  document.body.dataset.watch = scene?.watch ?? "";
  document.documentElement.classList.toggle("in-lesson", scene !== undefined);
  document.documentElement.classList.toggle("without-transport", !app.shows("transport"));
  for (const panel of PANELS) slot(panel).classList.toggle("watched", panel === scene?.watch);
}
