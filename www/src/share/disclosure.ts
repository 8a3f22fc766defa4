import { html, type TemplateResult } from "lit-html";
import { icon } from "../icons.ts";
import { t } from "../text.ts";

/** A part of the Share dialog that stays closed until it is wanted. `name` is its heading's message. */
export const disclosure = (name: string, content: TemplateResult): TemplateResult =>
  html`<details class="disclosure">
    <summary data-testid="${name}-toggle">${icon("right")}${t(name)}</summary>
    ${content}
  </details>`;
