// A program written against a release keeps working. The frozen files here never change.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import * as wasm from "../../generated/logit_lab.js";
import { run } from "./program.ts";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const text = (relative) => readFileSync(path(relative), "utf8");

test("the engine gives all that it gave, bit for bit", () => {
  wasm.initSync({ module: readFileSync(path("../../generated/logit_lab_bg.wasm")) });
  const saved = (name) => `../../../tests/fixtures/saved-v1.${name}`;
  const outputs = JSON.parse(
    JSON.stringify(run(wasm, readFileSync(path(saved("json"))), text(saved("link.txt")))),
  );
  for (const line of text("outputs.jsonl").trim().split("\n")) {
    const [name, released] = JSON.parse(line);
    expect.soft(outputs[name], name).toMatchObject(released);
  }
});

test("the types take all that they took, and give all that they gave", () => {
  const released = text("logit_lab.d.ts.txt");
  const names = (kinds) =>
    [...released.matchAll(new RegExp(`^export (?:${kinds}) (\\w+)`, "gm"))].map((it) => it[1]);
  const taken =
    "Command Choice ReadOptions Style Opening Export PlotName Example Edit Setting Show Look Pointing";
  const members = released.slice(released.indexOf("class Engine")).split("\n}")[0];
  const methods = [...members.matchAll(/^ {4}(\w+)\(/gm)]
    .map((it) => it[1])
    .filter((it) => it !== "constructor");
  const calls = [...names("function"), ...methods.map((method) => `Engine.prototype.${method}`)];
  const types = names("type|interface").filter((name) => !name.includes("Init"));
  expect(Math.min(types.length, calls.length)).toBeGreaterThan(20);

  const folder = test.info().outputDir;
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/old.d.ts`, released);
  writeFileSync(`${folder}/now.d.ts`, text("../../generated/logit_lab.d.ts"));
  const claims = [
    ...types.map((it) =>
      taken.split(" ").includes(it) ? `Old.${it}, Now.${it}` : `Now.${it}, Loose<Old.${it}>`,
    ),
    ...calls.map((it) => `Parameters<typeof Old.${it}>, Parameters<typeof Now.${it}>`),
  ];
  writeFileSync(
    `${folder}/program.ts`,
    `import type * as Old from "./old.js";
     import type * as Now from "./now.js";
     // A list of words, such as the diagnoses, may grow.
     type Loose<T> = T extends string ? string : T extends object ? { [K in keyof T]: Loose<T[K]> } : T;
     type Fits<A extends B, B> = A;
     ${claims.map((claim, i) => `export type Claim${i} = Fits<${claim}>;`).join("\n")}`,
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    lib: ["esnext", "dom"],
    types: [],
  };
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions }));
  const tsc = spawnSync(process.execPath, [path("../../node_modules/typescript/bin/tsc"), "-p", folder]);
  expect([`${tsc.stdout}${tsc.stderr}`, tsc.status]).toEqual(["", 0]);
});
