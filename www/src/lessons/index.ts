// Guided lessons: the menu in the header, and the column beside the plots.

import { nothing, render } from "lit-html";
import type { App } from "../app.ts";
import { slot } from "../dom.ts";
import { directAttention } from "./attention.ts";
import { column } from "./column.ts";
import { Course } from "./course.ts";
import type { Facts } from "./goal.ts";
import { lessonsMenu } from "./menu.ts";
import { fillNumbers } from "./numbers.ts";
import { listenToPresenter } from "./presenter.ts";
import type { Visit } from "./visit.ts";

function factsShown(visit: Visit, place: Element): Facts {
  if (place.closest(".why")) return visit.won ?? visit.facts;
  const isLive = visit.place.scene.goal.kind === "reach" || place.closest(".derivation");
  return isLive ? visit.facts : visit.asked;
}

export function start(app: App): void {
  const course = new Course(app);
  const [menu, section] = [slot("lessons-menu"), slot("lesson")];
  section.className = "card";
  section.dataset.testid = "lesson";
  section.setAttribute("aria-labelledby", "lesson-title");

  app.onView(() => {
    const { visit } = course;
    visit?.observe();
    const focused = document.activeElement;
    render(lessonsMenu(course), menu);
    render(visit ? column(course, visit) : nothing, section);
    section.hidden = !visit;
    document.body.classList.toggle("about-a-plane", app.view.inputs === 2);
    document.body.dataset.tab = app.view.display.tab;
    section.classList.toggle("standardised", app.view.model.standardise);
    if (visit) fillNumbers(section, (place) => factsShown(visit, place));
    directAttention(visit, focused);
  });
  app.onRestart(() => course.visit && course.open(course.visit.place, course.visit.problem));
  addEventListener("popstate", () => course.followAddress());
  listenToPresenter(course);
  course.followAddress();
}
