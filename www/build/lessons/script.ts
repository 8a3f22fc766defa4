// Takes a lesson's Markdown apart into scenes, without typesetting anything.

import { insist, within } from "./fault.ts";

export interface Line {
  /** Empty in a translation, which takes its formulas from the English. */
  symbols: string;
  numbers: string;
  reason: string;
}

export interface SceneScript {
  title: string;
  body: string;
  lines: Line[];
  task: string;
  hint: string;
  why: string;
  choices: { text: string; reply: string; isRight: boolean }[];
  /** The reply to a typed answer that equals some other fact. */
  slips: { fact: string; reply: string }[];
}

export interface Script {
  title: string;
  summary: string;
  scenes: SceneScript[];
}

const LINE = /^\d+\. (.*)/;
const CHOICE = /^- \[([ x])\] (.*)/;
const SLIP = /^if (\w+)[:：] *(.*)/;
const FIELD = /^(task|hint|why)[:：] *(.*)/;

function parseLine(text: string): Line {
  const parts = text.split(" | ");
  const reason = parts.pop() ?? "";
  insist(parts.length <= 2, `a line has at most two formulas and a reason: ${text}`);
  const [symbols = "", numbers = ""] = parts.map((part) => {
    insist(/^\$[^$]+\$$/.test(part), `this should be one formula between dollar signs: ${part}`);
    return part.slice(1, -1);
  });
  return { symbols, numbers, reason };
}

function parseScene(title: string, rows: string[]): SceneScript {
  const matches = (pattern: RegExp): string[][] =>
    rows.flatMap((row) => (pattern.test(row) ? [row.match(pattern) ?? []] : []));
  const field = (name: string): string => {
    const found = matches(FIELD).filter((match) => match[1] === name);
    insist(found.length === 1 && found[0]?.[2], `there must be one "${name}:"`);
    return found[0][2];
  };
  const isProse = (row: string): boolean => ![LINE, CHOICE, SLIP, FIELD].some((pattern) => pattern.test(row));
  const bodyEnd = rows.findIndex((row) => !isProse(row));
  const stray = rows.slice(bodyEnd).find((row) => row && isProse(row));
  insist(!stray, `prose comes before the derivation and the task, which take one line each: ${stray}`);
  return {
    title,
    task: field("task"),
    hint: field("hint"),
    why: field("why"),
    body: rows.slice(0, bodyEnd).join("\n"),
    lines: matches(LINE).map(([, text = ""]) => parseLine(text)),
    choices: matches(CHOICE).map(([, mark, choice = ""]) => {
      const [text = "", reply = ""] = choice.split(" | ");
      const isRight = mark === "x";
      insist(isRight === !reply, `each wrong choice, and no right one, has a reply after " | ": ${text}`);
      return { text, reply, isRight };
    }),
    slips: matches(SLIP).map(([, fact = "", reply = ""]) => ({ fact, reply })),
  };
}

export function parseScript(markdown: string): Script {
  const rowsOf = (text: string): string[] => text.trim().split(/[ \t]*\r?\n/);
  const [[heading = "", ...summary] = [], ...scenes] = markdown.split(/^## /m).map(rowsOf);
  insist(heading.startsWith("# ") && summary.some(Boolean), 'it must begin with "# Title" and a summary');
  return {
    title: heading.slice(2),
    summary: summary.join(" ").trim(),
    scenes: scenes.map(([title = "", ...rows], i) => within(`scene ${i + 1}`, () => parseScene(title, rows))),
  };
}
