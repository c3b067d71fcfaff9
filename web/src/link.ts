// A board in the page's address, such as "#0110-0110-1001-1001".
import type { Board, Engine } from "wasm-engine";
import { boardNamed, counted, nameOf } from "./boards";

const example = "0110-0110-1001-1001";

/** A link copied from a sentence may end with punctuation, some of which the browser encodes. */
const linkPattern = /^#([01-]+)(?:[.,;:!?)\]}'*_]|%20|%22|%3E|%E2%80%9[9D])*$/;

export const addressOf = (board: Board) => new URL(`#${nameOf(board)}`, location.href).href;

/** A link has no brackets, lines or columns, so the text reader's words would not fit it. */
function faultIn(board: Board, maxSide: number): string | undefined {
  const empty = board.findIndex((row) => row.length === 0);
  if (empty >= 0) return `This link is damaged: row ${empty} has no cells`;
  const width = board[0].length;
  const ragged = board.findIndex((row) => row.length !== width);
  if (ragged >= 0) {
    const cells = counted(board[ragged].length, "cell");
    return `This link is damaged: row ${ragged} has ${cells}, but row 0 has ${width}`;
  }
  if (Math.max(width, board.length) <= maxSide) return undefined;
  return `This link’s board is too large: the playground holds up to ${maxSide} cells a side`;
}

/** The address's board, or else the example, with any warning for the user. */
export function readLink({ maxSide }: Engine): { board: Board; warning: string } {
  const name = location.hash ? linkPattern.exec(location.hash)?.[1] : example;
  const board = boardNamed(name ?? "");
  const fault = name
    ? faultIn(board, maxSide)
    : "This link is damaged: it should hold rows of 0 and 1, with dashes";
  if (!fault) return { board, warning: "" };
  return { board: boardNamed(example), warning: `${fault}. Here is the example board instead.` };
}

const retryMilliseconds = 2000;
let retry: number | undefined;

/** All edits share one entry of the browser's history, so Back returns to the opened link. */
export function putInAddress(engine: Engine, board: Board): void {
  clearTimeout(retry);
  if (nameOf(board) === nameOf(readLink(engine).board)) return;
  try {
    if (history.state === "edited") history.replaceState("edited", "", addressOf(board));
    else history.pushState("edited", "", addressOf(board));
  } catch {
    // Safari refuses for a while after 100 changes.
    retry = setTimeout(() => putInAddress(engine, board), retryMilliseconds);
  }
}
