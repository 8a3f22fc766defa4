// What the page weighs, and why. Each part is gzipped alone, so the parts add up only roughly.

import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { PAGE, type Row, WASM_BUILDS } from "./bench.ts";

const SECTIONS = { imports: 2, code: 10, data: 11 };
/** Code goes to the first of these that its function's name matches. */
const OWNERS: [string, RegExp][] = [
  ["serde and JSON", /serde/],
  ["plotters and contour", /plotters|contour/],
  ["encodings, CSV and zlib", /encoding_rs|chardetng|csv|miniz/],
  ["Logit Lab's own", /logit_lab/],
  ["standard library and the rest", /^/],
];

const kilobytes = (part: string | Buffer): number => Math.round(gzipSync(part, { level: 9 }).length / 1000);

/** Reads the wasm binary format, where a size comes before each part. */
class Reader {
  #rest: Buffer;

  constructor(bytes: Buffer = Buffer.of()) {
    this.#rest = bytes;
  }

  number(): number {
    const digits = this.#take(this.#rest.findIndex((byte) => byte < 128) + 1);
    return digits.reduceRight((value, byte) => 128 * value + (byte % 128), 0);
  }

  sized(): Buffer {
    return this.#take(this.number());
  }

  /** The parts that remain, each with the number that comes before it. */
  numbered(): Map<number, Buffer> {
    const parts = new Map<number, Buffer>();
    while (this.#rest.length > 0) parts.set(this.number(), this.sized());
    return parts;
  }

  #take(length: number): Buffer {
    const taken = this.#rest.subarray(0, length);
    this.#rest = this.#rest.subarray(length);
    return taken;
  }
}

/** From the compiler's output, which still has the functions' names. */
async function wasmParts(): Promise<[string, Buffer][]> {
  const wasm = await readFile(`${WASM_BUILDS}/logit_lab.wasm`);
  const sections = new Reader(wasm.subarray(8)).numbered();
  const [nameSection] = WebAssembly.Module.customSections(new WebAssembly.Module(wasm), "name");
  const nameList = new Reader(new Reader(nameSection && Buffer.from(nameSection)).numbered().get(1));
  nameList.number();
  const names = nameList.numbered();

  const imported = new Reader(sections.get(SECTIONS.imports)).number();
  const code = new Reader(sections.get(SECTIONS.code));
  const functions = Array.from({ length: code.number() }, (_, i) => ({
    owner: OWNERS.find(([, pattern]) => pattern.test(String(names.get(imported + i))))?.[0],
    body: code.sized(),
  }));
  const codeOf = (owner: string): Buffer =>
    Buffer.concat(functions.filter((it) => it.owner === owner).map((it) => it.body));
  return [
    ...OWNERS.map(([owner]): [string, Buffer] => [`wasm code: ${owner}`, codeOf(owner)]),
    ["wasm data, mostly tables of encodings", sections.get(SECTIONS.data) ?? Buffer.of()],
  ];
}

export async function size(): Promise<Row[]> {
  const page = await readFile(PAGE, "utf8");
  const part = (pattern: RegExp): string => (page.match(pattern) ?? []).join("");
  const font = /@font-face\{.*?\}/gs;
  const parts: [string, string | Buffer][] = [
    ["script, text and lessons", part(/<script(?! id="wasm").*?<\/script>/gs)],
    ["styles", part(/<style>.*?<\/style>/gs).replace(font, "")],
    ["maths font", part(font)],
    ["wasm", part(/<script id="wasm".*?<\/script>/gs)],
    ...(await wasmParts()),
  ];
  const total = kilobytes(page);
  return [
    { what: "Page size, gzipped", target: "650 KB", measured: `${total} KB`, met: total <= 650 },
    ...parts.map(([name, content]) => ({ what: `– ${name}`, measured: `${kilobytes(content)} KB` })),
  ];
}
