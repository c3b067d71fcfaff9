// Small drawings of a board, or of one of its lines.
import type { Board, LineFigure, Strip } from "wasm-engine";
import { create } from "./dom";

function digitOf(value: number, isMarked = false): HTMLElement {
  return create(
    "span",
    { class: isMarked ? "digit marked" : "digit", "data-value": value },
    `${value}`,
  );
}

export function drawBoard(figure: HTMLElement, board: Board): HTMLElement {
  figure.style.cssText = `--rows: ${board.length}; --columns: ${board[0].length}`;
  figure.setAttribute("aria-label", `The board ${JSON.stringify(board)}`);
  figure.replaceChildren(...board.flat().map((value) => digitOf(value)));
  return figure;
}

function drawStrip({ cells, marks, label, remark, rejected }: Strip): HTMLElement {
  const caption = [create("b", {}, `${label}:`), " ", create("span", {}, remark)];
  return create(
    "div",
    { class: rejected ? "strip rejected" : "strip" },
    create("div", { class: "places" }, ...cells.map((value, k) => digitOf(value, marks[k]))),
    create("span", { class: "caption" }, ...caption),
  );
}

/** Row 0 or column 0, with the patterns that it is compared with and the pairs to swap. */
export function drawLine({ axis, strips, pairs, current }: LineFigure): HTMLElement {
  const { cells } = strips[0];
  const arcs = pairs.map(({ a, b }) =>
    create("span", { class: "arc", style: `--a:${a};--b:${b}` }),
  );
  const figure = create(
    "div",
    { id: `${axis}-line`, class: "line", role: "img", style: `--length: ${cells.length}` },
    create("div", { class: "arcs" }, ...arcs),
    create("div", { class: "places numbers" }, ...cells.map((_, k) => create("span", {}, `${k}`))),
    ...strips.map(drawStrip),
  );
  figure.classList.toggle("current", current);
  figure.classList.toggle("compared", strips.length > 1);
  figure.classList.toggle("long", cells.length > 12);
  figure.setAttribute(
    "aria-label",
    strips.map((strip) => `${strip.label}: ${strip.remark}`).join(". "),
  );
  return figure;
}
