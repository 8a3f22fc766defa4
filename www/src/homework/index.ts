// The ways into homework. The rest of it stays packed until one is taken.

import { html, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { lateScript } from "../late.ts";
import { t } from "../text.ts";
import { button } from "../widgets.ts";
import { isAfterHomework, wishInAddress } from "./address.ts";

type Homework = typeof import("./late.ts");

let homework: Promise<Homework> | undefined;

function load(): Promise<Homework> {
  homework ??= lateScript<Homework>("homework");
  return homework;
}

export function homeworkButtons(app: App): TemplateResult {
  const entry = (task: "set" | "mark", icon: "write" | "tick"): TemplateResult => {
    const press = async (): Promise<void> => (await load()).openShelf(app, task);
    return button({ label: t(`teach-${task}`), icon, testId: `${task}-homework`, press });
  };
  return html`${entry("set", "write")}${entry("mark", "tick")}`;
}

export async function start(app: App): Promise<void> {
  const follow = async (): Promise<void> => {
    if (homework || wishInAddress() || isAfterHomework()) await (await load()).followAddress(app);
  };
  // Homework gives up the column before a lesson takes it, and takes it a frame after one has left.
  addEventListener("popstate", follow, { capture: true });
  await follow();
}
