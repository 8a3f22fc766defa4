// A feature's script stays packed until it is needed, and then borrows what the first script has.

import type { LateScript } from "./late-scripts.ts";
import { unpack } from "./parts.ts";

let lent: Record<string, unknown> = {};
const started = new Map<LateScript, Promise<unknown>>();

/** The build calls this with the modules that late scripts import, by their paths. */
export function lend(modules: Record<string, unknown>): void {
  lent = modules;
}

async function run(name: LateScript): Promise<unknown> {
  const module = { exports: {} };
  new Function("module", "require", await unpack(name).text())(module, (path: string) => lent[path]);
  return module.exports;
}

/** `Exports` is `typeof import("./NAME/late.ts")`. */
export function lateScript<Exports>(name: LateScript): Promise<Exports> {
  if (!started.has(name)) started.set(name, run(name));
  return started.get(name) as Promise<Exports>;
}
