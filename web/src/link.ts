// A board in the page's address, such as "#0110-0110-1001-1001", and the browser's history.
import type { Board, Engine } from "wasm-engine";
import { boardNamed, counted, nameOf } from "./boards";
import { type State, type Tab, type Work, tabs } from "./state";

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
export function readLink({ maxSide }: Engine): { work: Work; warning: string } {
  const name = location.hash ? linkPattern.exec(location.hash)?.[1] : example;
  const board = boardNamed(name ?? "");
  const fault = name
    ? faultIn(board, maxSide)
    : "This link is damaged: it should hold rows of 0 and 1, with dashes";
  if (fault) {
    const work = { start: boardNamed(example), moves: [] };
    return { work, warning: `${fault}. Here is the example board instead.` };
  }
  const { isEdited, isQuestion, own } = entry();
  const shape = `${counted(board.length, "row")} of ${counted(board[0].length, "cell")}`;
  const mayBeCut = board.length !== board[0].length && !isEdited;
  return {
    work: { start: board, moves: [], isQuestion, own: own && { start: own, moves: [] } },
    warning: mayBeCut ? `This board is not square: it has ${shape}. Was the link cut short?` : "",
  };
}

/** What an entry of the browser's history holds. A link makes one that holds nothing. */
interface Entry {
  tab?: Tab;
  keepsSecret?: boolean;
  isEdited?: boolean;
  isQuestion?: boolean;
  own?: Board;
}

const entry = (): Entry => ({ ...history.state });

/** Says whether it worked: Safari refuses for a while after 100 changes. */
function record(how: "pushState" | "replaceState", change: Entry, board?: Board): boolean {
  try {
    history[how]({ ...entry(), ...change }, "", board && addressOf(board));
    return true;
  } catch {
    return false;
  }
}

/** So a reload, Back and Forward keep the tab, and a link opens in Play. */
export function remembered(): Pick<State, "tab" | "keepsSecret"> {
  const { tab, keepsSecret = false } = entry();
  return { tab: tabs.find((known) => known === tab) ?? "play", keepsSecret };
}

export function remember({ tab, keepsSecret }: State): void {
  const old = remembered();
  if (tab !== old.tab || keepsSecret !== old.keepsSecret)
    record("replaceState", { tab, keepsSecret });
}

export function addToHistory({ start, isQuestion, own }: Work): void {
  record("pushState", { isEdited: false, isQuestion, own: own?.start }, start);
}

const retryMilliseconds = 2000;
let retry: number | undefined;

/** All edits share one entry of the browser's history, so Back returns to the opened link. */
export function putInAddress(engine: Engine, board: Board): void {
  clearTimeout(retry);
  if (nameOf(board) === nameOf(readLink(engine).work.start)) return;
  const change = { isEdited: true, isQuestion: undefined, own: undefined };
  if (record(entry().isEdited ? "replaceState" : "pushState", change, board)) return;
  retry = setTimeout(() => putInAddress(engine, board), retryMilliseconds);
}
