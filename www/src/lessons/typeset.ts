import type { DirectiveResult } from "lit-html/directive.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";

/** Text that the build has typeset. */
export const typeset = (compiled: string | undefined): DirectiveResult => unsafeHTML(compiled);
