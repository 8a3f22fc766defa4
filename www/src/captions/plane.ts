import type { View } from "../../generated/logit_lab.js";
import { inputName, isLogistic } from "../symbols.ts";
import { t } from "../text.ts";
import { codeRunKeys } from "./code.ts";
import { type Captions, classKeys, type Key, keys } from "./phrases.ts";
import { pinKeys } from "./pins.ts";

/** A larger batch is not ringed on the plane. */
const MOST_RINGS = 64;

/** A ramp of real values over two inputs has neither a boundary nor a curve. */
const hasOutline = (view: View): boolean => view.hasClasses || view.inputs === 1;

/** Whether these weights draw one: a boundary needs a slope, and a curve does not. */
const drawsOutline = (view: View, theta: number[]): boolean =>
  view.inputs === 1 || theta.slice(1).some((weight) => weight !== 0);

/** Every key that a run on this scene can come to need, and whether its mark is drawn at present. */
export function planeKeys(view: View): [key: Key, isDrawn: boolean][] {
  const { worked, upcoming, checkedCount, training } = view;
  const isStochastic = training.optimiser === "sgd" || training.optimiser === "minibatch";
  const isRinged = (step?: { batchSize: number } | null): boolean => !!step && step.batchSize <= MOST_RINGS;
  const wrong = checkedCount ? t("key-wrong-some", { shown: checkedCount }) : t("key-wrong");
  const table: [key: Key, isPossible: boolean, isDrawn: boolean][] = [
    [{ mark: ["hollow", "muted"], words: t("key-test") }, view.trainingCount < view.pointCount, true],
    [
      { mark: ["dashed", "ink"], words: t("key-best") },
      view.display.bestBoundary && hasOutline(view),
      !!view.best?.theta,
    ],
    [{ mark: ["ring", "error"], words: t("key-current") }, isStochastic, isRinged(worked)],
    [
      { mark: ["dashed-ring", "ink"], words: t("key-next") },
      isStochastic,
      isRinged(upcoming) && !view.racing,
    ],
    [
      { mark: ["cross", "ink"], words: wrong },
      view.hasClasses,
      !!view.misclassified && view.theta.some((weight) => weight !== 0),
    ],
    [
      { mark: ["line", "edge"], words: t("key-previous") },
      hasOutline(view),
      !!worked && drawsOutline(view, worked.before),
    ],
  ];
  return table.filter(([, isPossible]) => isPossible).map(([key, , isDrawn]) => [key, isDrawn]);
}

export function planeCaptions(view: View): Captions {
  const { inputs, pointCount, names } = view;
  const target = names.target && names.target !== "y" ? `y: ${names.target}` : "y";
  const outline: Key =
    inputs === 1
      ? { mark: ["line", "p"], words: t("picture-curve") }
      : { mark: ["line", "ink"], words: t("picture-boundary") };
  return {
    title: { words: t(inputs === 2 && isLogistic(view) ? "plane" : "picture-fit") },
    across: { words: inputName(view, 0) },
    up: { words: inputs === 2 ? inputName(view, 1) : target },
    legend: [
      { words: t("point-count", { count: pointCount }), testId: "point-count", value: pointCount },
      ...planeKeys(view).flatMap(([key, isDrawn]) => (isDrawn ? [key] : [])),
    ],
    implied: keys(
      ...classKeys(view),
      hasOutline(view) && drawsOutline(view, view.theta) && outline,
      ...pinKeys(view, "plane"),
      ...codeRunKeys(view),
    ),
  };
}
