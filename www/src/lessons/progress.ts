// The scenes whose goals have been met, on this browser.

import { recall, remember } from "../preferences.ts";
import type { Place } from "./place.ts";

const keyOf = ({ lesson, number }: Place): string => `${lesson.id}/${number}`;
const recalled = (): string[] => recall("lessons")?.split(" ") ?? [];

let done = new Set(recalled());

export const isDone = (place: Place): boolean => done.has(keyOf(place));

export function markDone(place: Place): void {
  // Another tab may have got further in the meantime.
  done = new Set([...done, ...recalled(), keyOf(place)]);
  remember("lessons", [...done].join(" "));
}

export function forgetProgress(): void {
  done.clear();
  remember("lessons", "");
}
