import { html, type TemplateResult } from "lit-html";
import { icon } from "../icons.ts";
import { t } from "../text.ts";

/** A part of the Share dialog that stays closed until it is wanted. `name` is its heading's message. */
export function disclosure(name: string, content: TemplateResult, onOpened?: () => void): TemplateResult {
  const toggled = (event: Event): unknown => (event.target as HTMLDetailsElement).open && onOpened?.();
  return html`<details class="disclosure" @toggle=${toggled}>
    <summary data-testid="${name}-toggle">${icon("right")}${t(name)}</summary>
    ${content}
  </details>`;
}
