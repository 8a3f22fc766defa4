import { within } from "../dom.ts";

/** A menu closes on a choice, a click elsewhere, Escape, or when focus moves on. */
export function listenToMenus(): void {
  const close = (except: Element | null): void => {
    for (const menu of document.querySelectorAll<HTMLDetailsElement>("details.menu[open]")) {
      if (menu === except) continue;
      if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
      menu.open = false;
    }
  };
  const clicked = (event: Event): void => {
    const isChoice = within(event, "a, button") && !within(event, ".stays-open");
    close(isChoice ? null : within(event, "details.menu"));
  };
  // Before the choice acts, so that a dialog which it opens gives the focus back to the menu's name.
  addEventListener("click", clicked, { capture: true });
  addEventListener("focusin", (event) => close(within(event, "details.menu")));
  addEventListener("keydown", (event) => event.key === "Escape" && close(null));
}
