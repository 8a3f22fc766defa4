// In a lesson that repeats a study, every estimate so far takes the place of the tabs.

import { html, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { t } from "../text.ts";
import { figure } from "./figure.ts";

export function drawsPanel(app: App): TemplateResult {
  const description = t("describe-draws", { count: app.view.draws?.count ?? 0 });
  return html`<div class="draws">${figure(app, { name: "draws", description })}</div>`;
}
