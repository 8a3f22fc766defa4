// Packs the script, the styles, the text, a maths font and the wasm into dist/index.html.

import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { mathsFont } from "./font.ts";
import { compileLessons } from "./lessons.ts";
import { compileLocales } from "./locales.ts";

const BROWSERS = ["chrome109", "firefox115", "safari16.4"];

async function filesIn(folder: string, ending: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true });
  return names
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`)
    .sort();
}

async function script(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: ["src/main.ts"],
    bundle: true,
    minify: true,
    format: "iife",
    charset: "utf8",
    target: BROWSERS,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

async function styles(): Promise<string> {
  // The core's sheets are numbered, so they come first and a feature's can override them.
  const contents = (await filesIn("styles", ".css")).map((file) => `@import "./${file}";`).join("");
  const { outputFiles } = await build({
    stdin: { contents, loader: "css", resolveDir: "." },
    bundle: true,
    minify: true,
    charset: "utf8",
    target: BROWSERS,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

await compileLocales();
const formulas = await compileLessons();
const panels = await Promise.all((await filesIn("src", ".ts")).map((file) => readFile(file, "utf8")));
const wasm = await readFile("generated/logit_lab_bg.wasm.xz", "base64");
const parts: Record<string, string> = {
  styles: `<style>${await mathsFont(panels.join("") + formulas)}${await styles()}</style>`,
  wasm: `<script id="wasm" type="application/octet-stream">${wasm}</script>`,
  script: `<script>${await script()}</script>`,
};
const template = await readFile("../index.html", "utf8");
const page = template.replace(/<!-- build: (\w+) -->/g, (_, name: string) => parts[name] ?? "");
await mkdir("../dist", { recursive: true });
await writeFile("../dist/index.html", page);

const gzipped = (text: string): string => `${Math.round(gzipSync(text, { level: 9 }).length / 1000)} KB`;
const shares = Object.entries(parts).map(([name, part]) => `${name} ${gzipped(part)}`);
console.log(`dist/index.html: ${gzipped(page)} gzipped (${shares.join(", ")})`);
