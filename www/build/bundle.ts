// The script and the style sheet, each bundled and minified.

import { type BuildOptions, build } from "esbuild";
import { BROWSERS } from "./browsers.ts";
import { filesIn } from "./files.ts";

interface Bundle {
  text: string;
  /** The files that went into it. */
  sources: string[];
}

async function bundle(options: BuildOptions): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    ...options,
    bundle: true,
    minify: true,
    charset: "utf8",
    // The page carries the whole licences.
    legalComments: "none",
    target: Object.entries(BROWSERS).map(([name, version]) => name + version),
    metafile: true,
    write: false,
  });
  return { text: outputFiles.map((file) => file.text).join(""), sources: Object.keys(metafile.inputs) };
}

/** The condition picks the modules that package.json gives for `#core` and `#reader`. */
export async function script(isShipped: boolean): Promise<Bundle> {
  const conditions = isShipped ? ["shipped"] : [];
  const made = await bundle({ entryPoints: ["src/main.ts"], format: "iife", conditions });
  if (isShipped && made.sources.includes("generated/logit_lab.js")) {
    throw new Error(
      "The page does not load logit_lab.js. Import only types from it, and the rest from #core",
    );
  }
  return made;
}

export async function styles(): Promise<Bundle> {
  // The core's sheets are numbered, so they come first and a feature's can override them.
  const contents = (await filesIn("styles", ".css")).map((file) => `@import "./${file}";`).join("");
  return bundle({ stdin: { contents, loader: "css", resolveDir: "." } });
}
