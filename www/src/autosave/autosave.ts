// Saves the user's own work as it changes. A tab writes only to a slot that no other tab has.

import type { Notice } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { dropLink, isExhibit, origin } from "../share/address.ts";
import { documentOf, entries, read, remove, type Work, write } from "./store.ts";
import { forgetOrigin, randomName, writeNote } from "./tab.ts";

export const MOST_KEPT = 20;
const DELAY_MS = 300;
const DELAY_DURING_PLAY_MS = 1000;
/** Where saving is slow, as while one of 100,000 points is dragged, it waits this many times its cost. */
const REST_AFTER_SAVING = 30;

const isSame = (a: Work, b: Work): boolean => a.rest === b.rest && a.data === b.data;

export class Autosave {
  /** The message that says why the last save failed. */
  failure: string | null = null;
  /** The slot that holds what is on screen. */
  slot: string | null = null;
  /** Whether the slot is this tab's to write. */
  #isOwn = false;
  #dataInSlot: string | null = null;

  /** The restarts of the engine that the work has been restored after. */
  #restarts: number;
  /** The work when it was last looked at, and the address's scene then. */
  #work: Work;
  #origin = origin();
  #timer: number | undefined;
  #cost = 0;
  #mayBeCrowded = false;

  /** What the app now shows needs no saving until it changes. */
  constructor(readonly app: App) {
    this.#restarts = app.restarts;
    this.#work = this.#look();
    app.onView(() => this.#schedule());
    app.onRestart(() => void this.#recover());
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.save();
      // Other tabs may have crowded it out meanwhile.
      else if (this.#isOwn) void this.#write();
    });
    addEventListener("pagehide", () => {
      this.save();
      this.#note(this.#isOwn);
    });
    // Back from the browser's cache, the page cannot know who has had its slot since.
    addEventListener("pageshow", (event) => event.persisted && this.continueFrom(this.slot));
  }

  /** Says where what is on screen came from. Its first change takes a new slot, unless `isOwn`. */
  continueFrom(slot: string | null, isOwn = false): void {
    [this.slot, this.#isOwn, this.#dataInSlot] = [slot, isOwn, isOwn ? this.#work.data : null];
    this.#origin = origin();
    this.#note(false);
  }

  /**
   * Lets `open` replace the work, which keeps its slot. What is opened is saved at once if it came
   * from a file. If it came from the address or from a slot, a reload finds it there.
   */
  replace(open: () => Notice | null, source: "file" | "address" | { slot: string }): Notice | null {
    // The new link is no change to the old work.
    if (source === "address") this.#origin = origin();
    this.save();
    const refusal = open();
    const opened = this.#look();
    if (isSame(opened, this.#work)) return refusal;
    this.#work = opened;
    if (typeof source === "object") dropLink();
    this.continueFrom(typeof source === "object" ? source.slot : null);
    if (source === "file") void this.#write();
    return refusal;
  }

  save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const [started, before] = [performance.now(), this.#work];
    this.#work = this.#look();
    this.#cost = performance.now() - started;
    if (this.#restarts !== this.app.restarts) {
      // The app gave up restoring the work, and its empty lab must not take that work's place.
      this.#restarts = this.app.restarts;
      this.continueFrom(null);
    } else if (!isSame(before, this.#work) || this.#origin !== origin()) void this.#write();
  }

  #look(): Work {
    const work = this.app.ask("ownWork");
    return { ...work, data: work.data ?? this.#work.data };
  }

  #schedule(): void {
    if (this.#restarts !== this.app.restarts) this.save();
    const least = this.app.view.playing ? DELAY_DURING_PLAY_MS : DELAY_MS;
    this.#timer ??= window.setTimeout(() => this.save(), Math.max(least, REST_AFTER_SAVING * this.#cost));
  }

  #note(isVacant: boolean): void {
    if (isExhibit) return;
    if (this.slot) writeNote({ slot: this.slot, origin: this.#origin, isVacant });
    else forgetOrigin();
  }

  async #write(): Promise<void> {
    if (isExhibit) return;
    this.#mayBeCrowded ||= !this.#isOwn;
    const slot = (this.#isOwn && this.slot) || randomName();
    const [work, withData] = [this.#work, this.#work.data !== this.#dataInSlot];
    this.continueFrom(slot, true);
    // Until the write has succeeded, there is no telling which data the slot holds.
    if (withData) this.#dataInSlot = null;
    try {
      if (!(await write(slot, work, withData))) await write(slot, work, true);
    } catch (error) {
      this.#dataInSlot = null;
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return this.#report(isFull ? "work-storage-full" : "work-storage-blocked");
    }
    this.#report(null);
    if (slot !== this.slot) return;
    if (work.data === this.#work.data) this.#dataInSlot = work.data;
    if (this.#origin === origin()) {
      // The link no longer describes the work.
      dropLink();
      this.#origin = origin();
      this.#note(false);
    }
    // Reading a large document would cost frames.
    if (this.#mayBeCrowded && !this.app.view.playing) await this.#makeRoom();
  }

  #report(failure: string | null): void {
    if (failure === this.failure) return;
    this.failure = failure;
    if (failure) this.app.say(failure);
    else this.app.refresh();
  }

  /** Drops the oldest work. What this page cannot read is not for it to judge, and stays. */
  async #makeRoom(): Promise<void> {
    this.#mayBeCrowded = false;
    for (const { slot } of (await entries()).slice(MOST_KEPT)) {
      const saved = await read(slot);
      if (!saved || !this.app.act("openDocument", saved, "check")) await remove(slot);
    }
  }

  /** Being async, it hands a second trap back to the app. An error handler's own throw would be lost. */
  async #recover(): Promise<void> {
    const refusal = this.app.act("openDocument", documentOf(this.#work), "resume");
    if (!refusal) this.#restarts = this.app.restarts;
    // A lesson reopens its scene next, which clears the status line.
    await Promise.resolve();
    this.app.say(refusal ? "restarted-empty" : "work-recovered");
  }
}
