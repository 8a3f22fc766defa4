// What the plots show beside a question. A graded sheet leaves out the views that would answer it.

import type { SheetQuestion } from "../../../generated/logit_lab.js";
import type { App } from "../../app.ts";
import { CONTROLS, type Control } from "../../controls.ts";
import { slot } from "../../dom.ts";
import type { Sitting } from "./sitting.ts";

const TRAINING: Control[] = ["transport", "timeline", "speed", "rate", "loss"];

/** `undefined` for a question without plots. */
function controlsFor({ ask, scene }: SheetQuestion, isGraded: boolean): Control[] | undefined {
  const inPractice = (...controls: Control[]): Control[] => (isGraded ? [] : controls);
  if ("step" in ask) return inPractice("sigmoid", "tabs", "transport");
  if ("goal" in ask) return ["boundary", ...(ask.goal.training ? TRAINING : [])];
  if (!("number" in ask)) return scene && !("code" in ask) ? inPractice(...TRAINING) : undefined;
  return ask.number.quantity === "weight" ? [...TRAINING, "model", "advice"] : inPractice("tabs");
}

function layOut(app: App, sitting: Sitting | null, controls: Control[] | undefined): void {
  const [body, root] = [document.body.classList, document.documentElement.classList];
  app.hideControls("homework", sitting ? CONTROLS.filter((control) => !controls?.includes(control)) : []);
  // The column takes a lesson's place, and is laid out as one.
  for (const name of ["with-lesson", "with-homework"]) body.toggle(name, sitting !== null);
  body.toggle("without-plots", sitting !== null && !controls);
  body.toggle("graded", Boolean(sitting?.sheet.graded));
  root.toggle("in-lesson", Boolean(controls));
  root.toggle("without-transport", !app.shows("transport"));
  root.toggle("hands-on", app.shows("boundary"));
  // On a phone, the plane stays in sight only where it is worked on.
  slot("plane").classList.toggle("watched", Boolean(controls?.includes("boundary")));
}

export function setStage(app: App, sitting: Sitting | null): void {
  const question = sitting?.question;
  const isPosed = sitting && "Ok" in (sitting.briefings[sitting.index] ?? {});
  const controls = question && isPosed ? controlsFor(question, sitting.sheet.graded) : undefined;
  if (sitting && controls) app.act("showQuestion", sitting.json, sitting.index, sitting.student);
  else app.act("leaveLesson");
  if (sitting) app.message = null;
  layOut(app, sitting, controls);
}
