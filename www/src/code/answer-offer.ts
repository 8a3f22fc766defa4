// In the Share dialog: the model answer, on the scene's data.

import { html, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { t } from "../text.ts";
import { button } from "../widgets.ts";
import { loadCode } from "./index.ts";

export function answerOffer(app: App): TemplateResult {
  // It takes the full batch, whatever the page does.
  const disabled = ![null, "penalty-on-batches"].includes(app.ask("codeObstacle", true));
  const press = async (): Promise<void> => (await loadCode()).downloadModelAnswer(app);
  return html`${button({ label: t("share-numpy"), look: "outline", testId: "export-numpy", disabled, press })}
    <p class="aside">${t(disabled ? "share-numpy-none" : "share-numpy-note")}</p>`;
}
