// Entering, leaving and moving through the lessons.

import type { App } from "../app.ts";
import { linkInAddress } from "../share/address.ts";
import { arrange } from "./arrange.ts";
import { addressOf, beside, type Place, placeAt } from "./place.ts";
import { Visit } from "./visit.ts";

export class Course {
  visit: Visit | null = null;

  constructor(readonly app: App) {}

  /** Goes to a scene, or with none back to the user's own work, as a step that Back undoes. */
  go(place: Place | undefined): void {
    if (place !== this.visit?.place) history.pushState(null, "", addressOf(place));
    this.open(place);
  }

  followAddress(): void {
    // A shared scene that is pasted over a lesson's address is for the user's own lab.
    if (this.visit && linkInAddress() !== null) history.replaceState(null, "", addressOf(undefined));
    const query = new URLSearchParams(location.search);
    const place = placeAt(query);
    if (place !== this.visit?.place) this.open(place);
    if (!place && query.has("lesson")) this.app.say("no-such-lesson");
  }

  open(place: Place | undefined, problem?: number): void {
    const { app } = this;
    this.visit = place ? new Visit(app, place, problem) : null;
    if (!place) app.act("leaveLesson");
    app.message = null;
    arrange(app, place?.scene);
  }

  /** The clicker's way on: each line, the task, the solution, and then the next scene. */
  advance(visit: Visit): void {
    const later = beside(visit.place, 1);
    if (!visit.isUnfolded) visit.unfold(visit.linesShown + 1);
    else if (!visit.won && !visit.isSolutionShown) visit.showSolution();
    else if (!visit.won && this.app.view.playing) visit.hurry();
    else if (later) this.go(later);
  }

  /** The same way back. */
  retreat(visit: Visit): void {
    const isSolved = visit.won || visit.isSolutionShown;
    const earlier = beside(visit.place, -1);
    if (!isSolved && visit.linesShown > 1) {
      visit.unfold(visit.linesShown - 1);
      return;
    }
    if (isSolved) this.open(visit.place, visit.problem);
    else if (earlier) this.go(earlier);
    if (this.visit !== visit) this.visit?.unfold();
  }
}
