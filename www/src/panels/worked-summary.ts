// The step just taken in one line, for a screen with no room for "This step" beside the plane.

import { html, nothing, type TemplateResult } from "lit-html";
import type { View } from "../../generated/logit_lab.js";
import { rounded } from "../format.ts";
import { inline, m, number } from "../maths.ts";
import { error, mean } from "../symbols.ts";
import { t } from "../text.ts";

export function stepSummary(view: View): TemplateResult | typeof nothing {
  const { worked } = view;
  const only = worked?.samples[0];
  if (!worked || !only) return nothing;
  const parts =
    worked.batchSize === 1
      ? [
          m`z = ${number(rounded(only.z, 3), "z")}`,
          m`${mean(view)} = ${number(rounded(only.mean, 3), "p")}`,
          m`${error(view)} = ${number(rounded(only.error, 3), "error")}`,
        ].map(inline)
      : t("summary-batch", { step: view.step, count: worked.batchSize });
  return html`<span class="step-summary" data-testid="step-summary">${parts}</span>`;
}
