import { html, type TemplateResult } from "lit-html";
import type { Course } from "./course.ts";
import type { Bookmark } from "./place.ts";

/** Follows a link to a scene without a reload, unless it is being opened in another tab. */
export function follow(course: Course, bookmark: Bookmark): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    (event.currentTarget as Element).closest("dialog")?.close();
    void course.go(bookmark);
  };
}

export const tick: TemplateResult = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M5 12.5l4.5 4.5L19 7.5" />
</svg>`;
