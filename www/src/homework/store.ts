// What homework keeps in the browser, apart from the user's own scenes.

import { createStore, del, get, set, type UseStore, values } from "idb-keyval";
import type { Pile, Sheet } from "../../generated/logit_lab.js";

/** A teacher's sheet, with its keys. */
export interface Draft {
  sheet: Sheet;
  isHandedOut: boolean;
  /** Milliseconds since 1970. */
  changed: number;
}

/** The pasted chat is kept apart from the files, since it can be edited. */
export interface Marking extends Pile {
  pasted: string;
  /** The codes of each text that has been replaced. */
  earlier: string[][];
}

/** A student's name, and for each question's id the text of its fields. */
export interface Answers {
  name: string;
  answers: Record<number, string[]>;
}

const stores: Record<string, UseStore> = {};

function store(name: "sheets" | "marking"): UseStore {
  stores[name] ??= createStore(`logit-lab-${name}`, name);
  return stores[name];
}

/** Blocked storage reads as empty, and a write says whether it was kept. */
async function attempt<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

const write = async (name: "sheets" | "marking", id: string, value: unknown): Promise<boolean> =>
  (await attempt(() => set(id, value, store(name)).then(() => true))) ?? false;

export const readDraft = (id: string): Promise<Draft | undefined> => attempt(() => get(id, store("sheets")));

export const writeDraft = (draft: Draft): Promise<boolean> => write("sheets", draft.sheet.id, draft);

export async function allDrafts(): Promise<Draft[]> {
  const drafts = (await attempt(() => values<Draft>(store("sheets")))) ?? [];
  return drafts.sort((a, b) => b.changed - a.changed);
}

export async function deleteDraft(id: string): Promise<void> {
  await attempt(() => Promise.all([del(id, store("sheets")), del(id, store("marking"))]));
}

export const noMarking = (): Marking => ({
  pasted: "",
  earlier: [],
  sources: [],
  roster: "",
  rulings: [],
  verdicts: [],
});

export async function readMarking(id: string): Promise<Marking> {
  return { ...noMarking(), ...(await attempt(() => get<Marking>(id, store("marking")))) };
}

export const writeMarking = (id: string, marking: Marking): Promise<boolean> => write("marking", id, marking);

/** Web storage is written at once, so that a phone which drops the page loses no keystroke. */
export function recallJson<T>(where: "localStorage" | "sessionStorage", key: string): T | undefined {
  try {
    return JSON.parse(window[where].getItem(`logit-lab:homework:${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberJson(where: "localStorage" | "sessionStorage", key: string, value: unknown): boolean {
  try {
    window[where].setItem(`logit-lab:homework:${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
