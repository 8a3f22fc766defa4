// What a scene asks for.

import type { Facts } from "./content.ts";

export const RELATIONS = {
  "<": (fact: number, bound: number) => fact < bound,
  "<=": (fact: number, bound: number) => fact <= bound,
  "=": (fact: number, bound: number) => fact === bound,
  ">=": (fact: number, bound: number) => fact >= bound,
  ">": (fact: number, bound: number) => fact > bound,
};

export type Condition = [fact: string, relation: keyof typeof RELATIONS, bound: number];

export type Goal =
  | { kind: "reach"; conditions: Condition[] }
  | { kind: "choice"; right: number }
  /** The facts that an answer is compared with. The first is right, and the rest are known slips. */
  | { kind: "number"; expected: string[] }
  | { kind: "practice" };

export function holds(conditions: Condition[], facts: Facts): boolean {
  return conditions.every(([name, relation, bound]) => {
    const fact = facts[name];
    return typeof fact === "number" && RELATIONS[relation](fact, bound);
  });
}
