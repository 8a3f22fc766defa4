import { html, type TemplateResult } from "lit-html";

/** A name of up to this many characters stays on one line. */
const SHORT = 18;

/** Such as `age:job[student]`, which may wrap between its parts before it does inside one. */
export function breakable(name: string): TemplateResult[] {
  const parts = name.length > SHORT ? name.split(/(?=\[)|(?<=[:_])/) : [name];
  return parts.map((part, place) => (place > 0 ? html`<wbr />${part}` : html`${part}`));
}
