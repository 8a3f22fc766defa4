// Entering, leaving and moving through the lessons.

import type { App } from "../app.ts";
import { loadCode } from "../code/index.ts";
import { linkInAddress } from "../share/address.ts";
import { Attempt } from "./attempt.ts";
import { editorFor } from "./editor.ts";
import { layOut } from "./layout.ts";
import { loadContent } from "./load.ts";
import { addressOf, type Bookmark, bookmarkIn, sceneAt } from "./place.ts";
import { markOpened } from "./progress.ts";

function writeAddress(how: "pushState" | "replaceState", bookmark: Bookmark | undefined): void {
  try {
    history[how](null, "", addressOf(bookmark));
  } catch {
    // A `srcdoc` frame has no address to write to. Its lessons open all the same.
  }
}

export class Course {
  attempt: Attempt | null = null;
  /** What was asked for last, which may still be loading. */
  #wanted: Bookmark | undefined;

  constructor(readonly app: App) {}

  /** Goes to a scene, or with none back to the user's own work, as a step that Back undoes. */
  go(bookmark: Bookmark | undefined): Promise<void> {
    writeAddress(bookmark?.place === this.#wanted?.place ? "replaceState" : "pushState", bookmark);
    return this.#open(bookmark);
  }

  startAgain(): Promise<void> {
    return this.#open(this.#wanted);
  }

  async followAddress(): Promise<void> {
    // A shared scene that is pasted over a lesson's address is for the user's own lab.
    if (this.attempt && linkInAddress() !== null) writeAddress("replaceState", undefined);
    const query = new URLSearchParams(location.search);
    const bookmark = bookmarkIn(query);
    if (bookmark?.place !== this.#wanted?.place) await this.#open(bookmark);
    if (!bookmark && query.has("lesson")) this.app.say("no-such-lesson");
  }

  async #open(bookmark: Bookmark | undefined): Promise<void> {
    const { app } = this;
    this.#wanted = bookmark;
    if (bookmark) {
      const scene = sceneAt(await loadContent(), bookmark.place);
      const code = "code" in scene.goal ? await loadCode() : null;
      if (this.#wanted !== bookmark) return;
      this.attempt = new Attempt(app, bookmark.place, scene, bookmark.problem);
      this.attempt.unfold(Math.min(bookmark.line ?? 1, scene.lines.length));
      if (code) this.attempt.editor = editorFor(this.attempt, code);
      markOpened(bookmark);
    } else {
      this.attempt = null;
      app.act("leaveLesson");
    }
    app.message = null;
    layOut(app, this.attempt?.scene);
  }
}
