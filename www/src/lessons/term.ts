import { html, type TemplateResult } from "lit-html";

/** A word that opens the glossary. `id` is a heading of lessons/glossary.md. */
export const term = (id: string, label: string | TemplateResult): TemplateResult =>
  html`<a href="#term-${id}" data-term=${id}>${label}</a>`;
