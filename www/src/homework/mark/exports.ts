// Marks to take away: a spreadsheet of the class, and feedback for each student.

import { strToU8, zipSync } from "fflate";
import type { ClassReport, Gradebook, MarkedWork, Sheet } from "../../../generated/logit_lab.js";
import type { App } from "../../app.ts";
import { exact } from "../../format.ts";
import { download } from "../../share/download.ts";
import { t } from "../../text.ts";
import { answerText, asFileName, keyText, titleOf, totalPoints, verdictText } from "../wording.ts";

export const outOf = (score: number | null | undefined, points: number): string =>
  `${typeof score === "number" ? exact(score) : "–"} / ${exact(points)}`;

/** For each question: the verdict in a line, and then the answer and the key. */
function feedbackLines(sheet: Sheet, work: MarkedWork): [verdict: string, ...more: string[]][] {
  return work.answers.flatMap(({ answer, mark, comment }, i): [string, ...string[]][] => {
    const question = sheet.questions[i];
    if (!question) return [];
    const verdict = `${t("question-number", { number: i + 1 })} (${outOf(mark.score, question.points)}) ${verdictText(question, mark)} ${comment}`;
    const [given, key] = [
      answerText(question, answer),
      mark.outcome === "right" ? "" : keyText(question, mark),
    ];
    return [
      [verdict.trim(), given && t("feedback-answer", { answer: given }), key && t("feedback-key", { key })],
    ];
  });
}

export function feedbackText(sheet: Sheet, work: MarkedWork): string {
  const head = `${titleOf(sheet)}\n${work.student} ${work.name}\n${t("mark-total")} ${outOf(work.total, totalPoints(sheet))}`;
  return [head, ...feedbackLines(sheet, work).map((lines) => lines.filter(Boolean).join("\n"))].join("\n\n");
}

export function saveFeedback(sheet: Sheet, { students }: ClassReport): void {
  const files: Record<string, Uint8Array> = {};
  for (const work of students) {
    let name = asFileName(`${work.student} ${work.name}`.trim());
    while (`${name}.txt` in files) name += "_";
    files[`${name}.txt`] = strToU8(`\uFEFF${feedbackText(sheet, work)}\n`);
  }
  download(
    `${asFileName(`${titleOf(sheet)} ${t("mark-feedback")}`)}.zip`,
    zipSync(files) as Uint8Array<ArrayBuffer>,
  );
}

export function saveSpreadsheet(app: App, sheet: Sheet, { students, missing }: ClassReport): void {
  const headings = [
    t("student-id"),
    t("student-name"),
    ...sheet.questions.map(({ points }, i) => `${t("question-number", { number: i + 1 })} (${points})`),
    `${t("mark-total")} (${exact(totalPoints(sheet))})`,
    t("mark-feedback"),
  ];
  const rows = students.map((work): Gradebook[1][number] => {
    const scores = [...work.answers.map(({ mark }) => mark.score ?? null), work.total];
    return [
      work.student,
      work.name,
      scores,
      feedbackLines(sheet, work)
        .map(([verdict]) => verdict)
        .join(" | "),
    ];
  });
  const noScores = Array(sheet.questions.length + 1).fill(null);
  for (const { student, name } of missing) rows.push([student, name, noScores, t("mark-not-handed-in")]);
  const csv = app.ask("marksCsv", JSON.stringify([headings, rows]));
  if ("Ok" in csv) download(`${asFileName(`${titleOf(sheet)} ${t("mark-marks")}`)}.csv`, csv.Ok);
}
