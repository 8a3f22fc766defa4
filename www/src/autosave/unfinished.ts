// A busy browser can drop a write to IndexedDB that is under way as the page closes. Local storage takes
// its text at once, so such work waits there until the next page to open puts it in the store.

import { type Saved, writeUnlessOutdated } from "./store.ts";

const PREFIX = "logit-lab:unfinished:";

export function leaveUnfinished(work: Saved): void {
  try {
    localStorage.setItem(PREFIX + work.slot, JSON.stringify(work));
  } catch {
    // Past about 5 MB, the work depends on the write that is under way.
  }
}

/** Whatever cannot be stored now stays for the next page. */
export async function finishWrites(): Promise<void> {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
  await Promise.allSettled(
    names.map(async (name) => {
      await writeUnlessOutdated(JSON.parse(localStorage.getItem(name) ?? ""));
      localStorage.removeItem(name);
    }),
  );
}
