// The Play tab: the learner swaps lines, and the engine says how each swap did.
import type { Board, Swap } from "wasm-engine";
import { type Spot, handleAt } from "./board-view";
import { counted, pairOf, swapOf, swapped, withoutKinds } from "./boards";
import { byId, create, enable, onClick, say } from "./dom";
import { drag } from "./drag";
import type { Page } from "./page";
import type { Mode, Moment, Move } from "./state";

const isIn = ({ axis, a, b }: Swap, spot: Spot) => spot[axis] === a || spot[axis] === b;

export class Play implements Mode {
  constructor(private readonly page: Page) {
    onClick("undo", () => this.canUndo && page.undo());
    onClick("restart", () => this.setMoves([], {}));
    onClick("hint", () =>
      page.update({ moment: { hint: page.engine.solve(this.board).swaps[0] } }),
    );
    onClick("kinds", () => page.update({ showKinds: !page.state.showKinds }));
    page.view.element.addEventListener("pointerdown", (down) => {
      if (page.view.isSwappable) drag(page.view, down, (swap) => this.swap(swap));
    });
  }

  enter(): void {
    const { work, showKinds, moment } = this.page.state;
    const { hint } = moment;
    const { rows, moves: left } = this.page.engine.solve(this.board);
    for (const [row, drawn] of rows.entries()) {
      if (!hint && !work.isQuestion) continue;
      drawn.marks = drawn.cells.map(
        (_, column) => hint !== undefined && isIn(hint, { row, column }),
      );
    }
    this.page.draw(showKinds ? rows : withoutKinds(rows), moment.made ?? moment.undone);
    this.page.view.choose(moment.chosen);
    if (hint && !moment.chosen) this.page.view.revealMarks();

    byId("made").textContent = String(work.moves.length);
    byId("left").textContent = left < 0 ? "–" : String(left);
    byId("kinds").setAttribute("aria-pressed", String(showKinds));
    enable("hint", left > 0);
    enable("undo", this.canUndo);
    enable("restart", work.moves.length > 0);
    const items = work.moves.map(({ swap, effect }) =>
      effect >= 0 && left >= 0 && !work.isQuestion
        ? create("li", { "data-tone": "bad" }, `Swap ${pairOf(swap)} (wasted)`)
        : create("li", {}, `Swap ${pairOf(swap)}`),
    );
    byId("history").replaceChildren(...items);
    say("status", ...this.status(left));
  }

  /** Once a line is chosen, a cell stands for the line that it is in. */
  press(spot: Spot): void {
    const { chosen, hint } = this.page.state.moment;
    const handle = handleAt(spot);
    if (handle && handle.axis !== chosen?.axis)
      this.page.update({ moment: { chosen: handle, hint } });
    else if (!chosen)
      say("status", "To swap two rows or columns, drag one, or choose their numbers at the edge.");
    else if (spot[chosen.axis] === chosen.index) this.page.update({ moment: { hint } });
    else this.swap(swapOf(chosen, spot[chosen.axis]));
  }

  private swap(swap: Swap): void {
    const { engine } = this.page;
    const effect = engine.solve(swapped(this.board, swap)).moves - engine.solve(this.board).moves;
    this.setMoves([...this.page.state.work.moves, { swap, effect }], { made: swap });
  }

  /** Here, Undo stops at the start of this board. */
  private get canUndo(): boolean {
    const { work, earlier } = this.page.state;
    const last = earlier.at(-1);
    return work.moves.length > 0 || (last?.start === work.start && last.moves.length > 0);
  }

  private setMoves(moves: Move[], moment: Moment): void {
    this.page.change({ ...this.page.state.work, moves }, moment);
  }

  /** The board after the learner's moves. */
  private get board(): Board {
    const { start, moves } = this.page.state.work;
    return moves.reduce((board, move) => swapped(board, move.swap), start);
  }

  private status(left: number): [text: string, tone?: "good" | "bad"] {
    const { start, moves, isQuestion } = this.page.state.work;
    const { chosen, hint, made, undid } = this.page.state.moment;
    const prompts = [
      hint && `Hint: swap ${pairOf(hint)}.`,
      chosen && `Now choose the ${chosen.axis} to swap with ${chosen.axis} ${chosen.index}.`,
    ];
    if (hint || chosen) return [prompts.filter(Boolean).join(" ")];

    const lead = made ? `Swapped ${pairOf(made)}. ` : undid ? `${undid} ` : "";
    if (isQuestion && left !== 0)
      return [`${lead}Try some swaps. The question is in the Code tab.`];
    if (left < 0) return [`${lead}This board is impossible.`, "bad"];
    const last = moves.at(-1);
    if (made && last && last.effect >= 0) {
      if (left === 0) return [`${lead}It was a chessboard before, and it still is.`];
      const distance = last.effect > 0 ? "one move further from" : "no closer to";
      return [`Wasted move: swapping ${pairOf(made)} left you ${distance} a chessboard.`, "bad"];
    }
    if (left > 0) return [`${lead}${counted(left, "move")} to go.`];
    if (!last) return [`${lead}This is already a chessboard.`, "good"];
    const fewest = this.page.engine.solve(start).moves;
    const rating =
      moves.length === fewest ? "the fewest possible" : `but it can be done in ${fewest}`;
    return [`${lead}Solved in ${counted(moves.length, "move")}, ${rating}.`, "good"];
  }
}
