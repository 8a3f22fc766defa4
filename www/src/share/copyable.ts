import { html, type TemplateResult } from "lit-html";
import { t } from "../text.ts";

const SHOWN_FOR_MS = 4000;

export async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Pages on plain http, and those in frames, have only the older way.
    return document.execCommand("copy");
  }
}

/** A read-only field under its heading, with a button that copies it. */
export function copyable(heading: TemplateResult, field: TemplateResult): TemplateResult {
  const press = async (event: Event): Promise<void> => {
    const group = (event.currentTarget as Element).closest(".copyable");
    const [text, outcome] = [
      group?.querySelector<HTMLInputElement>("[readonly]"),
      group?.querySelector("output"),
    ];
    if (!text || !outcome) return;
    outcome.value = t((await copy(text)) ? "share-copied" : "share-copy-by-hand");
    setTimeout(() => outcome.replaceChildren(), SHOWN_FOR_MS);
  };
  return html`<div class="copyable">
    ${heading}<output class="aside"></output>${field}
    <button type="button" class="outline" @click=${press}>${t("share-copy")}</button>
  </div>`;
}
