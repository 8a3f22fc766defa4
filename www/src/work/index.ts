// The user's work: kept in the browser, opened from links and files, and shared.

import { html, nothing, render } from "lit-html";
import type { App } from "../app.ts";
import { slot } from "../dom.ts";
import { t } from "../text.ts";
import { button } from "../widgets.ts";
import { hiddenControls } from "./address.ts";
import { arrive, tellOutcome } from "./arrival.ts";
import type { Autosave } from "./autosave.ts";
import { documentInCopy } from "./copy.ts";
import { ShareDialog } from "./share-dialog.ts";

/** Enough of a file for a copy of the page around the largest document, and to see that one is too large. */
const MOST_BYTES_READ = 25_000_000;

let autosave: Autosave;

export async function start(app: App): Promise<void> {
  app.hideControls("link", hiddenControls());
  autosave = await arrive(app);
  const dialog = new ShareDialog(app, autosave);
  app.onView(() => {
    const { failure } = autosave;
    const opener = button({ label: t("share"), icon: "share", testId: "share", press: () => dialog.open() });
    // The status line moves on with the next click, but this stays.
    const warning = failure
      ? html`<span class="unsaved" title=${t(failure)} data-testid="unsaved">${t("work-unsaved")}</span>`
      : nothing;
    render(html`<span data-control="share">${opener}</span>${warning}`, slot("work-menu"));
  });
}

async function documentIn(file: Blob): Promise<Uint8Array | undefined> {
  // Whatever the encoding, the first printable ASCII character shows what it might be.
  const first = (await file.slice(0, 1024).text()).match(/[!-~]/)?.[0];
  const part = file.slice(0, MOST_BYTES_READ);
  if (first === "{") return new Uint8Array(await part.arrayBuffer());
  return first === "<" ? documentInCopy(await part.text()) : undefined;
}

/** Returns whether `file` was saved work or a copy of the page. If so, the status line tells the outcome. */
export async function openSaved(app: App, file: Blob): Promise<boolean> {
  const saved = await documentIn(file).catch(() => undefined);
  if (!saved) return false;
  const refusal = autosave.replace(() => app.act("openDocument", saved, "undoable"), "file");
  if (refusal?.code === "saved-foreign") return false;
  tellOutcome(app, refusal);
  return true;
}
