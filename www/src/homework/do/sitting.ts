// One student at one sheet: who they are, where they are in it, and what they have typed.

import type {
  Briefing,
  HandIn,
  Mark,
  Notice,
  Refusable,
  Sheet,
  SheetQuestion,
} from "../../../generated/logit_lab.js";
import type { App } from "../../app.ts";
import { type Answers, recallJson, rememberJson } from "../store.ts";

/** What marking lets follow a ratio. */
const TIMES = /(倍|times|×|x)\s*$/;

/** A teacher's look at a sheet as some student, of which nothing is kept. */
interface Trial extends Seat {
  leave: () => void;
}

/** What a tab needs to carry on after a reload. */
interface Seat {
  student: string;
  index: number;
}

export class Sitting {
  /** Empty until an id has been given. */
  student = "";
  index = 0;
  /** What is typed before starting, and why it was not taken. */
  entry = { id: "", name: "", refusal: null as Notice | null };
  briefings: Refusable<Briefing>[] = [];
  /** The code, while it is shown in place of a question. */
  handedIn: Refusable<string> | null = null;
  /** Practice's feedback, for each question's id, until its answer changes. */
  readonly marks = new Map<number, Mark>();
  /** The questions whose answers have been checked, beside which practice then shows the working. */
  readonly tried = new Set<number>();
  isKept = true;
  /** Goes up whenever the plots are to start afresh. */
  turn = 0;
  #work: Answers = { name: "", answers: {} };

  constructor(
    readonly app: App,
    readonly getSheet: () => Sheet,
    readonly trial?: Trial,
  ) {
    const seat = trial ?? recallJson<Seat>("sessionStorage", this.sheet.id);
    if (seat?.student) this.#seat(seat);
  }

  get sheet(): Sheet {
    return this.getSheet();
  }

  get json(): string {
    return JSON.stringify(this.sheet);
  }

  get name(): string {
    return this.#work.name;
  }

  /** The question on screen. */
  get question(): SheetQuestion | undefined {
    return this.student && !this.handedIn ? this.sheet.questions[this.index] : undefined;
  }

  get #key(): string {
    return `${this.sheet.id}:${this.student}`;
  }

  start(): void {
    const id = this.app.ask("studentId", this.entry.id);
    this.entry.refusal = "Err" in id ? id.Err : null;
    if ("Ok" in id) {
      this.#seat({ student: id.Ok, index: 0 });
      this.#work.name = this.entry.name.trim() || this.name;
      this.#keep();
    }
    this.app.refresh();
  }

  /** Makes way for the next student. The answers stay, under their id. */
  stand(): void {
    this.entry = { id: "", name: "", refusal: null };
    this.#seat({ student: "", index: 0 });
  }

  #seat({ student, index }: Seat): void {
    this.student = student;
    this.#work = { name: "", answers: {} };
    this.marks.clear();
    this.tried.clear();
    this.catchUp();
    const { json } = this;
    this.briefings = student
      ? this.sheet.questions.map((_, i) => this.app.ask("poseQuestion", json, i, student))
      : [];
    this.go(index < this.sheet.questions.length ? index : 0);
  }

  go(index: number): void {
    [this.index, this.handedIn] = [index, null];
    if (!this.trial) rememberJson("sessionStorage", this.sheet.id, { student: this.student, index });
    this.turn += 1;
    this.app.refresh();
  }

  /** Takes in what another tab has stored. */
  catchUp(): void {
    if (this.student && !this.trial && this.isKept)
      this.#work = recallJson("localStorage", this.#key) ?? this.#work;
  }

  #keep(): void {
    if (!this.trial) this.isKept = rememberJson("localStorage", this.#key, this.#work);
  }

  answerTo({ id }: SheetQuestion): string[] {
    return this.#work.answers[id] ?? [];
  }

  answer(question: SheetQuestion, fields: string[]): void {
    this.catchUp();
    this.#work.answers[question.id] = Array.from(fields, (text) => text ?? "");
    this.marks.delete(question.id);
    this.#keep();
    this.app.refresh();
  }

  /** The fields that should hold a number, and hold something that marking could not read. */
  unreadable(question: SheetQuestion): number[] {
    const { ask } = question;
    if (!("step" in ask || "number" in ask || "goal" in ask)) return [];
    const isNumber = (text: string): boolean =>
      this.app.ask("matchAnswer", "number" in ask ? text.replace(TIMES, "") : text, []) !== undefined;
    return this.answerTo(question).flatMap((text, place) => (!text.trim() || isNumber(text) ? [] : place));
  }

  /** A step's working is optional, but its three weights are not. */
  isAnswered(question: SheetQuestion): boolean {
    const isFilled = (field: number): boolean => Boolean(this.answerTo(question)[field]?.trim());
    return (
      ("step" in question.ask ? [3, 4, 5] : [0]).every(isFilled) && this.unreadable(question).length === 0
    );
  }

  check(question: SheetQuestion): void {
    const mark = this.app.ask("markAnswer", this.json, this.index, this.student, this.answerTo(question));
    if ("Ok" in mark) this.marks.set(question.id, mark.Ok);
    if (this.isAnswered(question)) this.tried.add(question.id);
    this.app.refresh();
  }

  handIn(): void {
    this.catchUp();
    const answers = this.sheet.questions.map((it): [number, string[]] => [it.id, this.answerTo(it)]);
    const handIn: HandIn = {
      sheet: this.sheet.id,
      student: this.student,
      name: this.name,
      time: Math.floor(Date.now() / 1000),
      answers: answers.filter(([, fields]) => fields.some((text) => text.trim())),
    };
    this.handedIn = this.app.ask("handInCode", JSON.stringify(handIn));
    this.turn += 1;
    this.app.refresh();
  }
}
