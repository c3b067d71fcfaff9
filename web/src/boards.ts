// Boards and swaps, as the page holds them and speaks of them.
import type { Board, Row, Swap } from "wasm-engine";
import type { Line } from "./board-view";

export const pairOf = ({ axis, a, b }: Swap) => `${axis}s ${a} and ${b}`;
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Such as "01-10". Equal boards have equal names. */
export const nameOf = (board: Board) => board.map((row) => row.join("")).join("-");
export const boardNamed = (name: string) => name.split("-").map((row) => [...row].map(Number));

export function withoutKinds(rows: Row[]): Row[] {
  return rows.map((row) => ({ ...row, kind: " " }));
}

export function swapOf({ axis, index }: Line, other: number): Swap {
  return { axis, a: Math.min(index, other), b: Math.max(index, other) };
}

export function swapped(board: Board, { axis, a, b }: Swap): Board {
  const exchange = <T>(items: T[]): T[] =>
    Object.assign([...items], { [a]: items[b], [b]: items[a] });
  return axis === "row" ? exchange(board) : board.map(exchange);
}

function randomOrder(items: unknown[]): number[] {
  const keys = items.map(() => Math.random());
  return [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
}

/** The same rows and columns, in a random order. */
export function scrambled(board: Board): Board {
  const columns = randomOrder(board[0]);
  return randomOrder(board).map((r) => columns.map((c) => board[r][c]));
}
