import { html, type TemplateResult } from "lit-html";
import type { Example } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { remember } from "../preferences.ts";
import { language, t, useLanguage } from "../text.ts";
import { switchTheme } from "../theme.ts";
import { button, menu } from "../widgets.ts";
import { openHelp } from "./help.ts";

const EXAMPLES: Record<string, Example[]> = {
  straight: ["blobs", "overlapping", "separable", "imbalanced", "outlier"],
  curved: ["xor", "ring", "moons"],
  "one-input": ["one-feature", "line", "counts"],
  real: ["iris", "breast-cancer", "challenger"],
};

export function examplesMenu(app: App): TemplateResult {
  const open = (example: Example): void => {
    app.send({ example });
    app.say(`about-${example}`);
  };
  const item = (example: Example): TemplateResult =>
    button({ label: t(`example-${example}`), testId: `example-${example}`, press: () => open(example) });
  const groups = Object.entries(EXAMPLES).map(
    ([group, examples]) => html`<div><h2>${t(`examples-${group}`)}</h2>${examples.map(item)}</div>`,
  );
  return menu("examples", t("examples"), html`<div class="examples">${groups}</div>`);
}

function switchLanguage(app: App): void {
  useLanguage(language === "en" ? "zh" : "en");
  remember("language", language);
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) {
    address.searchParams.set("lang", language);
    history.replaceState(history.state, "", address);
  }
  app.send({ show: { language } });
}

export function preferences(app: App): TemplateResult {
  const other = language === "en" ? { code: "zh-Hans", name: "中文" } : { code: "en", name: "English" };
  return html`
    <button type="button" lang=${other.code} data-testid="language" @click=${() => switchLanguage(app)}>
      ${other.name}
    </button>
    ${button({ label: t("theme"), icon: "theme", look: "bare", testId: "theme", press: switchTheme })}
    ${button({ label: t("help"), icon: "help", look: "bare", testId: "help", press: openHelp })}
  `;
}
