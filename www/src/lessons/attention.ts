// Keeps the newest part of a scene in sight, and the keyboard's focus near it.

import type { Visit } from "./visit.ts";

let last: { visit: Visit | null; extent: string } = { visit: null, extent: "" };

/** Changes whenever something is added to the end of the scene. */
const extentOf = (visit: Visit): string =>
  JSON.stringify([visit.linesShown, visit.isHinted, visit.reply, visit.won !== null]);

const focus = (selector: string): void =>
  document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });

/** `focused` had the focus before the lesson was rendered, and may have gone since. */
export function directAttention(visit: Visit | null, focused: Element | null): void {
  const extent = visit ? extentOf(visit) : "";
  if (visit !== last.visit) {
    scrollTo(0, 0);
    focus(visit ? "#scene-title" : "#lessons-menu summary");
  } else if (extent !== last.extent) {
    const end = document.querySelector(".scene > :last-child");
    end?.scrollIntoView({ block: "nearest" });
    // On a small screen the task may be taller than the room for it.
    end?.querySelector("[role=status] p")?.scrollIntoView({ block: "nearest" });
    if (!focused?.isConnected) focus(".task");
  }
  last = { visit, extent };
}
