// What passes between the page, python.js and the worker that it holds.

import type { CodeReply, StepCalls, Trial } from "../../generated/logit_lab.js";

/** Gzipped, in base64. */
export interface PackedFiles {
  wasm: string;
  stdlib: string;
  numpy: string;
}

/** What python.js leaves in `logitLabPython`. */
export interface PythonFile {
  /** Of all that it was built from. The page runs only the file that was built with it. */
  fingerprint: string;
  worker: string;
  files: PackedFiles;
}

/** `program` names one loaded copy of some code. python/runner.py serves these. */
export type Request = { program: string } & (
  | { do: "load"; source: string }
  | ({ do: "try" } & Trial)
  | { do: "hold"; X: Float64Array; y: Float64Array }
  | ({ do: "step" } & StepCalls)
);

export type Reply = CodeReply & { printed: string };

/** While it starts, the worker tells its progress up to 1. After that it only replies. */
export type FromWorker = { progress: number } | { reply: Reply } | { failure: string };

/** Python is interrupted after this long, which leaves it fit to go on. */
export const SECONDS_ALLOWED = 3;
