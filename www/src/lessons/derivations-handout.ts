// Every derivation of the course on a few pages, to read or to print.

import { html, nothing, render, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { language, t } from "../text.ts";
import { button } from "../widgets.ts";
import type { Content, Lesson, Scene } from "./content.ts";
import { loadContent } from "./load.ts";
import { fillNumbers } from "./numbers.ts";
import { LESSONS, lessonNumber } from "./place.ts";
import { showReference } from "./reference-dialog.ts";
import { typeset } from "./typeset.ts";

function sceneOnPaper({ lines, text, handout }: Scene): HTMLElement {
  const { title, body, reasons } = text[language];
  const line = ({ symbols }: Scene["lines"][number], i: number): TemplateResult =>
    html`<li><span>${typeset(symbols)}</span><span class="reason">${typeset(reasons[i])}</span></li>`;
  const section = document.createElement("section");
  render(
    html`<h4>${title}</h4>${typeset(body)}${lines.length > 0 ? html`<ol>${lines.map(line)}</ol>` : nothing}`,
    section,
  );
  fillNumbers(section, () => handout ?? {});
  // Paper has no glossary to open.
  for (const link of section.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  return section;
}

function pages({ scenes }: Content): TemplateResult {
  const chapter = (lesson: Lesson): TemplateResult | typeof nothing => {
    const printed = scenes[lesson.id]?.filter(({ handout }) => handout) ?? [];
    if (printed.length === 0) return nothing;
    return html`<h3>${lessonNumber(lesson)} · ${lesson.text[language].title}</h3>${printed.map(sceneOnPaper)}`;
  };
  return html`<article class="pages">${LESSONS.map(chapter)}</article>`;
}

export async function openDerivations(app: App): Promise<void> {
  const [lessons, title] = [await loadContent(), t("derivations-title")];
  // A dialog does not break across pages, so what is printed is a copy outside it.
  const paper = document.body.appendChild(document.createElement("div"));
  paper.className = "paper";
  document.documentElement.classList.add("printable");

  const content = (): TemplateResult => {
    render(html`<h2>${title}</h2>${pages(lessons)}`, paper);
    return html`<div class="scrolls" tabindex="0" role="group" aria-label=${title}>${pages(lessons)}</div>`;
  };
  const action = button({
    label: t("print"),
    look: "primary",
    testId: "print-derivations",
    press: () => print(),
  });
  showReference(app, { name: "derivations", title, content, action }).addEventListener("close", () => {
    paper.remove();
    document.documentElement.classList.remove("printable");
  });
}
