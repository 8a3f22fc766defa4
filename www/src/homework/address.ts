// What the address asks for: a sheet to do, from a link, a copy of the page or the ready-made ones,
// or a sheet to set or mark.

export const LINK_MARK = "#h=";
/** The element that holds the sheet, in a copy of the page. */
export const HOLDER = "homework-sheet";

export interface Wish {
  kind: "link" | "copy" | "homework" | "set" | "mark";
  /** The sheet itself, or its id. */
  text: string;
}

const PARAMETERS = ["set", "mark", "homework"] as const;

export function wishInAddress(): Wish | undefined {
  const query = new URLSearchParams(location.search);
  const kind = PARAMETERS.find((name) => query.has(name));
  if (location.hash.startsWith(LINK_MARK))
    return { kind: "link", text: location.hash.slice(LINK_MARK.length) };
  if (kind) return { kind, text: query.get(kind) ?? "" };
  const holder = history.state?.hasLeftHomework ? null : document.getElementById(HOLDER);
  return holder && !query.has("lesson") ? { kind: "copy", text: holder.textContent } : undefined;
}

/** Whether the page before this one in the history is homework that was left. */
export const isAfterHomework = (): boolean => Boolean(history.state?.isAfterHomework);

/** Makes the address ask for `wish`, or for no homework at all. */
export function writeAddress(how: "pushState" | "replaceState", wish?: Wish): void {
  const address = new URL(location.href);
  for (const name of PARAMETERS) address.searchParams.delete(name);
  if (address.hash.startsWith(LINK_MARK)) address.hash = "";
  if (wish) address.searchParams.set(wish.kind, wish.text);
  try {
    history[how]({ hasLeftHomework: true, isAfterHomework: how === "pushState" }, "", address);
  } catch {
    // A `srcdoc` frame has no address to write to.
  }
}

/** Has a lesson or the code editor, which follow the address, give up the column. */
export async function vacateColumn(): Promise<void> {
  const address = new URL(location.href);
  if (!address.searchParams.has("lesson") && !address.searchParams.has("open")) return;
  for (const name of ["lesson", "scene", "problem", "open"]) address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
  await new Promise(requestAnimationFrame);
}
