// The marking of one sheet: what the teacher has brought to it, and what the engine makes of that.

import type { ClassReport, MarkedWork, Notice, Pile, Ruling, Sheet } from "../../../generated/logit_lab.js";
import type { App } from "../../app.ts";
import { t } from "../../text.ts";
import { verdictOn } from "../code.ts";
import { type Marking, noMarking, readMarking, writeMarking } from "../store.ts";
import { MOST_MEGABYTES, type Source, sourcesIn, TooLarge } from "./files.ts";

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

export class Desk {
  marking = noMarking();
  /** The last one made, which stays up while the next is under way. */
  report: ClassReport | null = null;
  /** From 0 to 1, while marks are being worked out. */
  progress: number | null = null;
  /** How far the running of code has got. */
  running: { done: number; count: number } | null = null;
  refusal: Notice | null = null;
  isKept = true;
  #round = 0;

  constructor(
    readonly app: App,
    readonly sheet: Sheet,
    readonly render: () => void,
  ) {}

  /** Takes up what was stored, perhaps by another tab. */
  async load(): Promise<void> {
    this.marking = await readMarking(this.sheet.id);
    void this.#mark();
  }

  /** Returns whether the engine took it. */
  async change(changes: Partial<Marking>): Promise<boolean> {
    this.marking = { ...this.marking, ...changes };
    const kept = writeMarking(this.sheet.id, this.marking);
    const isTaken = await this.#mark();
    this.isKept = await kept;
    this.render();
    return isTaken;
  }

  async #mark(): Promise<boolean> {
    const { pasted, earlier, sources, ...rest } = this.marking;
    const pastes = earlier.map((codes, i): Source => [t("mark-batch", { number: i + 1 }), codes.join("\n")]);
    if (pasted.trim()) pastes.push([t("mark-pasted"), pasted]);
    const pile: Pile = { ...rest, sources: [...sources, ...pastes] };
    // Half of an emoji is not text that JSON can carry.
    const pileJson = JSON.stringify(pile, (_, it) =>
      typeof it === "string" ? it.replace(/\p{Cs}/gu, "") : it,
    );
    const [round, sheet] = [++this.#round, JSON.stringify(this.sheet)];
    for (this.progress = 0; ; ) {
      this.render();
      await nextTask();
      if (round !== this.#round) return true;
      const reply = this.app.ask("markClass", sheet, pileJson);
      if ("Ok" in reply && "working" in reply.Ok) {
        this.progress = reply.Ok.working;
        continue;
      }
      this.report = "Ok" in reply && "done" in reply.Ok ? reply.Ok.done : null;
      [this.progress, this.refusal] = [null, "Err" in reply ? reply.Err : null];
      this.render();
      return "Ok" in reply;
    }
  }

  /** Files that would pass a limit are not kept. One that is already there is not added again. */
  async add(files: File[]): Promise<void> {
    const before = this.marking.sources;
    try {
      const known = new Set(before.map(String));
      const added = (await sourcesIn(files)).filter((source) => !known.has(String(source)));
      if (await this.change({ sources: [...before, ...added] })) return;
      const { refusal } = this;
      await this.change({ sources: before });
      this.refusal = refusal;
    } catch (error) {
      const code = error instanceof TooLarge ? "mark-too-large" : "mark-unreadable";
      this.refusal = { code, args: { megabytes: MOST_MEGABYTES } };
    }
    this.render();
  }

  rule({ student, answers }: MarkedWork, index: number, changes: Partial<Ruling>): void {
    const [question, marked] = [this.sheet.questions[index]?.id, answers[index]];
    if (question === undefined || !marked) return;
    const { rulings } = this.marking;
    const earlier = rulings.find((it) => it.student === student && it.question === question);
    const { answer } = marked;
    const standing =
      earlier && String(earlier.answer) === String(answer) ? earlier : { score: null, comment: "" };
    const ruling = { ...standing, student, question, answer, ...changes };
    void this.change({ rulings: [...rulings.filter((it) => it !== earlier), ruling] });
  }

  /** Each different function that has been handed in and not yet run. */
  unrun(): [name: string, source: string][] {
    const found = this.sheet.questions.flatMap(({ ask }, index) => {
      if (!("code" in ask)) return [];
      const waiting = (this.report?.students ?? [])
        .map((work) => work.answers[index])
        .filter((it) => it?.mark.outcome === "waiting");
      return waiting.map((it) => JSON.stringify([ask.code.function, it?.answer[0]]));
    });
    return [...new Set(found)].map((it) => JSON.parse(it));
  }

  /** Only ever at the teacher's press. Each verdict is kept as it comes, so it can be stopped and taken up again. */
  async runCode(): Promise<void> {
    const unrun = this.unrun();
    const running = { done: 0, count: unrun.length };
    this.running = running;
    this.render();
    for (const [name, source] of unrun) {
      const verdict = await verdictOn(name, source);
      if (this.running !== running) return;
      if (!verdict) {
        this.refusal = { code: "mark-no-python", args: {} };
        break;
      }
      running.done += 1;
      await this.change({ verdicts: [...this.marking.verdicts, [name, source, verdict]] });
    }
    this.stopCode();
  }

  stopCode(): void {
    this.running = null;
    this.render();
  }
}
