import type { App } from "../app.ts";

export function start(_app: App): Promise<void> | void {}
