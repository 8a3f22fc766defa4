// The list of lessons in the header, with how far each has been done.

import { html, nothing, type TemplateResult } from "lit-html";
import { language, t } from "../text.ts";
import { button, menu } from "../widgets.ts";
import type { Lesson } from "./content.ts";
import type { Course } from "./course.ts";
import { follow, tick } from "./links.ts";
import { addressOf, LESSONS, type Place, placesIn } from "./place.ts";
import { isPresenting, togglePresenting } from "./presenter.ts";
import { forgetProgress, isDone } from "./progress.ts";

function entry(course: Course, lesson: Lesson, index: number): TemplateResult {
  const places = placesIn(lesson);
  const [first, done, total] = [places[0] as Place, places.filter(isDone).length, places.length];
  const { title, summary } = lesson.text[language];
  return html`<li>
    <a
      href=${addressOf(first)}
      data-testid="lesson-link"
      aria-current=${course.visit?.place.lesson === lesson ? "page" : nothing}
      @click=${follow(course, first)}
    >
      <span class="badge ${done === total ? "done" : ""}">${done === total ? tick : index + 1}</span>
      <span>
        <b>${title}</b>
        ${done > 0 ? html`<span class="tally">${t("lesson-progress", { done, total })}</span>` : nothing}
        <span class="aside">${summary}</span>
      </span>
    </a>
  </li>`;
}

export function lessonsMenu(course: Course): TemplateResult {
  const { app } = course;
  const forget = (): void => {
    forgetProgress();
    app.refresh();
  };
  const hasProgress = LESSONS.flatMap(placesIn).some(isDone);
  const list = html`<ol class="lesson-list">
      ${LESSONS.map((lesson, index) => entry(course, lesson, index))}
    </ol>
    ${hasProgress ? button({ label: t("forget-progress"), icon: "restart", press: forget }) : nothing}`;
  return html`<div data-control="lessons">${menu("lessons", t("lessons"), list)}</div>
    <div class="present" data-control="lessons">
      ${button({
        label: t("present"),
        icon: "present",
        hint: t("present-hint"),
        testId: "present",
        pressed: isPresenting(),
        press: () => togglePresenting(app),
      })}
    </div>`;
}
