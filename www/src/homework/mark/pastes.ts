// Pasting over the box, or clearing it, must not lose the codes that it held.

import type { Marking } from "../store.ts";

/** Without what a chat puts into a code as it breaks and quotes lines. */
const joined = (text: string): string => text.normalize("NFKC").replace(/[\s>\p{Cf}]/gu, "");

/** Each with the text that follows it, since only the engine can tell where a code ends. */
const codesIn = (text: string): string[] => joined(text).match(/LLHW\d.*?(?=LLHW\d|$)/g) ?? [];

function isKeystroke(before: string, after: string): boolean {
  const [shorter, longer] = before.length < after.length ? [before, after] : [after, before];
  let at = 0;
  while (at < shorter.length && shorter[at] === longer[at]) at += 1;
  return shorter.slice(at) === longer.slice(at + 1);
}

/** A code that is back in the box is not kept beside it too, or it would count as a repeat. */
export function withPasted({ pasted: before, earlier }: Marking, pasted: string): Partial<Marking> {
  if (isKeystroke(before, pasted)) return { pasted };
  const inBox = joined(pasted);
  const batches = [...earlier, codesIn(before)].map((codes) => codes.filter((it) => !inBox.includes(it)));
  return { pasted, earlier: batches.filter((codes) => codes.length > 0) };
}
