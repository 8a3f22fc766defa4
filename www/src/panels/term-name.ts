import { html, type TemplateResult } from "lit-html";

/** Such as `age:job[student]`, which may wrap between its parts before it does inside one. */
export const breakable = (name: string): TemplateResult[] =>
  name.split(/(?=\[)|(?<=[:_])/).map((part, place) => (place > 0 ? html`<wbr />${part}` : html`${part}`));
