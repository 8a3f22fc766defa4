// Unpacks the engine, which the build has put in the page as deflated base64.

import init from "../generated/logit_lab.js";

export async function loadWasm(): Promise<void> {
  const packed = atob(document.getElementById("wasm")?.textContent ?? "");
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < packed.length; i++) bytes[i] = packed.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  await init({ module_or_path: await new Response(stream).arrayBuffer() });
}
