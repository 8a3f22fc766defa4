// Plays each scene's solution on the engine.

import { expect, test } from "@playwright/test";
import { parseCondition } from "../../build/lessons/plan.ts";
import { matchAnswer } from "../../generated/logit_lab.js";
import { holds } from "../../src/lessons/goal.ts";
import { engine, SCENES, settle } from "./course.ts";

for (const { name, setup, goal, solution, outcome, sliders, controls } of SCENES) {
  test(`${name}: its solution does what the text says`, () => {
    const isMet = (): boolean => goal.kind === "reach" && holds(goal.conditions, engine.facts());
    engine.openScene(setup);
    settle();
    expect(isMet()).toBe(false);
    if (goal.kind === "number") {
      const candidates = Float64Array.from(goal.expected, (fact) => engine.facts()[fact]);
      const matches = Array.from(candidates, (value) => matchAnswer(value.toFixed(2), candidates));
      expect(matches, "the answer and each slip are told apart").toEqual([...candidates.keys()]);
    }

    expect(engine.perform(solution)).toBe(true);
    settle(isMet);
    expect(isMet()).toBe(goal.kind === "reach");
    const facts = engine.facts();
    expect(outcome.filter((claim) => !holds([parseCondition(claim)], facts))).toEqual([]);

    if (goal.kind !== "reach") return;
    expect(sliders.length > 0 || controls.includes("transport") || controls.includes("tools")).toBe(true);
    for (const { fact, min, max, step } of sliders) {
      const notch = (facts[fact] - min) / step;
      expect(notch, `the slider ${fact} can get there`).toBeCloseTo(Math.round(notch));
      expect(min <= facts[fact] && facts[fact] <= max).toBe(true);
    }
  });
}
