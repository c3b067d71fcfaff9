// A board in the page's address, such as "#0110-0110-1001-1001", and the browser's history.
import type { Board, Engine } from "wasm-engine";
import { boardNamed, counted, nameOf } from "./boards";
import { type Tab, tabs } from "./state";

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

/** What an entry of the browser's history holds. A link makes one that holds nothing. */
const entry = (): { tab?: Tab; isEdited?: boolean } => ({ ...history.state });

/** Says whether it worked: Safari refuses for a while after 100 changes. */
function record(how: "pushState" | "replaceState", change: object, board?: Board): boolean {
  try {
    history[how]({ ...entry(), ...change }, "", board && addressOf(board));
    return true;
  } catch {
    return false;
  }
}

/** So a reload, Back and Forward keep the tab, and a link opens in Play. */
export const rememberedTab = (): Tab => tabs.find((tab) => tab === entry().tab) ?? "play";

export function rememberTab(tab: Tab): void {
  if (tab !== rememberedTab()) record("replaceState", { tab });
}

export function addToHistory(board: Board): void {
  record("pushState", { isEdited: false }, board);
}

const retryMilliseconds = 2000;
let retry: number | undefined;

/** All edits share one entry of the browser's history, so Back returns to the opened link. */
export function putInAddress(engine: Engine, board: Board): void {
  clearTimeout(retry);
  if (nameOf(board) === nameOf(readLink(engine).board)) return;
  if (record(entry().isEdited ? "replaceState" : "pushState", { isEdited: true }, board)) return;
  retry = setTimeout(() => putInAddress(engine, board), retryMilliseconds);
}
