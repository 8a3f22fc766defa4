// The model's formula. One that is refused stays in the field, with its mistake pointed at.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Notice } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { bindings } from "../number-field.ts";
import { noticeText, t } from "../text.ts";

/** How much of the formula is shown on either side of a mistake. */
const CONTEXT = 24;

/** It lasts while the formula that it failed to replace is in force. */
let refused: { text: string; instead: string; why: Notice } | null = null;

function mistake(why: Notice): TemplateResult {
  const [before = "", wrong, after = ""] = ["before", "wrong", "after"].map((it) => why.args[it]?.toString());
  const lead = before.length > CONTEXT ? `…${before.slice(-CONTEXT)}` : before;
  const trail = after.length > CONTEXT ? `${after.slice(0, CONTEXT)}…` : after;
  const place = html`<code>${lead}<mark>${wrong?.slice(0, 2 * CONTEXT) || "\u00a0"}</mark>${trail}</code>`;
  return html`${wrong === undefined ? nothing : place} ${noticeText(why)} ${t("terms-kept")}`;
}

export function formulaField(app: App): TemplateResult {
  const { formula } = app.view;
  if (refused?.instead !== formula) refused = null;
  const change = (text: string): void => {
    const isTaken = app.send({ formula: text });
    app.catchUp();
    const why = app.view.notice;
    refused = isTaken || !why ? null : { text, instead: app.view.formula, why };
  };
  const text = refused?.text ?? formula;
  const { value, begin, enter, leave } = bindings(app, { change }, text, (value) => ({ value }));
  const giveUp = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || event.isComposing || !refused) return;
    event.stopPropagation();
    refused = null;
    leave();
  };
  return html`<label class="field formula-field">
      <span>${t("terms-formula")} <span aria-hidden="true">y ~</span></span>
      <input
        type="text"
        data-testid="formula"
        enterkeyhint="done"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        aria-describedby="formula-note"
        aria-invalid=${Boolean(refused)}
        .value=${value}
        @input=${begin}
        @change=${enter}
        @blur=${leave}
        @keydown=${giveUp}
      />
    </label>
    <p id="formula-note" class=${refused ? "mistake" : "aside"} data-testid="formula-note" aria-live="polite">
      ${refused ? mistake(refused.why) : t("terms-formula-help")}
    </p>`;
}
