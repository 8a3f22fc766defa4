// Writes the parts that src/parts.ts reads.

import { buffer } from "node:stream/consumers";
import lzma from "lzma-native";
import type { Part } from "../src/parts.ts";

/** A quarter of a second on a slow network. The page unpacks each piece while the next arrives. */
const PIECE_BYTES = 48_000;

/** In pieces of base64. xz makes wasm a quarter smaller than gzip, and so keeps the page within its limit. */
export async function packed(name: Part, content: Buffer): Promise<string> {
  const bytes = await buffer(lzma.createCompressor({ preset: 5 }).end(content));
  const count = Math.ceil(bytes.length / PIECE_BYTES);
  const piece = (i: number): string => {
    const text = bytes.toString("base64", i * PIECE_BYTES, (i + 1) * PIECE_BYTES);
    return `<script id="part-${name}-${i}" type="application/x-xz" data-of="${count}">${text}</script>\n`;
  };
  return Array.from({ length: count }, (_, i) => piece(i)).join("");
}
