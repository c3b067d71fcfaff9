// A board as the page holds it.
import type { Row, Swap } from "wasm-engine";
import type { Line } from "./board-view";

export function literalOf(rows: Pick<Row, "cells">[]): string {
  return JSON.stringify(rows.map((row) => row.cells));
}

/** Rows with no kinds and no marks. */
export function plainRows(board: number[][]): Row[] {
  return board.map((cells) => ({ kind: " ", cells, marks: cells.map(() => false) }));
}

export function withoutKinds(rows: Row[]): Row[] {
  return rows.map((row) => ({ ...row, kind: " " }));
}

export function marked(rows: Row[], isMarked: (row: number, column: number) => boolean): Row[] {
  return rows.map((row, r) => ({ ...row, marks: row.cells.map((_, c) => isMarked(r, c)) }));
}

export function swapOf({ axis, index }: Line, other: number): Swap {
  return { axis, a: Math.min(index, other), b: Math.max(index, other) };
}

export function swapped(rows: Row[], { axis, a, b }: Swap): Row[] {
  const exchange = <T>(items: T[]): T[] =>
    Object.assign([...items], { [a]: items[b], [b]: items[a] });
  const board = rows.map((row) => row.cells);
  return plainRows(axis === "row" ? exchange(board) : board.map(exchange));
}

function randomOrder(items: unknown[]): number[] {
  const keys = items.map(() => Math.random());
  return [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
}

/** The same rows and columns, in a random order. */
export function scrambled(rows: Row[]): Row[] {
  const columns = randomOrder(rows[0].cells);
  return plainRows(randomOrder(rows).map((r) => columns.map((c) => rows[r].cells[c])));
}
