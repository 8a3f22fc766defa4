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
  addEventListener("click", (event) =>
    close(within(event, "a, button") ? null : within(event, "details.menu")),
  );
  addEventListener("focusin", (event) => close(within(event, "details.menu")));
  addEventListener("keydown", (event) => event.key === "Escape" && close(null));
}
