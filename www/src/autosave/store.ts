// Saved work in IndexedDB. Each piece has a slot of two keys: its data, and everything else.

import { createStore, delMany, getMany, keys, promisifyRequest } from "idb-keyval";
import type { OwnWork } from "../../generated/logit_lab.js";

export type Work = Omit<OwnWork, "data"> & { data: string };
export type Entry = Omit<Work, "data"> & { slot: string; savedAt: number };

const store = createStore("logit-lab", "work");
const ENTRY = "entry:";
const keysOf = (slot: string): [entry: string, data: string] => [ENTRY + slot, `data:${slot}`];

export const documentOf = ({ data, rest }: Pick<Work, "data" | "rest">): Uint8Array<ArrayBuffer> =>
  new TextEncoder().encode(`{"data":${data},${rest.slice(1)}`);

/** The latest first. A damaged entry is listed too, and shows its damage when it is opened. */
export async function entries(): Promise<Entry[]> {
  const names = (await keys(store)).map(String).filter((name) => name.startsWith(ENTRY));
  const found = await getMany<Partial<Entry> | undefined>(names, store);
  const listed = found.map((entry, i) => ({
    slot: names[i]?.slice(ENTRY.length) ?? "",
    savedAt: new Date(Number(entry?.savedAt)).getTime() || 0,
    rest: String(entry?.rest),
    points: Number(entry?.points) || 0,
    step: Number(entry?.step) || 0,
    target: String(entry?.target ?? ""),
  }));
  return listed.sort((a, b) => b.savedAt - a.savedAt);
}

export async function read(slot: string): Promise<Uint8Array<ArrayBuffer> | null> {
  const [entry, data] = await getMany(keysOf(slot), store);
  return entry && data ? documentOf({ data, rest: String(entry.rest) }) : null;
}

/** Returns whether the slot now has its data, which another tab may have removed. */
export async function write(slot: string, { data, ...rest }: Work, withData: boolean): Promise<boolean> {
  const [entryKey, dataKey] = keysOf(slot);
  return store("readwrite", async (table) => {
    // The data goes first: if it is refused, the entry must stay as it was.
    if (withData) table.put(data, dataKey);
    table.put({ ...rest, savedAt: Date.now() }, entryKey);
    const count = table.count(dataKey);
    // Otherwise it would wait for the page, which may be closing.
    table.transaction.commit();
    await promisifyRequest(table.transaction);
    return count.result > 0;
  });
}

export const remove = (slot: string): Promise<void> => delMany(keysOf(slot), store);
