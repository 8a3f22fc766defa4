// One stay in a scene: how far it has unfolded, what was answered, and whether its goal is met.

import type { Verdict } from "../../generated/logit_lab.js";
import type { App } from "../app.ts";
import type { Facts, Scene } from "./content.ts";
import { holds } from "./goal.ts";
import { written } from "./numbers.ts";
import type { Place } from "./place.ts";
import { markDone } from "./progress.ts";

/** What a wrong answer is told: one of the scene's own replies, or a message of the page's. */
export type Reply = { own: number } | { message: string };

/** Slips that any question may meet: the reply, and what the right answer was multiplied by. */
const SLIPS = [
  ["answer-flipped", -1],
  ["answer-percent", 100],
] as const;

/** No scene trains for longer than this. */
const MOST_STEPS_HURRIED = 5000;

export class Attempt {
  /** The task counts as one more line, so that a derivation's result has a moment to itself. */
  linesShown = 1;
  isHinted = false;
  isSolutionShown = false;
  reply: Reply | null = null;
  /** The text of each answer field. */
  typed: string[] = [];
  verdict: Verdict | null = null;

  facts: Facts;
  /** A question keeps the numbers that it was asked with, and a success those that it was won with. */
  readonly asked: Facts;
  success: Facts | null = null;

  constructor(
    readonly app: App,
    readonly place: Place,
    readonly scene: Scene,
    readonly problem = 1,
  ) {
    app.act("openScene", scene.setup, scene.goal.kind === "practice" ? problem : undefined);
    this.asked = this.facts = app.ask("facts");
  }

  get isUnfolded(): boolean {
    return this.linesShown > this.scene.lines.length;
  }

  factsAt(place: Element): Facts {
    if (place.closest(".why")) return this.success ?? this.facts;
    return this.scene.goal.kind === "reach" || place.closest(".derivation") ? this.facts : this.asked;
  }

  unfold(lines = this.scene.lines.length + 1): void {
    this.linesShown = Math.max(1, lines);
    this.app.refresh();
  }

  /** Reads the lab again. Play stops at the goal, so that the plots show what the text then says. */
  observe(): void {
    const { goal } = this.scene;
    this.facts = this.app.ask("facts");
    if (this.success || goal.kind !== "reach" || !holds(goal.conditions, this.facts)) return;
    if (this.app.view.playing) this.app.send("pause");
    this.#win();
  }

  /** Takes the rest of a playing solution's steps at once. */
  finishSolution(): void {
    for (let step = 0; step < MOST_STEPS_HURRIED && !this.success && this.app.send("step"); step++)
      this.observe();
  }

  choose(choice: number): void {
    const { goal } = this.scene;
    this.#settle(goal.kind === "choice" && choice === goal.right, { own: choice });
  }

  checkNumber(expected: string[]): void {
    const own = expected.map((fact) => this.asked[fact] ?? Number.NaN);
    const slips = SLIPS.map(([, factor]) => factor * (own[0] ?? Number.NaN));
    const match = this.app.ask("matchAnswer", this.typed[0] ?? "", Float64Array.of(...own, ...slips));
    if (match === undefined) this.#settle(false, { message: "answer-unreadable" });
    else if (match < own.length) this.#settle(match === 0, { own: match });
    else this.#settle(false, { message: SLIPS[match - own.length]?.[0] ?? "answer-wrong" });
  }

  checkWorking(): void {
    const verdict = this.app.ask(
      "markProblem",
      this.problem,
      Array.from(this.typed, (text) => text ?? ""),
    );
    const mistake = verdict.kind === "wrong" && verdict.mistake;
    this.verdict = verdict;
    this.#settle(verdict.kind === "right", {
      message: mistake ? `mistake-${mistake}` : `working-${verdict.kind}`,
    });
  }

  /** Starts from the scene's own setup, since the solution may not work on what was made of it. */
  showSolution(): void {
    const { goal } = this.scene;
    this.isSolutionShown = true;
    this.unfold();
    if (goal.kind === "number") this.typed = [written(this.asked[goal.expected[0] ?? ""] ?? 0)];
    if (goal.kind === "practice")
      this.typed = Array.from(this.app.ask("solveProblem", this.problem), (value) => written(value));
    if (goal.kind === "reach") this.#playSolution();
    else this.#settle(true, null);
  }

  #playSolution(): void {
    const { setup, solution, goal } = this.scene;
    this.app.act("openScene", setup, goal.kind === "practice" ? this.problem : undefined);
    this.app.act("perform", solution);
    this.facts = this.app.ask("facts");
  }

  #settle(isRight: boolean, reply: Reply | null): void {
    this.app.refresh();
    if (this.success) return;
    this.reply = reply;
    if (!isRight) return;
    this.#playSolution();
    this.#win();
  }

  #win(): void {
    this.success = this.facts;
    this.reply = this.verdict = null;
    this.unfold();
    if (!this.isSolutionShown) markDone(this.place);
  }
}
