import type { Board } from "wasm-engine";
import type { Spot } from "./board-view";
import { say } from "./dom";

/** Shows the XOR of the rectangle between two chosen cells. */
export class RectangleProbe {
  private first: Spot | undefined;

  reset(invites: boolean): void {
    this.first = undefined;
    say("rectangle", invites ? "Choose two cells to see their rectangle’s XOR." : "");
  }

  /** Returns the corners that are chosen so far. */
  choose(board: Board, spot: Spot): Spot[] {
    const first = this.first;
    if (!first || first.row === spot.row || first.column === spot.column) {
      this.first = spot;
      say("rectangle", "For a rectangle, now choose a cell in another row and column.");
      return [spot];
    }
    this.first = undefined;
    const sides = (axis: keyof Spot) => [first[axis], spot[axis]].sort((a, b) => a - b);
    const [across, down] = [sides("row"), sides("column")];
    const corners = across.flatMap((r) => down.map((c) => board[r][c]));
    const xor = corners.reduce((sum, cell) => sum ^ cell);
    const meaning = xor === 0 ? "even, as in a chessboard" : "odd, and no swap can change that";
    say(
      "rectangle",
      `Rows ${across.join(", ")} and columns ${down.join(", ")}: ${corners.join(" ^ ")} = ${xor}, ${meaning}.`,
      xor === 0 ? "good" : "bad",
    );
    return across.flatMap((row) => down.map((column) => ({ row, column })));
  }
}
