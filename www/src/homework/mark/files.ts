// From dropped files to text in which codes may stand. A zip is looked into, and so is a Word file.

import { strFromU8, unzipSync } from "fflate";

export type Source = [name: string, text: string];

export const MOST_MEGABYTES = 200;
/** A course site's zip may hold a student's zip, with a Word file in it. */
const DEEPEST = 3;

const OPAQUE = /\.(pdf|png|jpe?g|gif|heic|webp|bmp|mp4|mov|rar|7z)$/i;
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$)/;
const OFFICE = /\.(docx|xlsx|odt|ods)$/i;
const OFFICE_TEXT = /^(word\/document|xl\/sharedStrings|content)\.xml$/;

/** Nothing in a page that is parsed this way runs or loads. */
const withoutTags = (markup: string): string =>
  new DOMParser().parseFromString(markup, "text/html").documentElement.textContent;

export class TooLarge extends Error {}

/** Throws `TooLarge` past the limit, before unpacking what would exceed it. */
export async function sourcesIn(files: File[]): Promise<Source[]> {
  let room = MOST_MEGABYTES * 1e6;
  const spend = (bytes: number): true => {
    room -= bytes;
    if (room < 0) throw new TooLarge();
    return true;
  };

  function entriesOf(name: string, zip: Uint8Array): [string, Uint8Array][] {
    const opaque: [string, Uint8Array][] = [];
    const filter = ({ name: entry, originalSize }: { name: string; originalSize: number }): boolean => {
      if (OFFICE.test(name) ? !OFFICE_TEXT.test(entry) : CLUTTER.test(entry)) return false;
      if (!OPAQUE.test(entry)) return spend(originalSize);
      opaque.push([entry, new Uint8Array()]);
      return false;
    };
    try {
      return [...Object.entries(unzipSync(zip, { filter })), ...opaque];
    } catch (error) {
      if (error instanceof TooLarge) throw error;
      return [];
    }
  }

  function read(name: string, bytes: Uint8Array, depth: number): Source[] {
    if (strFromU8(bytes.subarray(0, 4)) !== "PK\x03\x04") {
      const text = strFromU8(bytes);
      return [[name, /\.(html?|xml)$/i.test(name) ? withoutTags(text) : text]];
    }
    const entries = depth < DEEPEST ? entriesOf(name, bytes) : [];
    const inside = entries.flatMap(([entry, content]) => read(`${name}/${entry}`, content, depth + 1));
    return inside.length > 0 && !OFFICE.test(name)
      ? inside
      : [[name, inside.map(([, text]) => text).join("\n")]];
  }

  const sources: Source[] = [];
  for (const file of files) {
    const isRead = !OPAQUE.test(file.name) && spend(file.size);
    sources.push(
      ...read(file.name, new Uint8Array(isRead ? await file.arrayBuffer() : new ArrayBuffer(0)), 0),
    );
  }
  return sources;
}
