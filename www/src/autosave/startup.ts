// What the page opens on: a link or a copy's scene, or else the user's last work.

import type { Notice, Opening } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { isExhibit, linkInAddress, origin } from "../share/address.ts";
import { embedded } from "../share/copy.ts";
import { Autosave } from "./autosave.ts";
import { entries, read } from "./store.ts";
import { readNote } from "./tab.ts";

/** Storage that has not answered by then is not waited for. */
const PATIENCE_MS = 5000;

interface LastWork {
  slot: string;
  document: Uint8Array;
}

const note = isExhibit ? null : readNote();

async function findLastWork(): Promise<LastWork | null> {
  if (isExhibit) return null;
  const own = note && (await read(note.slot));
  if (own) return { slot: note.slot, document: own };
  const [latest] = await entries();
  const document = latest && (await read(latest.slot));
  return document ? { slot: latest.slot, document } : null;
}

/** Asked for while the engine is still compiling. Blocked storage is reported by the first save. */
const lastWork = Promise.race([
  findLastWork().catch(() => null),
  new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null)),
]);

/** A trap would stop the page from starting, and do so again on every reload. */
function surviving(app: App, open: () => Notice | null): Notice | null {
  try {
    const refusal = open();
    app.catchUp();
    return refusal;
  } catch (error) {
    reportError(error);
    return { code: "restarted-empty", args: {} };
  }
}

function openScene(app: App, opening: Opening): Notice | null {
  const link = linkInAddress();
  return link === null
    ? embedded && app.act("openDocument", embedded.document, opening)
    : app.act("openLink", link, opening);
}

export function tellOutcome(app: App, refusal: Notice | null): void {
  if (refusal) app.say(refusal.code, refusal.args);
  else app.say(app.shows("tools") ? "work-opened-undoably" : "work-opened");
}

export async function restore(app: App): Promise<Autosave> {
  const last = await lastWork;
  const damage = last && surviving(app, () => app.act("openDocument", last.document, "resume"));
  const restored = damage ? null : last;
  if (damage) app.say(damage.code === "saved-newer" ? "work-stored-newer" : "work-stored-unreadable");

  const isReturning = restored?.slot === note?.slot && note?.origin === origin();
  const opensScene = !isReturning && (linkInAddress() !== null || embedded !== null);
  const refusal = opensScene ? surviving(app, () => openScene(app, restored ? "undoable" : "resume")) : null;
  if (opensScene && (refusal || restored)) tellOutcome(app, refusal);

  const autosave = new Autosave(app);
  if (restored && !opensScene) autosave.continueFrom(restored.slot, isReturning && note.isVacant);
  addEventListener("hashchange", () => {
    if (linkInAddress() === null) return;
    const refusal = autosave.replace(() => openScene(app, "undoable"), "address");
    tellOutcome(app, refusal);
  });
  return autosave;
}
