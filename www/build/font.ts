// Formulas must look right on a machine with no maths font, so the page carries the glyphs it uses.

import { readFile } from "node:fs/promises";
import subsetFont from "subset-font";

export const STIX = "node_modules/@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2";

/** Browsers draw a one-letter identifier with the matching character of these Unicode runs. */
const ITALICS: [first: string, last: string, italic: string][] = [
  ["h", "h", "ℎ"],
  ["∂", "∂", "𝜕"],
  ["∇", "∇", "𝛻"],
  ["A", "Z", "𝐴"],
  ["a", "z", "𝑎"],
  ["Α", "Ω", "𝛢"],
  ["α", "ω", "𝛼"],
];

function italic(letter: string): string {
  const code = (character: string): number => character.codePointAt(0) ?? 0;
  const run = ITALICS.find(([first, last]) => first <= letter && letter <= last);
  return run ? String.fromCodePoint(code(run[2]) + code(letter) - code(run[0])) : "";
}

/** A font face that covers the characters of `text`. */
export async function mathsFont(text: string): Promise<string> {
  const characters = [...new Set(text)].map((character) => character + italic(character)).join("");
  const font = await subsetFont(await readFile(STIX), characters, { targetFormat: "woff2" });
  return `@font-face{font-family:"Lab Math";src:url(data:font/woff2;base64,${font.toString("base64")})}`;
}
