// Gets python.js from beside the page, and then shuts the one way out that this needed.

import built from "../../generated/python.json";
import type { PythonFile } from "./protocol.ts";

/** Browsers apply every policy that a page has, and a worker inherits them all. */
const NO_REQUESTS = "connect-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src data:";
const NAME = "python.js";

export class NoPython extends Error {
  constructor(readonly reason: "missing" | "mismatched" | "unsupported") {
    super(`Python is ${reason}`);
  }
}

/** A page on a disk may not fetch, and so cannot tell how far it has got. */
function fromDisk(): Promise<unknown> {
  const script = Object.assign(document.createElement("script"), { src: NAME });
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(script, { onload, onerror }));
  }).finally(() => script.remove());
}

async function fromHost(progress: (share: number) => void): Promise<void> {
  const response = await fetch(`${NAME}?${built.fingerprint}`, { referrerPolicy: "no-referrer" });
  if (!response.ok) throw new Error(response.statusText);
  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream): void {
      arrived += piece.length;
      progress(Math.min(1, arrived / built.bytes));
      stream.enqueue(piece);
    },
  });
  new Function(await new Response(response.body?.pipeThrough(counter)).text())();
}

async function load(progress: (share: number) => void): Promise<PythonFile> {
  await (location.protocol === "file:" ? fromDisk() : fromHost(progress)).catch(() => null);
  const file: PythonFile | undefined = Reflect.get(self, "logitLabPython");
  if (file?.fingerprint !== built.fingerprint) throw new NoPython(file ? "mismatched" : "missing");
  const policy = { httpEquiv: "Content-Security-Policy", content: NO_REQUESTS };
  document.head.append(Object.assign(document.createElement("meta"), policy));
  return file;
}

let loading: Promise<PythonFile> | undefined;

/** After a failure it looks again, since the file may have been put there meanwhile. */
export function pythonFile(progress = (_share: number): void => {}): Promise<PythonFile> {
  loading ??= load(progress).catch((why) => {
    loading = undefined;
    throw why;
  });
  return loading;
}
