// Packs everything into dist/index.html, in the order in which the page needs it.

import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { scripts, styles } from "./bundle.ts";
import { filesIn, readText } from "./files.ts";
import { mathsFont, STIX } from "./font.ts";
import { compileLessons } from "./lessons.ts";
import { licences } from "./licences.ts";
import { compileLocales } from "./locales.ts";
import { packed } from "./parts.ts";
import { buildPython } from "./python.ts";

/** Files in generated/ that the first screen does not need. */
const LATE_JSON = ["lessons"] as const;

/** A quick build has no modules of the page's own. Its core holds the reader too. */
const isShipped = existsSync("generated/page");
const core = await readFile(isShipped ? "generated/page/core_bg.wasm" : "generated/logit_lab_bg.wasm");
const reader = isShipped ? await readFile("generated/page/reader_bg.wasm") : Buffer.of();

await compileLocales();
await writeFile("generated/python.json", JSON.stringify(await buildPython()));
const formulas = await compileLessons();
const panels = await Promise.all((await filesIn("src", ".ts")).map(readText));
const [{ first, late }, css] = await Promise.all([scripts(isShipped), styles()]);
const sources = [...first.sources, ...late.flatMap(([, script]) => script.sources), STIX];
const notices = (await licences(sources)).replaceAll("&", "&amp;").replaceAll("<", "&lt;");

const parts = await Promise.all([
  packed("core", core),
  `<style id="font">${await mathsFont(panels.join("") + formulas)}</style>\n`,
  ...LATE_JSON.map(async (name) => packed(name, await readFile(`generated/${name}.json`))),
  ...late.map(([name, script]) => packed(name, Buffer.from(script.text))),
  packed("reader", reader),
  `<pre id="licences">${notices}</pre>\n`,
]);
const filling: Record<string, string> = {
  styles: `<style id="styles">${css.text}</style>`,
  script: `<script id="script">${first.text}</script>`,
  parts: parts.join(""),
};
const template = await readText("../index.html");
const page = template.replace(/<!-- build: (\w+) -->/g, (_, name: string) => filling[name] ?? "");
await mkdir("../dist", { recursive: true });
await writeFile("../dist/index.html", page);

const gzipped = (text: string): string => `${Math.round(gzipSync(text).length / 1000)} KB`;
const firstScreen = page.slice(0, page.indexOf('<style id="font">'));
console.log(
  `dist/index.html: ${gzipped(page)} gzipped, of which the first screen needs ${gzipped(firstScreen)}`,
);
