// The scenes and the glossary are large, so they stay packed until one is asked for.

import type { Content } from "./content.ts";

export async function loadContent(): Promise<Content> {
  const { default: content } = await import("../../generated/lessons.json");
  return content as unknown as Content;
}
