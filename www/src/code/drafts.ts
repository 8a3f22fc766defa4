// Code is kept in the browser apart from the work, with the last few drafts that were replaced.

import { isExhibit } from "../share/address.ts";

export interface Draft {
  source: string;
  time: number;
}

const MOST_EARLIER = 8;

export class Drafts {
  hasFailed = false;
  readonly #key: string;
  /** What this tab last read or wrote. Anything else in storage is another tab's. */
  #known: string | null = null;

  constructor(name: string) {
    this.#key = `logit-lab:${name}`;
  }

  /** The latest comes first. */
  all(): Draft[] {
    try {
      const drafts: Draft[] = isExhibit ? [] : JSON.parse(localStorage.getItem(this.#key) ?? "[]");
      return drafts.filter(({ source, time }) => typeof source === "string" && Number.isFinite(time));
    } catch {
      return [];
    }
  }

  open(): string | null {
    this.#known = this.all()[0]?.source ?? null;
    return this.#known;
  }

  /** An edit takes the place of this tab's last draft. Anything else leaves it among the earlier ones. */
  save(source: string, isEdit: boolean): void {
    if (isExhibit) return;
    const stays = (draft: Draft): boolean =>
      draft.source !== source && draft.source.trim() !== "" && !(isEdit && draft.source === this.#known);
    const earlier = this.all().filter(stays).slice(0, MOST_EARLIER);
    try {
      localStorage.setItem(this.#key, JSON.stringify([{ source, time: Date.now() }, ...earlier]));
      [this.#known, this.hasFailed] = [source, false];
    } catch {
      this.hasFailed = true;
    }
  }
}
