// The open scene, as a column beside the plots.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { language, t } from "../text.ts";
import { button } from "../widgets.ts";
import { answers } from "./answers.ts";
import type { Course } from "./course.ts";
import { derivation } from "./derivation.ts";
import { follow, tick } from "./links.ts";
import { addressOf, beside, LESSONS, type Place, placesIn } from "./place.ts";
import { isDone } from "./progress.ts";
import type { Visit } from "./visit.ts";

function feedback(visit: Visit): TemplateResult | typeof nothing {
  const { reply, won, isHinted } = visit;
  const text = visit.place.scene.text[language];
  if (won) return html`<p class="why" data-testid="goal-met">${tick}<span>${unsafeHTML(text.why)}</span></p>`;
  const said = reply && ("own" in reply ? unsafeHTML(text.replies[reply.own]) : t(reply.message));
  return html`${said ? html`<p class="reply" data-testid="reply">${said}</p>` : nothing}
  ${isHinted ? html`<p class="hint" data-testid="hint-text">${unsafeHTML(text.hint)}</p>` : nothing}`;
}

function help(course: Course, visit: Visit): TemplateResult | typeof nothing {
  const hint = (): void => {
    visit.isHinted = !visit.isHinted;
    course.app.refresh();
  };
  const another = (): void => course.open(visit.place, visit.problem + 1);
  const isPractice = visit.place.scene.goal.kind === "practice";
  if (visit.won && !isPractice) return nothing;
  const whileOpen = html`${button({ label: t("lesson-hint"), testId: "hint", pressed: visit.isHinted, press: hint })}
  ${button({ label: t("show-me"), testId: "show-me", press: () => visit.showSolution() })}`;
  return html`<div class="buttons">
    ${visit.won ? nothing : whileOpen}
    ${isPractice ? button({ label: t("another-problem"), testId: "another-problem", press: another }) : nothing}
  </div>`;
}

function task(course: Course, visit: Visit): TemplateResult {
  const { text } = visit.place.scene;
  return html`<div class="task ${visit.won ? "won" : ""}" tabindex="-1">
    <p class="ask">${unsafeHTML(text[language].task)}</p>
    ${answers(visit)}
    <div role="status" class=${visit.won || visit.reply || visit.isHinted ? nothing : "silent"}>${feedback(visit)}</div>
    ${help(course, visit)}
  </div>`;
}

function navigation(course: Course, { place, won }: Visit): TemplateResult {
  const [earlier, later] = [beside(place, -1), beside(place, 1)];
  const dot = (other: Place): TemplateResult => html`<a
    href=${addressOf(other)}
    data-testid="scene-link"
    aria-label=${t(isDone(other) ? "scene-done" : "scene", { number: other.number })}
    aria-current=${other === place ? "step" : nothing}
    title=${other.scene.text[language].title}
    @click=${follow(course, other)}
    ><span class="badge ${isDone(other) ? "done" : ""}">${isDone(other) ? tick : other.number}</span></a
  >`;
  const onward = later ? (later.lesson === place.lesson ? "next-scene" : "next-lesson") : "finish-lessons";
  return html`<nav aria-label=${t("scenes")}>
    ${button({ label: t("previous-scene"), icon: "left", look: "roomy", testId: "previous-scene", disabled: !earlier, press: () => course.go(earlier) })}
    <div class="dots">${placesIn(place.lesson).map(dot)}</div>
    ${button({ label: t(onward), look: won ? "primary" : "outline", testId: "next-scene", press: () => course.go(later) })}
  </nav>`;
}

export function column(course: Course, visit: Visit): TemplateResult {
  const { lesson, scene } = visit.place;
  const text = scene.text[language];
  const again = (): void => course.open(visit.place, visit.problem);
  const content = html`<div class="scene scrolls" tabindex="0" role="group" aria-labelledby="scene-title">
    ${unsafeHTML(text.body)} ${derivation(visit)} ${visit.isUnfolded ? task(course, visit) : nothing}
  </div>`;
  return html`<div class="lesson-heading">
      <h2 id="lesson-title">${LESSONS.indexOf(lesson) + 1} · ${lesson.text[language].title}</h2>
      ${button({ label: t("reset-scene"), icon: "restart", look: "bare", testId: "reset-scene", press: again })}
      ${button({ label: t("leave-lesson"), icon: "close", look: "bare", testId: "leave-lesson", press: () => course.go(undefined) })}
    </div>
    ${keyed(visit, html`<h3 id="scene-title" tabindex="-1">${text.title}</h3>${content}`)}
    ${navigation(course, visit)}`;
}
