import { render, type TemplateResult } from "lit-html";

/** A dialog of reading matter, which is on the page only while it is open. */
export function showReference(
  name: string,
  content: (dialog: HTMLDialogElement) => TemplateResult,
): HTMLDialogElement {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = `reference ${name}`;
  dialog.dataset.testid = name;
  dialog.addEventListener("close", () => dialog.remove());
  render(content(dialog), dialog);
  dialog.showModal();
  return dialog;
}
