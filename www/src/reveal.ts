// The first screen holds few controls. The others appear once they can act, in places kept for them.

import type { App } from "./app.ts";

const revealed = new Set<string>();

/**
 * The class of a control that waits until it `canAct`. Once shown it stays, so that nothing flickers and the
 * keyboard's focus is never dropped.
 */
export function until(name: string, canAct: boolean): string {
  if (canAct) revealed.add(name);
  return revealed.has(name) ? "" : "waiting";
}

/** For a control that needs a run: a step, weights that were set by hand, or a pinned run. */
export function untilRun({ update, view }: App): string {
  const hasWeights = view.theta.some((weight) => weight !== 0);
  return until("run", update.lastStep > 0 || hasWeights || view.playing || view.pins.length > 0);
}
