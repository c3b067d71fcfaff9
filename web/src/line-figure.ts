// Draws row 0 or column 0, with the patterns that it is compared with and the pairs to swap.
import type { Axis, LineFigure, Strip, Swap } from "wasm-engine";
import { create } from "./dom";

const captionOf = ({ label, remark }: Strip) => `${label}: ${remark}`;

function group(className: string, parts: HTMLElement[]): HTMLElement {
  const element = create("div", className);
  element.append(...parts);
  return element;
}

function arcOf({ a, b }: Swap): HTMLElement {
  const arc = create("span", "arc");
  arc.style.setProperty("--from", String(a));
  arc.style.setProperty("--to", String(b));
  return arc;
}

function drawStrip(strip: Strip): HTMLElement {
  const digits = strip.cells.map((value, k) => {
    const digit = create("span", strip.marks[k] ? "digit marked" : "digit", String(value));
    digit.dataset.value = String(value);
    return digit;
  });
  const caption = create("span", "caption");
  caption.append(create("b", "", `${strip.label}:`), " ", create("span", "", strip.remark));
  return group(strip.rejected ? "strip rejected" : "strip", [group("places", digits), caption]);
}

export function drawLine(axis: Axis, { strips, pairs, current }: LineFigure): HTMLElement {
  const { cells } = strips[0];
  const numbers = cells.map((_, k) => create("span", "", String(k)));
  const figure = group("line", [
    group("arcs", pairs.map(arcOf)),
    group("places numbers", numbers),
    ...strips.map(drawStrip),
  ]);
  figure.id = `${axis}-line`;
  figure.classList.toggle("current", current);
  figure.classList.toggle("compared", strips.length > 1);
  figure.classList.toggle("long", cells.length > 12);
  figure.style.setProperty("--length", String(cells.length));
  figure.setAttribute("role", "img");
  figure.setAttribute("aria-label", strips.map(captionOf).join(". "));
  return figure;
}
