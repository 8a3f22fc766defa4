// A teacher's Markdown and LaTeX. It is built as nodes and never parsed as HTML, so it stays text.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { Marked, type MarkedToken, type Token, type TokenizerExtension, type Tokens } from "marked";
import temml from "temml/temml.js";

interface Formula {
  type: "formula";
  raw: string;
  latex: string;
  isDisplayed: boolean;
}

/** As in Pandoc, "$5 or $6" is not a formula. */
const FORMULA = /^(?:\$\$([\s\S]+?)\$\$|\\\[([\s\S]+?)\\\]|\\\(([\s\S]+?)\\\)|\$(?!\s)([^$]*[^$\s])\$(?!\d))/;

const formulas: TokenizerExtension = {
  name: "formula",
  level: "inline",
  start: (text) => text.match(/\$|\\[[(]/)?.index,
  tokenizer(text): Formula | undefined {
    const [raw, ...kinds] = FORMULA.exec(text) ?? [];
    const kind = kinds.findIndex(Boolean);
    return raw ? { type: "formula", raw, latex: kinds[kind] ?? "", isDisplayed: kind < 2 } : undefined;
  },
};

const noHtml = (): undefined => undefined;
const parser = new Marked({ breaks: true, extensions: [formulas], tokenizer: { html: noHtml, tag: noHtml } });

function typeset({ raw, latex, isDisplayed }: Formula): Node | TemplateResult {
  const holder = document.createElement("span");
  try {
    temml.render(latex, holder, { displayMode: isDisplayed, throwOnError: true, maxSize: [8, 100] });
    return holder;
  } catch {
    return html`<code class="bad-formula">${raw}</code>`;
  }
}

function table({ header, rows }: Tokens.Table): TemplateResult {
  return html`<table class="numbers">
    <thead><tr>${header.map((cell) => html`<th>${nodes(cell.tokens)}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${nodes(cell.tokens)}</td>`)}</tr>`)}</tbody>
  </table>`;
}

function node(token: MarkedToken | Formula): unknown {
  const inside =
    "tokens" in token && token.tokens ? nodes(token.tokens) : "text" in token ? token.text : nothing;
  switch (token.type) {
    case "formula":
      return typeset(token);
    case "paragraph":
      return html`<p>${inside}</p>`;
    case "heading":
      return html`<p><b>${inside}</b></p>`;
    case "strong":
      return html`<b>${inside}</b>`;
    case "em":
      return html`<em>${inside}</em>`;
    case "del":
      return html`<s>${inside}</s>`;
    case "blockquote":
      return html`<blockquote>${inside}</blockquote>`;
    case "codespan":
      return html`<code>${inside}</code>`;
    case "code":
      return html`<pre>${inside}</pre>`;
    case "br":
      return html`<br />`;
    case "hr":
      return html`<hr />`;
    case "table":
      return table(token);
    case "list": {
      const items = token.items.map((item) => html`<li>${nodes(item.tokens)}</li>`);
      return token.ordered ? html`<ol start=${token.start}>${items}</ol>` : html`<ul>${items}</ul>`;
    }
    case "link":
      return /^https?:\/\//i.test(token.href)
        ? html`<a href=${token.href} target="_blank" rel="noreferrer">${inside}</a>`
        : token.raw;
    // The page loads nothing.
    case "image":
      return token.raw;
    default:
      return inside;
  }
}

const nodes = (tokens: Token[]): unknown[] => tokens.map((token) => node(token as MarkedToken));

export const prose = (text: string): TemplateResult | typeof nothing =>
  text.trim() ? html`<div class="prose">${guard([text], () => nodes(parser.lexer(text)))}</div>` : nothing;
