// Compiles www/lessons into generated/lessons.json. A faulty lesson fails the build, and is named.

import { readdir, readFile, writeFile } from "node:fs/promises";
import { Engine, initSync } from "../generated/logit_lab.js";
import { compileLesson, type Source } from "./lessons/compile.ts";
import { within } from "./lessons/fault.ts";

/** The lessons in the order of their folders, which are named like `02-odds`. */
export async function readSources(root = "lessons"): Promise<Source[]> {
  const folders = (await readdir(root)).filter((name) => !name.startsWith(".")).sort();
  return Promise.all(
    folders.map(async (folder) => {
      const read = (file: string): Promise<string> => readFile(`${root}/${folder}/${file}`, "utf8");
      const [plan, en, zh] = await Promise.all([read("lesson.json"), read("en.md"), read("zh.md")]);
      return { folder, plan, en, zh };
    }),
  );
}

/** The page's own engine, which knows what facts and commands there are. */
export async function loadEngine(): Promise<Engine> {
  initSync({ module: await readFile("generated/logit_lab_bg.wasm") });
  return new Engine();
}

/** Returns the characters that the formulas use, with the sign that a browser draws for a root. */
export async function compileLessons(): Promise<string> {
  const [sources, engine] = await Promise.all([readSources(), loadEngine()]);
  const lessons = sources.map((source) =>
    within(`lessons/${source.folder}`, () => compileLesson(source, engine)),
  );
  const repeated = lessons.find(({ id }, i) => lessons.findIndex((other) => other.id === id) < i);
  if (repeated) throw new Error(`Two lessons are called ${repeated.id}`);
  const json = JSON.stringify(lessons);
  await writeFile("generated/lessons.json", json);
  return (json.match(/<math.*?<\/math>/g) ?? [])
    .join("")
    .replaceAll("<msqrt>", "√")
    .replace(/<[^>]*>/g, "");
}
