// The ways to answer a scene: sliders, a choice, a number, or a whole step's working.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { Command } from "../../generated/logit_lab.js";
import { inline, type Maths, m, tinted } from "../maths.ts";
import { weight } from "../symbols.ts";
import { language, t } from "../text.ts";
import { slider } from "../widgets.ts";
import type { Slider } from "./content.ts";
import type { Facts } from "./goal.ts";
import { written } from "./numbers.ts";
import type { Visit } from "./visit.ts";

const setWeight = (index: number, value: number): Command[] => [{ weight: { index, value } }];

/** Each slider's symbol, and what moving it does. */
const SLIDES: Record<Slider["fact"], [Maths, (value: number, facts: Facts) => Command[]]> = {
  theta0: [weight(0), (value) => setWeight(0, value)],
  theta1: [weight(1), (value) => setWeight(1, value)],
  theta2: [weight(2), (value) => setWeight(2, value)],
  z: [m`z`, (value, { z, theta0 }) => setWeight(0, value - ((z ?? 0) - (theta0 ?? 0)))],
  lambda: [m`λ`, (lambda) => [{ set: { lambda } }, "jumpToBest"]],
  threshold: [m`τ`, (threshold) => [{ set: { threshold } }]],
};

function sliderRow({ app, facts }: Visit, { fact, ...range }: Slider): TemplateResult {
  const [[name, commands], value] = [SLIDES[fact], facts[fact] ?? 0];
  const change = (value: number): boolean => app.act("perform", commands(value, facts));
  const label = html`<span aria-hidden="true">${inline(name)}</span><span class="unseen">${t(`slider-${fact}`)}</span>`;
  return html`<div class="slider-row">
    ${slider(app, { ...range, label, value, valueText: written(value), testId: `slider-${fact}`, change })}
    <span aria-hidden="true">${written(value)}</span>
  </div>`;
}

function choices(visit: Visit, right: number): TemplateResult {
  const picked = visit.reply && "own" in visit.reply ? visit.reply.own : null;
  const choice = (text: string, i: number): TemplateResult | typeof nothing =>
    visit.won && i !== right
      ? nothing
      : html`<button type="button" data-testid="choice" aria-pressed=${i === (visit.won ? right : picked)} @click=${() => visit.choose(i)}>
          <span class="letter">${String.fromCharCode(65 + i)}</span><span>${unsafeHTML(text)}</span>
        </button>`;
  return html`<div class="choices">${visit.place.scene.text[language].choices.map(choice)}</div>`;
}

/** A text field, since a phone's number pad may have no minus sign. */
function field(visit: Visit, index: number, label: TemplateResult | string, name: string): TemplateResult {
  const typed = (event: Event): void => {
    visit.typed[index] = (event.currentTarget as HTMLInputElement).value;
  };
  const isFaulty = visit.verdict !== null && "field" in visit.verdict && visit.verdict.field === index;
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="text"
      autocomplete="off"
      data-testid="answer"
      aria-label=${name}
      aria-invalid=${isFaulty || nothing}
      ?readonly=${visit.won !== null}
      .value=${live(visit.typed[index] ?? "")}
      @input=${typed}
    />
  </label>`;
}

function form(visit: Visit, fields: TemplateResult, check: () => void): TemplateResult {
  const submitted = (event: Event): void => {
    event.preventDefault();
    check();
  };
  return html`<form class="answer" @submit=${submitted}>
    ${fields}${visit.won ? nothing : html`<button class="primary" data-testid="check">${t("check-answer")}</button>`}
  </form>`;
}

function working(visit: Visit): TemplateResult {
  const steps: [Maths, string][] = [
    [m`z`, "z"],
    [m`p`, "p"],
    [tinted("error", m`y − p`), "y − p"],
    ...[0, 1, 2].map((index): [Maths, string] => [m`${weight(index)} ←`, t("new-weight", { index })]),
  ];
  return html`<div class="six">${steps.map(([symbol, name], i) => field(visit, i, inline(symbol), name))}</div>`;
}

export function answers(visit: Visit): TemplateResult {
  const { goal, sliders } = visit.place.scene;
  const rows = html`${sliders.map((it) => sliderRow(visit, it))}`;
  switch (goal.kind) {
    case "reach":
      return rows;
    case "choice":
      return html`${rows}${choices(visit, goal.right)}`;
    case "number":
      return html`${rows}${form(visit, field(visit, 0, t("answer"), t("answer")), () => visit.checkNumber(goal.expected))}`;
    case "practice":
      return form(visit, working(visit), () => visit.checkWorking());
  }
}
