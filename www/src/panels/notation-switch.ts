import { html, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { chooseNotation, type Notation, notation } from "../notation.ts";
import { language, t, useLanguage } from "../text.ts";
import { button } from "../widgets.ts";

export function notationSwitch(app: App): TemplateResult {
  const option = (name: Notation, label: string): TemplateResult =>
    button({
      label,
      testId: `notation-${name}`,
      pressed: name === notation,
      press: () => {
        chooseNotation(name);
        // The messages hold symbols too.
        useLanguage(language);
        app.refresh();
      },
    });
  return html`<span class="field notation" role="group" aria-label=${t("notation")}>
    <span class="aside">${t("notation")}</span>
    <span class="segmented">${option("theta", "θ, α")}${option("wb", "w, b, η")}</span>
  </span>`;
}
