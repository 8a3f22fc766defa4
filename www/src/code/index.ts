// The ways into the code editor. All the rest of it stays packed until one is taken.

import type { TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { slot } from "../dom.ts";
import { lateScript } from "../late.ts";
import { t } from "../text.ts";
import { button } from "../widgets.ts";
import type { Panel } from "./panel.ts";

export const loadCode = (): Promise<typeof import("./late.ts")> => lateScript("code");

const IN_ADDRESS = /[#&]code=([^&]*)/;

let panel: Promise<Panel> | undefined;
let shown: Panel | undefined;
let isWanted = false;

/** Taken out of the address at once, or a reload would open it again over the user's edits. */
function takeLinkedCode(): string | undefined {
  const code = location.hash.match(IN_ADDRESS)?.[1];
  if (code !== undefined)
    history.replaceState(
      history.state,
      "",
      location.href.replace(location.hash, location.hash.replace(IN_ADDRESS, "")),
    );
  return code;
}

// Before autosave looks at the address, both now and when it changes.
let linked = takeLinkedCode();
addEventListener("hashchange", () => {
  linked ??= takeLinkedCode();
});

function panelOf(app: App): Promise<Panel> {
  panel ??= loadCode().then(({ Panel }) => {
    shown = new Panel(app);
    app.refresh();
    return shown;
  });
  return panel;
}

/** As a step that Back undoes. */
export function showEditor(app: App, isOpen: boolean): void {
  const address = new URL(location.href);
  for (const name of ["open", "lesson", "scene", "problem", "line"]) address.searchParams.delete(name);
  if (isOpen) address.searchParams.set("open", "code");
  isWanted = isOpen;
  // A `srcdoc` frame has no address to write to.
  if (address.protocol !== "about:" && address.href !== location.href) history.pushState(null, "", address);
  app.refresh();
}

export const editorButton = (app: App, leaveLesson: () => void): TemplateResult =>
  button({
    label: t("open-code"),
    icon: "code",
    testId: "open-code",
    press: () => {
      showEditor(app, true);
      leaveLesson();
    },
  });

function listenForDrops(app: App): void {
  const dropped = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file || !/\.py$/i.test(file.name) || app.view.staged || !app.shows("lessons")) return;
    event.preventDefault();
    event.stopPropagation();
    delete document.body.dataset.dropHint;
    showEditor(app, true);
    void panelOf(app).then((it) => it.openFile(file));
  };
  // Before the listener that would take it for a table.
  addEventListener("drop", dropped, { capture: true });
}

export async function start(app: App): Promise<void> {
  const followAddress = async (): Promise<void> => {
    const code = linked;
    linked = undefined;
    isWanted = new URLSearchParams(location.search).get("open") === "code";
    if (code !== undefined && !isWanted) showEditor(app, true);
    if (isWanted) await panelOf(app);
    if (code !== undefined) await shown?.openLink(code);
    app.refresh();
  };
  app.onView(({ staged }) => {
    // A lesson has the column while it is open, and gives it back.
    const isOpen = isWanted && !staged;
    if (isOpen) void panelOf(app);
    slot("code").hidden = !(isOpen && shown);
    document.body.classList.toggle("with-code", !slot("code").hidden);
    shown?.show(isOpen);
  });
  for (const type of ["popstate", "hashchange"]) addEventListener(type, followAddress);
  listenForDrops(app);
  await followAddress();
}
