// The user's work: kept in the browser, opened from links and files, and shared.

import type { App } from "../app.ts";
import { hiddenControls } from "./address.ts";
import { arrive, tellOutcome } from "./arrival.ts";
import type { Autosave } from "./autosave.ts";
import { documentInCopy } from "./copy.ts";

/** Enough of a file for a copy of the page around the largest document, and to see that one is too large. */
const MOST_BYTES_READ = 25_000_000;

let autosave: Autosave;

export async function start(app: App): Promise<void> {
  app.hideControls("link", hiddenControls());
  autosave = await arrive(app);
}

/** Returns whether `file` was saved work or a copy of the page. If so, the status line tells the outcome. */
export async function openSaved(app: App, file: Blob): Promise<boolean> {
  // Whatever the encoding, the first printable ASCII character shows what it might be.
  const first = (await file.slice(0, 1024).text()).match(/[!-~]/)?.[0];
  if (first !== "{" && first !== "<") return false;
  const part = file.slice(0, MOST_BYTES_READ);
  const saved = first === "{" ? new Uint8Array(await part.arrayBuffer()) : documentInCopy(await part.text());
  if (!saved) return false;
  const refusal = autosave.replace(() => app.engine.openDocument(saved, "undoable"), "file");
  if (refusal?.code === "saved-foreign") return false;
  tellOutcome(app, refusal);
  return true;
}
