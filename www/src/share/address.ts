// The page's address: a scene after `#s=`, and the controls to leave out in `?hide=`.

import { CONTROLS, type Control } from "../controls.ts";
import { embedded } from "./copy.ts";

const MARK = "#s=";

export const linkInAddress = (): string | null =>
  location.hash.startsWith(MARK) ? location.hash.slice(MARK.length) : null;

/** Names the scene that the address leads to. Empty for the plain page. */
export const origin = (): string => linkInAddress() ?? embedded?.name ?? "";

export const isFramed = window !== window.top;

/** A frame that was given the page as text has none. */
export const hasAddress = location.protocol !== "about:";

/** A scene framed in someone's slides always opens as they left it, and leaves the reader's work alone. */
export const isExhibit = isFramed && origin() !== "";

export function dropLink(): void {
  if (linkInAddress() !== null) history.replaceState(history.state, "", location.href.split("#")[0]);
}

export function hiddenControls(): Control[] {
  const names = (new URLSearchParams(location.search).get("hide") ?? embedded?.hide ?? "").split(",");
  return CONTROLS.filter((control) => names.includes(control));
}

/** The language and the lesson stay behind: they belong to the reader. */
export function addressOf(link: string, hidden: Control[]): string {
  const query = hidden.length > 0 || embedded?.hide ? `?hide=${hidden.join(",")}` : "";
  return location.href.replace(/[?#].*/, "") + query + MARK + link;
}

export const isLocal =
  ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname) || location.protocol === "file:";
