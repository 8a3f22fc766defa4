// A table keeps the column names that it was opened with, so its scene starts again in the other language.

import { language } from "../text.ts";
import type { Course } from "./course.ts";

export function followLanguage(course: Course): void {
  let spoken = language;
  course.app.onView(async ({ recipe, equalScales: isSketch }) => {
    const [hasChanged, lines] = [spoken !== language, course.attempt?.linesShown];
    spoken = language;
    if (!hasChanged || !lines || !recipe || isSketch) return;
    await course.startAgain();
    course.attempt?.unfold(lines);
  });
}
