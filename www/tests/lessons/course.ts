// The lessons as they are written and as they are compiled, and an engine to play them on without a page.

import { compileLesson } from "../../build/lessons/compile.ts";
import { parseScript } from "../../build/lessons/script.ts";
import { loadEngine, readGlossary, readSources } from "../../build/lessons.ts";

export const engine = await loadEngine();
export const GLOSSARY = await readGlossary();
export const VOCABULARY = { engine, terms: GLOSSARY.map(({ id }) => id) };
export const SOURCES = await readSources();

export const LESSONS = SOURCES.map((source) => {
  const { id, scenes } = compileLesson(source, VOCABULARY);
  const [plan, script] = [JSON.parse(source.plan), parseScript(source.en)];
  return {
    id,
    scenes: scenes.map((scene, i) => ({
      ...scene,
      name: `${id}, scene ${i + 1}`,
      outcome: plan.scenes[i].outcome ?? [],
      latex: script.scenes[i].lines,
    })),
  };
});

export const SCENES = LESSONS.flatMap(({ scenes }) => scenes);

let now = 0;

/** Runs frames until the lab comes to rest. A solution may take ten seconds of play. */
export function settle(): void {
  for (let frame = 0; frame < 600; frame++) {
    now += 1000 / 60;
    if (!engine.frame(now).busy) return;
  }
}
