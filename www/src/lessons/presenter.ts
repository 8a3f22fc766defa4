// Presenter mode, and the two keys that a clicker sends.

import type { App } from "../app.ts";
import type { Course } from "./course.ts";

const root = document.documentElement;

export const isPresenting = (): boolean => root.classList.contains("presenting");

function present(app: App, on: boolean): void {
  root.classList.toggle("presenting", on);
  app.refresh();
}

/** Where full screen is not allowed, as in a slide's frame, the type still grows. */
export function togglePresenting(app: App): void {
  present(app, !isPresenting());
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (isPresenting() && document.fullscreenEnabled) root.requestFullscreen().catch(() => {});
}

export function listenToPresenter(course: Course): void {
  document.addEventListener(
    "fullscreenchange",
    () => document.fullscreenElement || present(course.app, false),
  );
  const click = (event: KeyboardEvent): void => {
    const isClicker = ["PageDown", "PageUp"].includes(event.key) && !event.ctrlKey && !event.metaKey;
    if (!isClicker || !course.visit || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === "PageDown") course.advance(course.visit);
    else course.retreat(course.visit);
  };
  // Before the page's own listener, which would take a training step.
  addEventListener("keydown", click, { capture: true });
}
