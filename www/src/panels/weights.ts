// The weights now, which can be set by hand, beside those of the best fit. A table holds one kind of unit.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Coefficients, View } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import { factor, rounded } from "../format.ts";
import { term } from "../lessons/term.ts";
import { inline, m, typeset } from "../maths.ts";
import { numberField } from "../number-field.ts";
import { freeWeights, termName, weight, weightName } from "../symbols.ts";
import { t } from "../text.ts";
import { weightsField } from "./weights-field.ts";

interface Units {
  title: string;
  /** Begins the test ids of its fields. */
  prefix: string;
  theta: number[];
  printed: Coefficients | undefined;
  /** The weights that are listed. */
  indices: number[];
  standardErrors: number[] | null | undefined;
  isReadOnly: boolean;
  set: (theta: number[]) => void;
}

function table(app: App, units: Units, { now, best }: Coefficients): TemplateResult {
  const { view } = app;
  const { standardErrors } = units;
  const line = (j: number): TemplateResult => html`<tr>
    <th scope="row">
      <span class="unseen">${weightName(j)}${termName(view, j)}</span>
      <span aria-hidden="true">${inline(m`${weight(j)}${typeset(termName(view, j))}`)}</span>
    </th>
    <td>
      ${numberField(app, {
        label: `${weightName(j)}, ${units.title}`,
        unlabelled: true,
        testId: `${units.prefix}weight-${j}`,
        value: now[j] ?? 0,
        disabled: units.isReadOnly,
        // Play would overwrite what is being typed.
        focus: () => view.playing && app.send("pause"),
        change: (value) => units.set(units.theta.map((old, k) => (k === j ? value : old))),
      })}
    </td>
    <td data-testid="${units.prefix}best-${j}">${best?.[j] ?? "–"}</td>
    ${standardErrors ? html`<td>${rounded(standardErrors[j] ?? 0, 3)}</td>` : nothing}
  </tr>`;
  const headings = [
    t("column-now"),
    t("column-best"),
    ...(standardErrors ? [term("standard-error", t("column-standard-error"))] : []),
  ];
  return html`<div class="scrolls"><table class="numbers">
    <thead>
      <tr>
        <th scope="col"><span class="unseen">${t("column-term")}</span></th>
        ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>${units.indices.map(line)}</tbody>
  </table></div>`;
}

/** What a weight means, in the data's units. */
function meaning(view: View, { now }: Coefficients, j: number): string {
  const { family } = view.model;
  const amount = family === "linear" ? rounded(now[j] ?? 0, 3) : factor(view.factors[j] ?? 1);
  if (j === 0) return t(`intercept-means-${family}`, { amount });
  return t(`weight-means-${family}`, { amount, input: view.names.inputs[j - 1] || termName(view, j) });
}

function meanings(view: View, { printed, indices }: Units): TemplateResult | typeof nothing {
  if (!printed) return nothing;
  if (view.model.degree > 1) return html`<p class="aside">${t("powers-mean-little")}</p>`;
  return html`<ul class="aside" data-testid="meanings">
    ${indices.map((j) => html`<li>${meaning(view, printed, j)}</li>`)}
  </ul>`;
}

function section(app: App, units: Units, footnote: unknown = nothing): TemplateResult {
  const { title, prefix, theta, printed, isReadOnly, set } = units;
  return html`<section class="weights">
    <h2>${title}</h2>
    ${isReadOnly ? nothing : weightsField(app, { title, testId: `${prefix}weights-text`, theta, change: set })}
    ${printed ? table(app, units, printed) : nothing}
    ${footnote}
  </section>`;
}

export function weightsSections(app: App): TemplateResult {
  const { view } = app;
  const { standardise, intercept } = view.model;
  const standardErrors = view.best?.standardErrors;
  const trained: Units = {
    title: t(standardise ? "weights-standardised" : "weights-title"),
    prefix: "",
    theta: view.theta,
    printed: view.printedFit?.inTrainingUnits,
    indices: freeWeights(view),
    standardErrors: standardise ? null : standardErrors,
    isReadOnly: false,
    set: (weights) => app.send({ weights }),
  };
  const inDataUnits: Units = {
    title: t("weights-in-data-units"),
    prefix: "data-",
    theta: view.thetaInDataUnits,
    printed: view.printedFit?.inDataUnits,
    // Taking off the means gives even a model with no intercept a constant, which the others decide.
    indices: [...view.theta.keys()],
    standardErrors,
    isReadOnly: !intercept,
    set: (weightsInDataUnits) => app.send({ weightsInDataUnits }),
  };
  return html`${standardise ? section(app, inDataUnits, meanings(view, inDataUnits)) : nothing}
    ${section(app, trained, standardise ? nothing : meanings(view, trained))}`;
}
