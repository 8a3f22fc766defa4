// The other work that this browser holds: to open, to download or to delete.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Notice } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { disclosure } from "../share/disclosure.ts";
import { download } from "../share/download.ts";
import { language, noticeText, t } from "../text.ts";
import { button } from "../widgets.ts";
import { type Autosave, MOST_KEPT } from "./autosave.ts";
import { tellOutcome } from "./startup.ts";
import { type Entry, entries, read, remove } from "./store.ts";

const GONE: Notice = { code: "work-gone", args: {} };

export class EarlierWork {
  #entries: Entry[] = [];
  /** Why the work in a slot could not be had. */
  #trouble: { slot: string; notice: Notice } | null = null;
  /** The slot whose Delete has been pressed once. */
  #doomed: string | null = null;

  constructor(
    readonly app: App,
    readonly autosave: Autosave,
    readonly onOpened: () => void,
  ) {}

  async load(): Promise<void> {
    this.#trouble = this.#doomed = null;
    this.#entries = await entries().catch(() => []);
    this.app.refresh();
  }

  render(): TemplateResult {
    const others = this.#entries.filter(({ slot }) => slot !== this.autosave.slot);
    const note = others.length > 0 ? t("share-earlier-note", { count: MOST_KEPT }) : t("share-earlier-none");
    const rows = others.map((entry) => this.#row(entry));
    return disclosure("share-earlier", html`<p class="aside">${note}</p><ul class="earlier">${rows}</ul>`);
  }

  #row({ slot, savedAt, points, step, target }: Entry): TemplateResult {
    const time = new Date(savedAt).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
    const summary = [t("point-count", { count: points }), t("share-earlier-step", { step }), target];
    const trouble = this.#trouble?.slot === slot && this.#trouble.notice;
    return html`<li>
      <button type="button" data-testid="earlier-open" @click=${() => this.#open(slot)}>
        <b>${time}</b><span>${summary.filter(Boolean).join(" · ")}</span>
      </button>
      ${button({ label: t("share-earlier-download"), testId: "earlier-download", press: () => void this.#download(slot) })}
      ${button({
        label: t(this.#doomed === slot ? "share-earlier-confirm" : "share-earlier-delete"),
        look: this.#doomed === slot ? "outline" : undefined,
        testId: "earlier-delete",
        press: () => void this.#delete(slot),
      })}
      ${trouble ? html`<p class="caution" role="alert">${noticeText(trouble)}</p>` : nothing}
    </li>`;
  }

  #complain(slot: string, notice: Notice): void {
    this.#trouble = { slot, notice };
    this.app.refresh();
  }

  async #open(slot: string): Promise<void> {
    const saved = await read(slot).catch(() => null);
    const refusal = saved
      ? this.autosave.replace(() => this.app.act("openDocument", saved, "undoable"), { slot })
      : GONE;
    if (refusal) return this.#complain(slot, refusal);
    this.onOpened();
    tellOutcome(this.app, null);
  }

  async #download(slot: string): Promise<void> {
    const saved = await read(slot).catch(() => null);
    if (saved) download("logit-lab.json", saved);
    else this.#complain(slot, GONE);
  }

  async #delete(slot: string): Promise<void> {
    if (this.#doomed !== slot) {
      this.#doomed = slot;
      return this.app.refresh();
    }
    // The button is about to go, and the focus with it.
    document.activeElement?.closest("details")?.querySelector("summary")?.focus();
    await remove(slot);
    await this.load();
  }
}
