// The Play tab: the learner swaps lines, and the engine says how each swap did.
import type { Answer, Row, Swap } from "wasm-engine";
import { type Spot, handleAt } from "./board-view";
import { byId, create, enable, onClick, say } from "./dom";
import type { Mode, Page } from "./mode";
import { literalOf, marked, swapOf, swapped, withoutKinds } from "./rows";
import type { Moment, Move } from "./state";
import { counted, pairOf } from "./words";

export class Play implements Mode {
  constructor(private readonly page: Page) {
    onClick("undo", () => this.canUndo && page.undo());
    onClick("restart", () => this.setMoves([], {}));
    onClick("hint", () => page.update({ moment: { hint: this.answer().swaps.at(0) } }));
    onClick("kinds", () => page.update({ showKinds: !page.state.showKinds }));
  }

  enter(): void {
    const { work, showKinds, moment } = this.page.state;
    const { hint } = moment;
    const answer = this.answer();
    const rows = hint
      ? marked(answer.rows, (row, column) => [hint.a, hint.b].includes({ row, column }[hint.axis]))
      : answer.rows;
    this.page.draw(showKinds ? rows : withoutKinds(rows), moment.made ?? moment.undone);
    this.page.view.choose(moment.chosen);

    byId("made").textContent = String(work.moves.length);
    byId("left").textContent = answer.moves < 0 ? "–" : String(answer.moves);
    byId("kinds").setAttribute("aria-pressed", String(showKinds));
    enable("hint", answer.moves > 0);
    enable("undo", this.canUndo);
    enable("restart", work.moves.length > 0);
    byId("history").replaceChildren(
      ...work.moves.map(({ swap, effect }) =>
        effect >= 0 && answer.moves >= 0
          ? create("li", "wasted", `Swap ${pairOf(swap)} (wasted)`)
          : create("li", "", `Swap ${pairOf(swap)}`),
      ),
    );
    say("status", ...this.status(answer.moves));
  }

  /** Once a line is chosen, a cell stands for the line that it is in. */
  press(spot: Spot): void {
    const { chosen, hint } = this.page.state.moment;
    const handle = handleAt(spot);
    if (handle && handle.axis !== chosen?.axis)
      this.page.update({ moment: { chosen: handle, hint } });
    else if (!chosen) this.page.probe(spot);
    else if (spot[chosen.axis] === chosen.index) this.page.update({ moment: { hint } });
    else this.swap(swapOf(chosen, spot[chosen.axis]));
  }

  swap(swap: Swap): void {
    const before = this.answer();
    const effect = this.solve(swapped(before.rows, swap)).moves - before.moves;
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

  private solve(rows: Row[]): Answer {
    return this.page.engine.solve(literalOf(rows));
  }

  /** The answer for the board after the learner's moves. */
  private answer(): Answer {
    const { start, moves } = this.page.state.work;
    return this.solve(moves.reduce((rows, move) => swapped(rows, move.swap), start));
  }

  private status(left: number): [text: string, tone?: "good" | "bad"] {
    const { start, moves } = this.page.state.work;
    const { chosen, hint, made, undid } = this.page.state.moment;
    const prompts = [
      hint && `Hint: swap ${pairOf(hint)}.`,
      chosen && `Now choose the ${chosen.axis} to swap with ${chosen.axis} ${chosen.index}.`,
    ];
    if (hint || chosen) return [prompts.filter(Boolean).join(" ")];

    const lead = made ? `Swapped ${pairOf(made)}. ` : undid ? `${undid} ` : "";
    if (left < 0) return [`${lead}This board is impossible.`, "bad"];
    const last = moves.at(-1);
    if (made && last && last.effect >= 0) {
      if (left === 0) return [`${lead}It was a chessboard before, and it still is.`];
      const distance = last.effect > 0 ? "one move further from" : "no closer to";
      return [`Wasted move: swapping ${pairOf(made)} left you ${distance} a chessboard.`, "bad"];
    }
    if (left > 0) return [`${lead}${counted(left, "move")} to go.`];
    if (!last) return [`${lead}This is already a chessboard.`, "good"];
    const fewest = this.solve(start).moves;
    const rating =
      moves.length === fewest ? "the fewest possible" : `but it can be done in ${fewest}`;
    return [`${lead}Solved in ${counted(moves.length, "move")}, ${rating}.`, "good"];
  }
}
