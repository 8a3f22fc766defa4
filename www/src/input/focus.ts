// A click leaves focus on what was clicked, but Space and the arrows should still drive the run.

let tabbed = true;
addEventListener("pointerdown", () => (tabbed = false), true);
addEventListener("keydown", (event) => (tabbed ||= event.key === "Tab"), true);

/** Whether focus is where it is because the user moved it there by keyboard. */
export const isFocusDeliberate = (): boolean => tabbed;
