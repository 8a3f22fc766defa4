// The page's two wasm modules: the core, and the reader of tables, which also checks code.

import startCore from "#core";
import * as reader from "#reader";
import { unpack } from "./parts.ts";

export async function loadCore(progress: (share: number) => void): Promise<void> {
  await startCore({ module_or_path: unpack("core", progress) });
}

let readerStarted: Promise<unknown> | undefined;

/** Its tables of encodings are large, so it stays packed until a file comes. */
export async function loadReader(): Promise<typeof reader> {
  readerStarted ??= reader.default({ module_or_path: unpack("reader") });
  await readerStarted;
  return reader;
}
