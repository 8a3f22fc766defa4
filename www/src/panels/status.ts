// One line in plain words: the answer to the last command, or else how the run is going.

import { html, nothing, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { noticeText, t } from "../text.ts";
import { button } from "../widgets.ts";
import { spokenStep } from "./worked.ts";

export function statusLine(app: App): TemplateResult {
  const { view } = app;
  const notice = app.message ?? view.notice;
  document.body.classList.toggle("with-notice", Boolean(notice));
  const advises = app.shows("advice");
  const advice = advises ? t(`diagnosis-${view.diagnosis}`) : "";
  // An overflow is cured by what cures the run that led to it.
  const remedy = advises && (!notice || notice.code.startsWith("overflow")) && view.remedy;
  return html`
    <p role="status" class=${notice ? "notice" : nothing} data-testid="status" data-diagnosis=${view.diagnosis}>
      ${notice ? noticeText(notice) : advice}
    </p>
    ${remedy ? button({ label: t(`remedy-${remedy}`), look: "outline", testId: "remedy", press: () => app.send("remedy") }) : nothing}
    <p class="unseen" aria-live="polite" data-testid="spoken-step">${view.playing || !view.worked ? "" : spokenStep(view)}</p>
  `;
}
