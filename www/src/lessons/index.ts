// Guided lessons: the menu in the header, and the column beside the plots.

import { nothing, render } from "lit-html";
import type { App } from "../app.ts";
import { slot } from "../dom.ts";
import { column } from "./column.ts";
import { Course } from "./course.ts";
import type { Facts } from "./goal.ts";
import { lessonsMenu } from "./menu.ts";
import { fillNumbers } from "./numbers.ts";
import { listenToPresenter } from "./presenter.ts";
import type { Visit } from "./visit.ts";

function factsShown(visit: Visit, place: Element): Facts {
  if (place.closest(".why")) return visit.won ?? visit.facts;
  return place.closest(".question") ? visit.asked : visit.facts;
}

/** Changes whenever something is added to the end of the scene. */
const extent = (visit: Visit): string => JSON.stringify([visit.linesShown, visit.isHinted, visit.reply, !visit.won]);

export function start(app: App): void {
  const course = new Course(app);
  const [menu, section] = [slot("lessons-menu"), slot("lesson")];
  section.className = "card";
  section.dataset.testid = "lesson";
  section.setAttribute("aria-labelledby", "lesson-title");
  let last: { visit: Visit | null; extent: string } = { visit: null, extent: "" };

  app.onView(() => {
    const { visit } = course;
    visit?.observe();
    const hadFocus = section.contains(document.activeElement);
    render(lessonsMenu(course), menu);
    render(visit ? column(course, visit) : nothing, section);
    section.hidden = !visit;
    if (visit) fillNumbers(section, (place) => factsShown(visit, place));

    const scene = section.querySelector<HTMLElement>(".scene");
    const now = { visit, extent: visit ? extent(visit) : "" };
    if (visit !== last.visit) {
      if (scene) scrollTo(0, 0);
      (scene ?? menu.querySelector("summary"))?.focus({ preventScroll: true });
    } else if (now.extent !== last.extent) {
      scene?.scrollTo(0, scene.scrollHeight);
      // The button that was pressed may have gone.
      if (hadFocus && !section.contains(document.activeElement)) {
        section.querySelector<HTMLElement>(".task")?.focus({ preventScroll: true });
      }
    }
    last = now;
  });
  app.onRestart(() => course.visit && course.open(course.visit.place, course.visit.problem));
  addEventListener("popstate", () => course.followAddress());
  listenToPresenter(course);
  course.followAddress();
}
