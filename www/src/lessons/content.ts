// The shape of a compiled lesson. Its strings are HTML, written by the build from www/lessons.

import type { Command, Language } from "../../generated/logit_lab.js";
import type { Control } from "../controls.ts";
import type { Goal } from "./goal.ts";

export const SLIDERS = ["theta0", "theta1", "theta2", "z", "lambda", "threshold"] as const;
export const PANELS = ["plane", "sigmoid", "loss", "tabs"] as const;

export type Panel = (typeof PANELS)[number];

export interface Slider {
  fact: (typeof SLIDERS)[number];
  min: number;
  max: number;
  step: number;
}

export interface SceneText {
  /** Plain text. */
  title: string;
  body: string;
  /** One for each line of the derivation. */
  reasons: string[];
  task: string;
  hint: string;
  why: string;
  choices: string[];
  /** For each choice or each expected number, what to say to it. Empty for the right one. */
  replies: string[];
}

export interface Scene {
  setup: Command[];
  controls: Control[];
  /** The panel that a phone keeps in sight above the text. */
  watch: Panel;
  sliders: Slider[];
  /** The derivation, which is the same in every language. */
  lines: { symbols: string; numbers: string }[];
  /** Whether those numbers are of one sample. */
  isAboutSample: boolean;
  goal: Goal;
  solution: Command[];
  text: Record<Language, SceneText>;
}

export interface Lesson {
  id: string;
  /** Plain text. */
  text: Record<Language, { title: string; summary: string }>;
  scenes: Scene[];
}
