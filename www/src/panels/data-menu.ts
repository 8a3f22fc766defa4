// The Data menu: the user's own table, and the examples.

import { html, type TemplateResult } from "lit-html";
import type { Example } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { putPointToolAway } from "../input/tools.ts";
import { t } from "../text.ts";
import { button, menu } from "../widgets.ts";

const EXAMPLES: Record<string, Example[]> = {
  straight: ["blobs", "overlapping", "separable", "imbalanced", "outlier"],
  curved: ["xor", "ring", "moons"],
  "one-input": ["one-feature", "line", "counts"],
  real: ["iris", "breast-cancer", "challenger"],
};

function examples(app: App): TemplateResult {
  const open = (example: Example): void => {
    putPointToolAway();
    app.send({ example });
    app.say(`about-${example}`);
  };
  const item = (example: Example): TemplateResult =>
    button({ label: t(`example-${example}`), testId: `example-${example}`, press: () => open(example) });
  const groups = Object.entries(EXAMPLES).map(
    ([group, examples]) => html`<div><h2>${t(`examples-${group}`)}</h2>${examples.map(item)}</div>`,
  );
  return html`<div class="examples" role="group" aria-label=${t("examples")} data-control="examples">${groups}</div>`;
}

export function dataMenu(app: App): TemplateResult {
  // The two slots are filled by `tables/`.
  return menu(
    t("menu-data"),
    html`<div class="own-data"><span id="tables-menu"></span><span id="points-button"></span></div>
      ${examples(app)}`,
  );
}
