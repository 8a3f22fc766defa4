// What a click, a tap or Enter does on the plane.

import type { Spot } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";

export type Tool = "class-1" | "class-0" | "flip" | "erase";

export const toolbox: { tool: Tool; used: boolean } = { tool: "class-1", used: false };

/** On new data, a first click should add a point and not erase or flip one. */
export function putPointToolAway(): void {
  if (toolbox.tool === "flip" || toolbox.tool === "erase") toolbox.tool = "class-1";
}

export function useTool(
  app: App,
  { at, index, inside }: Spot,
  otherClass: boolean,
  tool: Tool = toolbox.tool,
): void {
  if (!app.shows("tools") || (!inside && typeof index !== "number")) return;
  toolbox.used = true;
  if (tool === "class-0" || tool === "class-1") {
    if (inside) app.send({ edit: { add: { at, class: Number((tool === "class-1") !== otherClass) } } });
  } else if (typeof index === "number") {
    app.send({ edit: tool === "flip" ? { flip: index } : { erase: index } });
  } else {
    app.say("no-point-here");
  }
}
