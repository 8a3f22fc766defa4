// The Share button, and beside it the warning that work is not being saved.

import { html, nothing, render } from "lit-html";
import type { App } from "../app.ts";
import type { Autosave } from "../autosave/autosave.ts";
import { slot } from "../dom.ts";
import { t } from "../text.ts";
import { button } from "../widgets.ts";
import { ShareDialog } from "./share-dialog.ts";

export function start(app: App, autosave: Autosave): void {
  const dialog = new ShareDialog(app, autosave);
  app.onView(() => {
    const { failure } = autosave;
    const opener = button({ label: t("share"), icon: "share", testId: "share", press: () => dialog.open() });
    // The status line moves on with the next click, but this stays.
    const warning = failure
      ? html`<span class="unsaved" title=${t(failure)} data-testid="unsaved">${t("work-unsaved")}</span>`
      : nothing;
    render(html`<span data-control="share">${opener}</span>${warning}`, slot("work-menu"));
  });
}
