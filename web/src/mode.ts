import type { Engine, Row, Swap } from "wasm-engine";
import type { BoardView, Spot } from "./board-view";
import type { Moment, State, Work } from "./state";

/** One of the page's tabs. */
export interface Mode {
  /** Draws the tab, after every update. `start` is the same array until the board changes. */
  enter(start: Row[]): void;
  leave?(): void;
  /** The board for Copy link, while the tab shows one that is not the puzzle. */
  linked?(): Row[] | undefined;
  /** A handle or a cell was pressed. */
  press?(spot: Spot, isByPointer: boolean): void;
}

/** What the tabs share. */
export interface Page {
  engine: Engine;
  view: BoardView;
  readonly state: Readonly<State>;
  /** Changes the state, and draws the page from it. */
  update(change: Partial<State>): void;
  /** Draws these rows, sliding the lines of `swap` into place. */
  draw(rows: Row[], swap?: Swap): void;
  /** Takes a cell as a rectangle's corner. */
  probe(spot: Spot): void;
  /** Makes one change that Undo can take back. */
  change(work: Work, moment?: Moment): void;
  undo(): void;
}
