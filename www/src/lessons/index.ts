// Guided lessons: the ways into them, and the column beside the plots.

import { html, nothing, render, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { slot } from "../dom.ts";
import { language, t } from "../text.ts";
import { listenToClicker } from "./clicker.ts";
import { column } from "./column.ts";
import { Course } from "./course.ts";
import { listenToTerms } from "./glossary.ts";
import { followLanguage } from "./language.ts";
import { describeLayout } from "./layout.ts";
import { follow } from "./links.ts";
import { lessonsMenu, startButton } from "./menu.ts";
import { fillNumbers } from "./numbers.ts";
import { addressOf, lessonNumber, PLACES, withBookmark } from "./place.ts";
import { endWithFullScreen, presentButton } from "./presenter.ts";
import { followScene } from "./scrolling.ts";

export { presentButton };

let theCourse: Course | undefined;

function courseOf(app: App): Course {
  theCourse ??= new Course(app);
  return theCourse;
}

export const learnMenu = (app: App): TemplateResult => lessonsMenu(courseOf(app));

export const startLessonButton = (app: App, testId = "start-lesson"): TemplateResult =>
  startButton(courseOf(app), testId);

/** A link to one line of a lesson. From within a task it opens another tab, which leaves the task as it is. */
export function lessonLink(
  app: App,
  to: { lesson: string; scene: number; line?: number },
  isInTask: boolean,
): TemplateResult {
  const place = PLACES.find(({ lesson, number }) => lesson.id === to.lesson && number === to.scene);
  if (!place) throw new Error(`There is no scene ${to.scene} in the lesson ${to.lesson}`);
  const bookmark = { place, line: to.line };
  const words = t("glossary-lesson", { number: lessonNumber(place.lesson) });
  const title = place.lesson.text[language].title;
  return isInTask
    ? html`<a href="?${withBookmark(`lang=${language}`, bookmark)}" target="_blank" title=${title}>${words}</a>`
    : html`<a href=${addressOf(bookmark)} title=${title} @click=${follow(courseOf(app), bookmark)}>${words}</a>`;
}

export async function start(app: App): Promise<void> {
  const [course, section] = [courseOf(app), slot("lesson")];
  section.className = "card";
  section.dataset.testid = "lesson";
  section.setAttribute("aria-labelledby", "lesson-title");

  app.onView((view) => {
    const { attempt } = course;
    attempt?.observe();
    const focused = document.activeElement;
    render(attempt ? column(course, attempt) : nothing, section);
    section.hidden = !attempt;
    if (attempt) {
      describeLayout(view);
      fillNumbers(section, (place) => attempt.factsAt(place));
    }
    followScene(attempt, focused);
  });
  followLanguage(course);
  app.onRestart(() => course.attempt && course.startAgain());
  addEventListener("popstate", () => course.followAddress());
  // Another tab has made progress, or cleared it.
  addEventListener("storage", () => app.refresh());
  listenToClicker(course);
  listenToTerms(course);
  endWithFullScreen(app);
  await course.followAddress();
}
