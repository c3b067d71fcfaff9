// What the page remembers. The tabs change it through `Page.update`, and draw from it alone.
import type { Board, Reading, Swap } from "wasm-engine";
import type { Line, Spot } from "./board-view";

export const tabs = ["play", "watch", "edit", "code"] as const;
export type Tab = (typeof tabs)[number];

export interface Move {
  swap: Swap;
  /** How the number of moves still needed changed. A good move gives -1. */
  effect: number;
}

/** A board and what the user did with it. Undo brings all of it back. */
export interface Work {
  start: Board;
  moves: Move[];
  /** It is a hint's board, so Play must not give its answer away. */
  isQuestion?: boolean;
  /** It is a board that the Code tab has lent. This work comes back when that tab does. */
  own?: Work;
  /** What the user put in the text box, and its reading once that was asked for. */
  text?: { value: string; reading?: Reading };
}

/** What lasts only until the next update. */
export interface Moment {
  chosen?: Line;
  hint?: Swap;
  made?: Swap;
  undone?: Swap;
  /** What Undo took back, as a sentence. */
  undid?: string;
  sizeError?: string;
  /** The field that is being typed in. All its keys together are one change. */
  typedIn?: string;
}

export interface State {
  tab: Tab;
  work: Work;
  earlier: Work[];
  showKinds: boolean;
  /** The learner is working on the problem, so why a board is impossible waits to be asked for. */
  keepsSecret: boolean;
  moment: Moment;
}

/** One of the page's tabs. */
export interface Mode {
  /** Draws the tab, after every update. `start` is the same array until the board changes. */
  enter(start: Board): void;
  leave?(): void;
  /** The board for Copy link, while the tab shows one that is not the puzzle. */
  linked?(): Board | undefined;
  /** A handle or a cell was pressed. */
  press?(spot: Spot, isByPointer: boolean): void;
}
