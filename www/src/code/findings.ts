// What a check found: a row of verdicts, and the reason and the numbers for one of them.

import { html, nothing, type TemplateResult } from "lit-html";
import type {
  CodeFault,
  CodeFinding,
  CodeFunction,
  CodeOutcome,
  CodeReturned,
} from "../../generated/logit_lab.js";
import { rounded } from "../format.ts";
import { icon } from "../icons.ts";
import { tick } from "../lessons/links.ts";
import { t } from "../text.ts";
import {
  faultHint,
  OVERFLOW,
  type Reference,
  referenceFor,
  SHAPES,
  shapeText,
  slipSentence,
  verdictName,
} from "./advice.ts";

/** Of a longer result, these many values are shown, from the first that is off. */
const VALUES_SHOWN = 3;

export interface Links {
  toLine(line: number): void;
  toLesson(reference: Reference): TemplateResult;
}

export function valuesText(values: number[], from = 0): string {
  const first = Math.max(0, Math.min(from, values.length - VALUES_SHOWN));
  const shown = values
    .slice(first, first + VALUES_SHOWN)
    .map((it) => (Number.isNaN(it) ? "NaN" : rounded(it)));
  return [...(first > 0 ? ["…"] : []), ...shown, ...(first + VALUES_SHOWN < values.length ? ["…"] : [])].join(
    ", ",
  );
}

const kindText = (shape: number[]): string =>
  shape.length === 0 ? t("code-one-number") : t("code-shape", { shape: shapeText(shape) });

export const returnedKind = (got: CodeReturned): string =>
  "other" in got ? got.other.replace("NoneType", "None") : kindText(got.numbers.shape);

export function faultView(
  fault: CodeFault,
  { toLine }: Pick<Links, "toLine">,
  name?: CodeFunction,
): TemplateResult {
  const { kind, message, line, shapes = [] } = fault;
  const [hint, isOurs] = [faultHint(fault, name), kind === "KeyboardInterrupt" || kind === "Crash"];
  return html`<p class="fault" data-testid="code-fault">
      ${line ? html`<button type="button" class="link" data-testid="code-line" @click=${() => toLine(line)}>${t("code-line", { line: String(line) })}</button>` : nothing}
      ${isOurs ? nothing : html`<code lang="en">${kind}${message ? `: ${message}` : ""}</code>`}
      ${shapes.map(([name, shape]) => html`<code class="shape">${name}: ${shapeText(shape)}</code> `)}
    </p>
    ${hint ? html`<p>${hint}</p>` : nothing}`;
}

/** A syntax error, or an exception outside the functions, is no one function's fault. */
export const fileFaultView = (fault: CodeFault, links: Links): TemplateResult =>
  html`<div class="finding" data-testid="code-file-fault">
    <p class="whole"><span class="badge failed">${icon("close")}</span>${t("code-file-fault")}</p>
    ${faultView(fault, links)}
  </div>`;

const isOff = ({ isShaped, miss }: CodeOutcome): boolean => !isShaped || typeof miss === "number";

function row(outcome: CodeOutcome): TemplateResult {
  const { got, isShaped, isExtreme, expected, miss, shape, size } = outcome;
  const [wanted, given] =
    isShaped && "numbers" in got
      ? [
          isExtreme ? t("code-any-finite") : valuesText(expected, miss ?? 0),
          valuesText(got.numbers.values, miss ?? 0),
        ]
      : [kindText(shape), returnedKind(got)];
  return html`<tr class=${isOff(outcome) ? "off" : nothing}>
    <th scope="row">${t(`code-case-${outcome.case}`)} <span class="aside">${size.join("×")}</span></th>
    <td>${wanted}</td>
    <td>${given}</td>
    <td>${isOff(outcome) ? icon("close") : tick}<span class="unseen">${verdictName(isOff(outcome) ? "wrong" : "ok")}</span></td>
  </tr>`;
}

function reasons(finding: CodeFinding): [sentence: string, Reference][] {
  const { function: name, verdict, slips, outcomes, overflows, fault } = finding;
  const misshapen = outcomes.find((it) => !it.isShaped);
  if (verdict === "ok" || verdict === "timeout" || (fault && !overflows)) return [];
  if (misshapen) {
    const { got, shape } = misshapen;
    const isNone = "other" in got && got.other === "NoneType";
    const args = { function: name, got: returnedKind(got), expected: kindText(shape) };
    return [[t(isNone ? "code-returns-nothing" : "code-wrong-shape", args), SHAPES]];
  }
  const found = slips.map((slip): [string, Reference] => [
    slipSentence(name, slip),
    referenceFor(name, slip),
  ]);
  if (found.length === 0 && outcomes.some((it) => isOff(it) && !it.isExtreme)) {
    found.push([t("code-just-wrong", { function: name }), referenceFor(name)]);
  }
  if (verdict === "overflow" || fault) found.unshift([t("code-overflow", { function: name }), OVERFLOW]);
  return found;
}

export const isUnwritten = ({ fault }: CodeFinding): boolean => fault?.kind === "NotImplementedError";

/** Until the user chooses, the first that failed, since they are best mended in order. */
export const findingToShow = (
  findings: CodeFinding[],
  chosen: CodeFunction | null,
): CodeFinding | undefined =>
  findings.find((it) => (chosen ? it.function === chosen : it.verdict !== "ok" && !isUnwritten(it)));

export function verdictButton(finding: CodeFinding, isShown: boolean, press: () => void): TemplateResult {
  const { function: name, verdict } = finding;
  const isWritten = !isUnwritten(finding);
  const badge = html`<span class="badge ${verdict === "ok" ? "done" : "failed"}">${verdict === "ok" ? tick : icon("close")}</span>`;
  return html`<button type="button" data-testid="code-verdict-${name}" aria-pressed=${isShown} ?disabled=${!isWritten} @click=${press}>
    ${isWritten ? badge : html`<span class="badge"></span>`}<code>${name}</code>
    <span class="said">${isWritten ? verdictName(verdict) : t("code-unwritten")}</span>
  </button>`;
}

export function findingView(finding: CodeFinding, links: Links): TemplateResult {
  const { function: name, fault, outcomes } = finding;
  const failedFirst = [...outcomes.filter(isOff), ...outcomes.filter((it) => !isOff(it))];
  const table = html`<table>
    <thead><tr><th scope="col">${t("code-case")}</th><th scope="col">${t("code-expected")}</th><th scope="col" colspan="2">${t("code-got")}</th></tr></thead>
    <tbody>${failedFirst.map(row)}</tbody>
  </table>`;
  return html`<div class="finding" role="group" aria-label=${name} data-testid="code-finding-${name}">
    ${fault ? faultView(fault, links, name) : nothing}
    ${reasons(finding).map(([sentence, reference]) => html`<p>${sentence} ${links.toLesson(reference)}</p>`)}
    ${outcomes.length > 0 ? table : nothing}
  </div>`;
}
