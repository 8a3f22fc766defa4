// What a tab remembers across a reload (which of the saved work is its own), and how it reaches the others.

export interface TabNote {
  slot: string;
  /** The link or embedded scene that the work grew from, and that a reload must not open over it. */
  origin: string | null;
  /** Set as the page closes. A duplicated tab inherits the note without it, and so takes a new slot. */
  isVacant: boolean;
}

const KEY = `logit-lab:tab:${location.pathname}`;

export function readNote(): TabNote | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

export function writeNote(note: TabNote): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(note));
  } catch {
    // A reload then starts from the latest work, as a new tab does.
  }
}

/** For when the tab shows a scene that is in no slot, which a reload must open again. */
export function forgetOrigin(): void {
  const note = readNote();
  if (note) writeNote({ ...note, origin: null });
}

export const randomName = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? "";

let channel: BroadcastChannel | undefined;

/** Tabs tell one another here which slots they write. Use it only once storage has worked: it is blocked with it. */
export function otherTabs(): BroadcastChannel {
  channel ??= new BroadcastChannel("logit-lab");
  return channel;
}
