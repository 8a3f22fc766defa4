// The notices that the build has put at the end of the file.

import { html, type TemplateResult } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { arrived } from "./parts.ts";
import { t } from "./text.ts";

export function licences(): TemplateResult {
  const notices = arrived("licences").then((it) => it.textContent);
  return html`<details class="licences">
    <summary data-testid="licences">${t("licences")}</summary>
    <pre lang="en" tabindex="0">${until(notices, "…")}</pre>
  </details>`;
}
