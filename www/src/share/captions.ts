// A plot's words, read from the page so that a picture says what the screen does.

import { render } from "lit-html";
import type { PlotName, View } from "../../generated/logit_lab.js";
import { captionsOf as wordsOf } from "../captions/index.ts";
import { slot } from "../dom.ts";
import { subscript, superscript } from "../format.ts";
import { key } from "../panels/figure.ts";
import { isLogistic } from "../symbols.ts";
import { t } from "../text.ts";

export interface Phrase {
  text: string;
  /** The legend's sample of what the text names. */
  mark?: SVGElement | null;
}

export interface Captions {
  title: string;
  moment: string;
  across: string;
  up: string;
  /** The model's equation or what is held fixed, in pieces between which it may wrap. */
  remark: string[];
  /** Each begins a new line. */
  legends: Phrase[][];
}

/** A canvas takes plain text, so formulas are written in a line. */
function written(node: Node | null | undefined): string {
  if (node instanceof Text) return node.data;
  if (node instanceof HTMLSelectElement) return node.selectedOptions[0]?.text ?? "";
  if (!(node instanceof Element) || node.matches("button, .unseen")) return "";
  const inside = [...node.childNodes].map(written).join("");
  if (node.matches("mo[form=infix]")) return ` ${inside} `;
  if (node.matches("b")) return `${inside}: `;
  if (!node.matches("msub, msup")) return inside;
  const [base, script = ""] = [...node.children].map(written);
  const isLowered = node.matches("msub");
  if (!isLowered && script === "z") return `${base}ᶻ`;
  if (/^[−\d]+$/.test(script))
    return base + (isLowered ? subscript : superscript)(Number(script.replace("−", "-")));
  return `${base}${isLowered ? "_" : "^"}${script.length > 1 ? `(${script})` : script}`;
}

const textOf = (node: Node | null | undefined): string => written(node).replace(/\s+/g, " ").trim();
const phraseOf = (node: Node): Phrase => ({
  text: textOf(node),
  mark: node instanceof Element ? node.querySelector<SVGElement>(".mark") : null,
});
const phrasesIn = (parents: Iterable<Node>): Phrase[] =>
  [...parents].flatMap((parent) => [...parent.childNodes].map(phraseOf)).filter(({ text }) => text);

/** Keys that the page can do without, since its tools and its motion explain them. */
function extraKeys(name: PlotName, view: View): Node {
  const keys = wordsOf(name, view).implied.map(key);
  const holder = document.createElement("div");
  render(keys, holder);
  return holder;
}

function titleOf(name: PlotName, figure: Element, view: View): string {
  if (name === "plane" && (view.inputs === 1 || !isLogistic(view))) return t("picture-fit");
  return textOf(figure.querySelector(".title"));
}

export function captionsOf(name: PlotName, view: View): Captions | null {
  const figure = document.querySelector(`figure[data-plot="${name}"]`);
  if (!figure) return null;
  // The landscape's legend stands beside it.
  const beside = figure.closest(".landscape");
  const legends = (beside ?? figure).querySelectorAll(".legend");
  const pins = ["plane", "loss", "landscape"].includes(name) ? document.querySelectorAll("#pins") : [];
  const remark = name === "plane" ? document.querySelector(".equation") : beside?.querySelector("p.aside");
  return {
    title: titleOf(name, figure, view),
    moment: textOf(slot("step-count")),
    across: textOf(figure.querySelector(".across")),
    up: textOf(figure.querySelector(".up")),
    remark: textOf(remark)
      .replace(/([.。]) /g, "$1\n")
      .split(/ (?=[+−] )|\n/)
      .filter(Boolean),
    legends: [phrasesIn([extraKeys(name, view), ...legends]), phrasesIn(pins)],
  };
}
