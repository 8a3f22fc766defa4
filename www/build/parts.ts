// Writes the parts that src/parts.ts reads.

import { gzipSync } from "node:zlib";
import type { Part } from "../src/parts.ts";

/** A quarter of a second on a slow network. The page unpacks each piece while the next arrives. */
const PIECE_BYTES = 48_000;

/** Gzipped, and in pieces of base64. */
export function packed(name: Part, content: Buffer): string {
  const bytes = gzipSync(content, { level: 9 });
  const count = Math.ceil(bytes.length / PIECE_BYTES);
  const piece = (i: number): string => {
    const text = bytes.toString("base64", i * PIECE_BYTES, (i + 1) * PIECE_BYTES);
    return `<script id="part-${name}-${i}" type="application/gzip" data-of="${count}">${text}</script>\n`;
  };
  return Array.from({ length: count }, (_, i) => piece(i)).join("");
}
