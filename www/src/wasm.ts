// Unpacks the engine, which the build has put in the page as xz in base64.

import { XzReadableStream } from "xz-decompress";
import init from "../generated/logit_lab.js";

export async function loadWasm(): Promise<void> {
  const packed = atob(document.getElementById("wasm")?.textContent ?? "");
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < packed.length; i++) bytes[i] = packed.charCodeAt(i);
  const stream = new XzReadableStream(new Blob([bytes]).stream());
  await init({ module_or_path: await new Response(stream).arrayBuffer() });
}
