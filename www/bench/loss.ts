// The vectorised loss against the plain loop, both in wasm. xtask builds the module, as it does the page's.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { type Bench, median, ms, type Row, TARGET } from "./bench.ts";

export async function loss(bench: Bench): Promise<Row[]> {
  const encoded = await readFile(`${TARGET}/wasm32-unknown-unknown/ship/loss_bench.wasm`, "base64");
  const page = await bench.blankPage();
  const [scalar, vectorised] = await page.evaluate(async (encoded) => {
    const module = await WebAssembly.compile(Uint8Array.from(atob(encoded), (it) => it.charCodeAt(0)));
    // wasm-bindgen's imports come along with the crate, but are never called.
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const it of WebAssembly.Module.imports(module)) {
      imports[it.module] = { ...imports[it.module], [it.name]: console.error };
    }
    const { exports } = await WebAssembly.instantiate(module, imports);
    return ["scalar", "vectorised"].map((name) => {
      const run = exports[name] as () => number;
      // Ten at a time, since the clock is coarse.
      const times = Array.from({ length: 21 }, () => {
        const start = performance.now();
        for (let i = 0; i < 10; i++) run();
        return (performance.now() - start) / 10;
      });
      return { loss: run(), times };
    });
  }, encoded);
  assert.ok(scalar && vectorised && Math.abs(scalar.loss / vectorised.loss - 1) < 1e-10, "the losses agree");
  const [slow, fast] = [median(scalar.times), median(vectorised.times)];
  return [
    {
      what: "Loss over 100,000 points, with simd128",
      target: "3× the scalar speed",
      measured: `${ms(fast)}, ${(slow / fast).toFixed(1)}×`,
      baseline: `${ms(slow)} (scalar wasm)`,
      met: slow >= 3 * fast,
    },
  ];
}
