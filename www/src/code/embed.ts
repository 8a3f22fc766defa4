// A desk in an element of its own, for a lesson's scene or a question of homework.

import { html, nothing, render } from "lit-html";
import type { App } from "../app.ts";
import { t } from "../text.ts";
import { Desk, type DeskOptions } from "./desk.ts";

const desks = new WeakMap<Element, Desk>();
let isListening = false;

function show(element: HTMLElement): void {
  const desk = desks.get(element);
  if (!desk) return;
  const { canCheck } = desk.options;
  const content = html`${desk.editorView()}
    <div class="code-actions">${canCheck ? desk.checkButton() : nothing}<span class="aside keys">${t("code-keys")}</span></div>
    ${desk.status()} ${canCheck ? desk.results() : nothing}`;
  render(content, element);
}

/** Make it once, and put it in a template. It keeps itself up to date while it is on the page. */
export function embed(app: App, options: DeskOptions): HTMLElement {
  if (!isListening) app.onView(() => document.querySelectorAll<HTMLElement>(".embedded-code").forEach(show));
  isListening = true;
  const element = Object.assign(document.createElement("div"), { className: "embedded-code" });
  desks.set(element, new Desk(app, options));
  show(element);
  return element;
}
