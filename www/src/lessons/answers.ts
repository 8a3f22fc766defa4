// The ways to answer a scene: sliders, a choice, a number, or a whole step's working.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Command } from "../../generated/logit_lab.js";
import { inline, type Maths, m, tinted } from "../maths.ts";
import { weight } from "../symbols.ts";
import { language, t } from "../text.ts";
import { button, slider } from "../widgets.ts";
import type { Attempt } from "./attempt.ts";
import type { Facts, Slider } from "./content.ts";
import { written } from "./numbers.ts";
import { typeset } from "./typeset.ts";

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

function sliderRow({ app, facts }: Attempt, { fact, ...range }: Slider): TemplateResult {
  const [[name, commands], value] = [SLIDES[fact], facts[fact] ?? 0];
  const change = (value: number): boolean => app.act("perform", commands(value, facts));
  const label = html`<span aria-hidden="true">${inline(name)}</span><span class="unseen">${t(`slider-${fact}`)}</span>`;
  return html`<div class="slider-row">
    ${slider(app, { ...range, label, value, valueText: written(value), testId: `slider-${fact}`, change })}
    <span aria-hidden="true">${written(value)}</span>
  </div>`;
}

function choices(attempt: Attempt, right: number): TemplateResult {
  const picked = attempt.reply && "own" in attempt.reply ? attempt.reply.own : null;
  const choice = (text: string, i: number): TemplateResult | typeof nothing =>
    attempt.success && i !== right
      ? nothing
      : html`<button type="button" data-testid="choice" aria-pressed=${i === (attempt.success ? right : picked)} @click=${() => attempt.choose(i)}>
          <span class="letter">${String.fromCharCode(65 + i)}</span><span>${typeset(text)}</span>
        </button>`;
  return html`<div class="choices">${attempt.scene.text[language].choices.map(choice)}</div>`;
}

/** A text field, since a phone's number pad may have no minus sign. */
function field(
  attempt: Attempt,
  index: number,
  label: TemplateResult | string,
  name: string,
): TemplateResult {
  const typed = (event: Event): void => {
    attempt.typed[index] = (event.currentTarget as HTMLInputElement).value;
  };
  const isFaulty = attempt.verdict !== null && "field" in attempt.verdict && attempt.verdict.field === index;
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      data-testid="answer"
      aria-label=${name}
      aria-invalid=${isFaulty || nothing}
      ?readonly=${attempt.success !== null}
      .value=${live(attempt.typed[index] ?? "")}
      @input=${typed}
    />
  </label>`;
}

/** Not a form element, which a sandboxed frame would refuse to submit. */
function form(attempt: Attempt, fields: TemplateResult, check: () => void): TemplateResult {
  const entered = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement) check();
  };
  return html`<div class="answer" @keydown=${entered}>
    ${fields}${attempt.success ? nothing : button({ label: t("check-answer"), look: "primary", testId: "check", press: check })}
  </div>`;
}

function working(attempt: Attempt): TemplateResult {
  const steps: [Maths, string][] = [
    [m`z`, "z"],
    [m`p`, "p"],
    [tinted("error", m`y − p`), "y − p"],
    ...[0, 1, 2].map((index): [Maths, string] => [m`${weight(index)} ←`, t("new-weight", { index })]),
  ];
  return html`<div class="six">${steps.map(([symbol, name], i) => field(attempt, i, inline(symbol), name))}</div>`;
}

export function answers(attempt: Attempt): TemplateResult {
  const { goal, sliders } = attempt.scene;
  const rows = html`${sliders.map((it) => sliderRow(attempt, it))}`;
  switch (goal.kind) {
    case "reach":
      return rows;
    case "choice":
      return html`${rows}${choices(attempt, goal.right)}`;
    case "number":
      return html`${rows}${form(attempt, field(attempt, 0, t("answer"), t("answer")), () => attempt.checkNumber(goal.expected))}`;
    case "practice":
      return form(attempt, working(attempt), () => attempt.checkWorking());
  }
}
