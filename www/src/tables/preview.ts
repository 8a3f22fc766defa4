// How the table was read: its first rows, and what was skipped, assumed or left out.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Choice, DecimalMark, Notice, Preview, ReadOptions } from "../../generated/logit_lab.js";
import { noticeText, t } from "../text.ts";
import { button, checkbox, select } from "../widgets.ts";
import { columnName } from "./choices.ts";

/** Reads the table again. The choice is kept if the columns stay as they are. */
type Reread = (options: ReadOptions, choice: Choice | null) => void;

const SYMBOLS = { x1: "x₁", x2: "x₂", label: "y" } as const;

export function firstRows(preview: Preview): TemplateResult {
  const roles = preview.columns.map((_, index) =>
    (["label", "x1", "x2"] as const).find((role) => preview.choice[role] === index),
  );
  const heading = (role: keyof typeof SYMBOLS | undefined, index: number): TemplateResult =>
    html`<th scope="col" data-role=${role ?? nothing}>
      ${role ? html`<span class="role">${SYMBOLS[role]}</span>` : nothing}${columnName(preview, index)}
    </th>`;
  const cell = (text: string, index: number): TemplateResult =>
    html`<td data-role=${roles[index] ?? nothing}>${text}</td>`;
  return html`<div class="import-rows scrolls" role="region" tabindex="0" aria-label=${t("import-first-rows")}>
    <table class="numbers">
      <thead><tr><th scope="col">${t("import-line")}</th>${roles.map(heading)}</tr></thead>
      <tbody>
        ${preview.firstRows.map(({ line, cells }) => html`<tr><th scope="row">${line}</th>${cells.map(cell)}</tr>`)}
      </tbody>
    </table>
  </div>`;
}

function encodings({ encoding, encodings }: Preview, reread: Reread): TemplateResult | typeof nothing {
  if (!encoding) return nothing;
  return select({
    label: t("import-encoding"),
    testId: "import-encoding",
    value: encoding,
    options: [...new Set([...encodings, encoding])].map((name) => [
      name,
      t("import-encoding-name", { name }),
    ]),
    change: (encoding) => reread({ encoding }, null),
  });
}

export function report(preview: Preview, reread: Reread): TemplateResult {
  const header = checkbox({
    label: t("import-has-header"),
    value: preview.hasHeader,
    change: (header) => reread({ header }, null),
  });
  const sideways = checkbox({
    label: t("import-sideways"),
    value: preview.sideways === true,
    change: (turned) => reread({ upright: !turned }, null),
  });
  const mark = (decimalMark: DecimalMark): TemplateResult =>
    button({
      label: t(`import-mark-${decimalMark}`),
      look: "outline",
      pressed: preview.decimalMark === decimalMark && !preview.question,
      press: () => reread({ decimalMark }, preview.choice),
    });
  const marks = html`<div class="marks" role="group" aria-label=${t("import-mark")}>
    <span>${t("import-mark")}</span>${mark("point")}${mark("comma")}
  </div>`;
  const item = (kind: string) => (notice: Notice) => html`<li class=${kind}>${noticeText(notice)}</li>`;
  return html`<div class="spaced">
      ${preview.question || preview.decimalMark ? marks : nothing}${header}
      ${preview.sideways === null ? nothing : sideways}${encodings(preview, reread)}
    </div>
    <ul class="import-notes" data-testid="import-notes">${preview.leftOut.map(item("left-out"))}${preview.notes.map(item("note"))}</ul>`;
}
